// A classroom reaches the app over plain http, where browsers withhold navigator.clipboard.
// Streamlit's copy buttons would then do nothing, so they get the older way of copying.

import { html } from "../live/dom.js";

async function writeText(text) {
  // A selection, unlike a text field, leaves the focus in the menu that is open.
  const holder = html("pre", { text });
  Object.assign(holder.style, { position: "fixed", opacity: 0, userSelect: "text" });
  document.body.append(holder);
  getSelection().selectAllChildren(holder);
  const plain = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  holder.addEventListener("copy", plain);
  const copied = document.execCommand("copy");
  holder.remove();
  if (!copied) throw new Error("The browser would not copy.");
}

navigator.clipboard ??= { writeText };
