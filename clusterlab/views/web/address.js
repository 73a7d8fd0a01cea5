// Keeps the address equal to the workspace, so that a refresh or a copied link restores it.

const EVERY_MS = 120; // Safari allows 100 changes of address in 10 seconds

let timer = 0;
let written = 0;

/** Replacing the address, unlike st.query_params, adds nothing to the browser's history. */
export function showInAddress(query) {
  clearTimeout(timer);
  if (location.search === `?${query}`) return;
  const wait = written + EVERY_MS - performance.now();
  if (wait > 0) {
    timer = setTimeout(showInAddress, wait, query);
  } else {
    written = performance.now();
    history.replaceState(history.state, "", `?${query}`);
  }
}
