// Streamlit may reconnect to a new process without running the page there. Its widgets would then
// look alive, but the next click, upload or download would be lost.

const STATE = "data-test-connection-state";

export function onReconnection(rerun) {
  const app = document.querySelector(`[${STATE}]`);
  let focused = null;
  addEventListener("focusin", ({ target }) => {
    focused = target;
  });
  new MutationObserver(() => {
    if (app.getAttribute(STATE) !== "CONNECTED") return;
    rerun();
    // A field is disabled while there is no server, which takes the focus from it.
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
  }).observe(app, { attributeFilter: [STATE] });
}
