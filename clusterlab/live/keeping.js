// Keeps the work in the address and in this tab's storage, so that the server need not.
//
// Each history entry of one visit names the same stored work. So coming back to any of them,
// even after leaving the app, opens the latest state and not the one that the entry showed.

const PREFIX = "cluster-lab:";
const FIELDS = ["query", "table", "earlier_query", "earlier_table"];
const EVERY_MS = 120; // Safari allows 100 changes of address in 10 seconds

// Streamlit clears history.state whenever it changes page, and keep() puts it back.
const name = history.state?.work ?? `${PREFIX}${Date.now()}-${Math.random()}`;
const stored = {};
let work = null;
let address = "";
let timer = 0;
let written = 0;

/** The latest work, as `resume` takes it: from this page, or else from before a refresh. */
export function keptWork() {
  if (work) return work;
  try {
    if (read(name).query) return read(name);
    const wanted = new URLSearchParams(location.search).get("stored");
    const holder =
      wanted && visits().find((visit) => read(visit).query.includes(`stored=${wanted}`));
    return holder ? { query: location.search.slice(1), table: read(holder).table } : null;
  } catch {
    return null; // storage is switched off, so the address is all that there is
  }
}

/** Returns false if there is a table and the browser would not store it. */
export function keep(latest, query) {
  [work, address] = [latest, query];
  showInAddress(address);
  const changed = FIELDS.filter((field) => stored[field] !== work[field]);
  try {
    for (const field of changed) sessionStorage.removeItem(`${name} ${field}`);
    // The present work goes first, in case there is no room for the earlier.
    for (const field of changed) {
      if (work[field] !== null) store(`${name} ${field}`, work[field]);
      stored[field] = work[field];
    }
  } catch {
    for (const field of changed) if (stored[field] !== work[field]) delete stored[field];
  }
  return work.table === null || stored.table === work.table;
}

/** For a page that has failed, and so has no view to put the work back into its address. */
export function restoreAddress() {
  if (work && history.state?.work !== name) showInAddress(work.query);
}

const visits = () =>
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith(PREFIX) && key.endsWith(" query"))
    .map((key) => key.split(" ")[0]);

const read = (visit) =>
  Object.fromEntries(FIELDS.map((field) => [field, sessionStorage.getItem(`${visit} ${field}`)]));

/** When the storage is full, the tables of this tab's oldest visits make room. */
function store(key, text) {
  for (const older of visits()
    .sort()
    .filter((visit) => visit !== name)) {
    try {
      return sessionStorage.setItem(key, text);
    } catch {
      for (const field of ["table", "earlier_table"])
        sessionStorage.removeItem(`${older} ${field}`);
    }
  }
  sessionStorage.setItem(key, text);
}

/** Replacing the address, unlike st.query_params, adds nothing to the browser's history. */
function showInAddress(query) {
  clearTimeout(timer);
  if (location.search.slice(1) === query && history.state?.work === name) return;
  const wait = written + EVERY_MS - performance.now();
  if (wait > 0) {
    timer = setTimeout(showInAddress, wait, query);
  } else {
    written = performance.now();
    history.replaceState({ work: name }, "", query ? `?${query}` : location.pathname);
    // Community Cloud shows the app in a frame, and copies this message into the real address.
    const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: `?${query}` };
    if (parent !== window) parent.postMessage(message, location.origin);
  }
}

// Going back within the app shows an entry's old address, although the work has not changed.
addEventListener("popstate", () => work && setTimeout(showInAddress, 0, address));
