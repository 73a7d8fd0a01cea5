// @ts-nocheck
// A box in which to choose or drop files. They travel with a request, so a lost connection only
// delays them.

import { isPending, send } from "../live/channel.js";
import { html, set } from "../live/dom.js";

const MEGABYTE = 2 ** 20;

export class FileBox {
  /** The action gets them as `files`. Together they may take up `megabytes`, of 2^20 bytes. */
  constructor({ label, action, megabytes = 0, multiple = false, accept = null }) {
    Object.assign(this, { action, megabytes });
    this.input = html("input", { type: "file", multiple, accept, onchange: () => this.take() });
    this.label = html("span", { text: label });
    this.status = html("span", { class: "hint", role: "status" });
    this.element = html("label", { class: "file-box" }, this.input, this.label, this.status);
  }

  take() {
    const files = [...this.input.files];
    this.input.value = ""; // or the same file could not be chosen again
    if (!files.length) return;
    const what = files.length > 1 ? `${files.length} files` : files[0].name;
    const fits = files.reduce((sum, { size }) => sum + size, 0) <= this.megabytes * MEGABYTE;
    this.sending = `Reading ${what}…`;
    this.refusal = fits ? "" : `Not opened, since ${what} would take over ${this.megabytes} MB.`;
    if (fits) send(this.action, {}, { files });
    this.draw();
  }

  /** Call it whenever the view is drawn. */
  draw() {
    const busy = isPending(this.action);
    set(this.status, { text: this.refusal || (busy ? this.sending : "") });
  }
}
