import { html } from "./dom.js";

/** Hand a Blob to the browser as a download. */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
