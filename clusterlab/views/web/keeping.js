// Keeps the work in the address and in this tab's storage, so that the server need not.
//
// Each history entry of one visit names the same stored work. So coming back to any of them,
// even after leaving the app, opens the latest state and not the one that the entry showed.

const PREFIX = "cluster-lab:";
const EVERY_MS = 120; // Safari allows 100 changes of address in 10 seconds

// Streamlit clears history.state whenever it changes page, and keep() puts it back.
const name = history.state?.work ?? `${PREFIX}${Date.now()}-${Math.random()}`;
let work = null;
let timer = 0;
let written = 0;

/** The latest { query, table }: from this page, or else from before a refresh. */
export function keptWork() {
  if (work) return work;
  try {
    const wanted = new URLSearchParams(location.search).get("stored");
    const holder = wanted && visits().find((key) => read(key).query.includes(`stored=${wanted}`));
    if (sessionStorage.getItem(name)) return read(name);
    return holder ? { query: location.search.slice(1), table: read(holder).table } : null;
  } catch {
    return null; // storage is switched off, so the address is all that there is
  }
}

/** Returns false if there is a table and the browser would not store it. */
export function keep(query, table) {
  const tableChanged = !work || work.refused || table !== work.table;
  work = { query, table };
  showInAddress(query);
  try {
    if (tableChanged) storeTable(table);
    sessionStorage.setItem(name, query);
    return true;
  } catch {
    work.refused = true;
    return table === null;
  }
}

const visits = () =>
  Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX) && !key.endsWith(":table"));

const read = (key) => ({
  query: sessionStorage.getItem(key),
  table: sessionStorage.getItem(`${key}:table`),
});

function storeTable(table) {
  sessionStorage.removeItem(`${name}:table`);
  if (table === null) return;
  // When the storage is full, the tables of this tab's oldest visits make room.
  for (const older of visits().sort()) {
    try {
      return sessionStorage.setItem(`${name}:table`, table);
    } catch {
      sessionStorage.removeItem(`${older}:table`);
    }
  }
  sessionStorage.setItem(`${name}:table`, table);
}

/** Replacing the address, unlike st.query_params, adds nothing to the browser's history. */
function showInAddress(query) {
  clearTimeout(timer);
  if (location.search === `?${query}` && history.state?.work === name) return;
  const wait = written + EVERY_MS - performance.now();
  if (wait > 0) {
    timer = setTimeout(showInAddress, wait, query);
  } else {
    written = performance.now();
    history.replaceState({ work: name }, "", `?${query}`);
  }
}

// Going back within the app shows an entry's old address, although the work has not changed.
addEventListener("popstate", () => work && setTimeout(showInAddress, 0, work.query));
