// The address bar: which page is on show, and the query that says what is on it.

import { pushState } from "./reaches.js";
import { inTab } from "./storage.js";
import { ROOT } from "./wire.js";

const EVERY_MS = 350; // Safari allows 100 changes of address in 30 seconds
const LAST = "cluster-lab-last";

const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
export const isRefresh = arrival?.type === "reload";

/**
 * Every entry in the history of one visit names the same kept work. So coming back to any of
 * them, even after leaving the app, opens the latest state and not the one that the entry showed.
 */
export const visit =
  history.state?.work ?? reloaded() ?? `cluster-lab:${Date.now()}-${Math.random()}`;

const listeners = [];
const blanks = new Map();
let page = pageAt(location);
let query = location.search.slice(1);
let timer = 0;
let written = -Infinity;

export const pageOnShow = () => page;
export const queryOnShow = () => query;

/** `listener(query)` hears of each change of page, with the query of the link that was followed. */
export const onTurn = (listener) => listeners.push(listener);

/**
 * Most pages are as they were left, whatever an entry in the history says. This one goes where
 * the entry says, and takes an empty query for `blank`.
 */
export const followAddress = (address, blank) => blanks.set(address, blank);

export function pageAt({ pathname }) {
  return pathname.slice(ROOT.pathname.length).replace(/\/$/, "") || "start";
}

export function addressOf(to, search = "") {
  return `${ROOT.pathname}${to === "start" ? "" : to}${search && `?${search}`}`;
}

export function go(to, search = "") {
  if (to === page && !search && !(blanks.has(to) && query)) return;
  write();
  try {
    pushState({ work: visit }, "", addressOf(to, search));
  } catch {
    // The browser has had too many changes of late. The next scene writes the address.
  }
  turned(to, search, search);
}

/** Replacing the address adds nothing to the browser's history. */
export function showInAddress(latest) {
  query = latest;
  clearTimeout(timer);
  timer = setTimeout(write, Math.max(written + EVERY_MS - performance.now(), 0));
}

function write() {
  clearTimeout(timer);
  const address = addressOf(page, query);
  if (location.pathname + location.search === address && history.state?.work === visit) return;
  written = performance.now();
  try {
    history.replaceState({ work: visit }, "", address);
  } catch {
    timer = setTimeout(write, 10 * EVERY_MS);
  }
  // Community Cloud shows the app in a frame, and copies this message into the real address.
  const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: `?${query}` };
  if (parent !== window) parent.postMessage(message, location.origin);
}

function turned(to, search, followed) {
  clearTimeout(timer);
  [page, query] = [to, search];
  const wanted = blanks.has(to) ? search || blanks.get(to) : followed;
  for (const listener of listeners) listener(wanted);
}

/**
 * A refresh can lose the entry's state: with no connection, when the browser shows its own page,
 * and on a slow one, when an answer changes the address after the refresh has begun.
 */
function reloaded() {
  const last = inTab.read(LAST);
  const isOurs = isRefresh && last && pageAt(new URL(last.address)) === pageAt(location);
  return isOurs || last?.address === location.href ? last.name : null;
}

addEventListener("pagehide", () => inTab.write(LAST, { name: visit, address: location.href }));

addEventListener("clusterlab:popstate", () =>
  turned(pageAt(location), location.search.slice(1), ""),
);
