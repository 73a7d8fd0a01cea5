// A classroom reaches the app over plain http, where browsers withhold navigator.clipboard. The
// older way of copying works everywhere.

import { button, html, set } from "../live/dom.js";

const SAID_MS = 2000;

/** A button that copies `text()`. */
export function copyButton(text, label = "Copy the link") {
  const press = () => {
    set(element, { text: copy(text()) ? "Copied" : "Select it and copy it" });
    setTimeout(() => set(element, { text: label }), SAID_MS);
  };
  const element = button(label, press, { class: "primary", "aria-live": "polite" });
  return element;
}

function copy(text) {
  // A selection, unlike a text field, leaves the focus in the menu that is open.
  const holder = html("pre", { text, style: "position: fixed; opacity: 0; user-select: text" });
  document.body.append(holder);
  getSelection().selectAllChildren(holder);
  holder.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  });
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}
