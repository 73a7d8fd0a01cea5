// Keeps the work in this tab's storage, with the requests that it does not hold yet. A refresh, a
// lost connection and a restart of the server all carry on from there.

import { isRefresh, visit } from "./address.js";
import { attempt, inTab } from "./storage.js";

const FIELDS = ["query", "labs", "table", "earlier_query", "earlier_labs", "earlier_table"];
const REFRESH_MS = 60000;
const stored = {};
let work = null;

/** The latest work, as `begin` takes it: from this page, or else from before a refresh. */
export function keptWork() {
  const found = work ?? attempt(beforeRefresh);
  const saved = (prefix) => ({
    query: found[`${prefix}query`],
    table: found[`${prefix}table`],
    labs: JSON.parse(found[`${prefix}labs`]),
  });
  return found ? { kept: saved(""), earlier: found.earlier_query && saved("earlier_") } : {};
}

function beforeRefresh() {
  if (read(visit).query) return read(visit);
  // A link to a large table, opened in the tab that holds it.
  const wanted = new URLSearchParams(location.search).get("stored");
  const holds = (one) => `${read(one).query}${read(one).labs}`.includes(`stored=${wanted}`);
  const holder = wanted && visits().find(holds);
  return holder && { query: location.search.slice(1), table: read(holder).table, labs: null };
}

/**
 * Returns false if there is a table and the browser would not store it.
 * @param {KeptWork} latest
 */
export function keep(latest) {
  work = latest;
  const changed = FIELDS.filter((field) => stored[field] !== work[field]);
  try {
    for (const field of changed) sessionStorage.removeItem(`${visit} ${field}`);
    // The present work goes first, in case there is no room for the earlier.
    for (const field of changed) {
      if (work[field] !== null) store(`${visit} ${field}`, work[field]);
      stored[field] = work[field];
    }
  } catch {
    for (const field of changed) if (stored[field] !== work[field]) delete stored[field];
  }
  return work.table === null || stored.table === work.table;
}

export function keepRequests(requests) {
  const text = JSON.stringify(requests);
  if (text !== stored.requests) attempt(() => store(`${visit} requests`, text));
  stored.requests = text;
}

/** A refresh ends any gesture. */
export function keptRequests() {
  const kept = inTab.read(`${visit} requests`) ?? [];
  return kept.map((request) => ({ ...request, live: false }));
}

const visits = () =>
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith("cluster-lab:") && key.endsWith(" query"))
    .map((key) => key.split(" ")[0]);

const read = (name) =>
  Object.fromEntries(FIELDS.map((field) => [field, sessionStorage.getItem(`${name} ${field}`)]));

/** When the storage is full, the tables of this tab's oldest visits make room. */
function store(key, text) {
  try {
    sessionStorage.setItem(key, text);
  } catch (error) {
    const holds = (name) => name !== visit && (read(name).table || read(name).earlier_table);
    const oldest = visits().sort().find(holds);
    if (!oldest) throw error;
    for (const field of ["table", "earlier_table"]) sessionStorage.removeItem(`${oldest} ${field}`);
    store(key, text);
  }
}

/**
 * For what is one student's on a shared computer: returns what `latest()` gave just before a
 * refresh, and null after any other arrival.
 */
export function throughRefresh(key, latest) {
  addEventListener("pagehide", () => inTab.write(key, { ...latest(), when: Date.now() }));
  const left = inTab.read(key);
  return isRefresh && performance.timeOrigin - left?.when < REFRESH_MS ? left : null;
}
