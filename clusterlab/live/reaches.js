// Everything in JavaScript that reaches past Streamlit's public interface.
//
// The app changes page by itself, which takes no round trip. Streamlit is not told, so it must
// neither follow the Back button nor put the address of the first page back.

export const pushState = history.pushState.bind(history);
history.pushState = () => {};

addEventListener(
  "popstate",
  (event) => {
    event.stopImmediatePropagation();
    dispatchEvent(new Event("clusterlab:popstate"));
  },
  true,
);
