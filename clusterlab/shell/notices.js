// Refusals and the state of the connection, at the foot of the window, where they move nothing.

import { send } from "../live/channel.js";
import { button, html, redraw, set } from "../live/dom.js";

export class Notices {
  lines = html("div", { role: "alert" });
  undo = button("Undo the last change", () => send("undo"));
  close = button("×", () => set(this.box, { hidden: true }), { "aria-label": "Close the message" });
  box = html("div", { class: "notice", hidden: true }, this.lines, this.undo, this.close);
  trouble = html("p", { class: "lab-trouble", role: "alert", hidden: true });
  element = html("div", { class: "lab notices" }, this.box, this.trouble);

  constructor() {
    // Whoever types is mending the fault, and the message could cover the button that they need.
    addEventListener("input", () => this.undo.hidden && set(this.box, { hidden: true }), true);
  }

  /** @param {Frame} frame A message that was closed returns if another request causes it. */
  draw({ notices, common, failed, done }) {
    if ([done, ...notices].join() === this.said) return;
    this.said = [done, ...notices].join();
    set(this.box, { hidden: !notices.length });
    set(this.undo, { hidden: !(failed && common.can_undo) });
    redraw(this.lines, "p", notices, (text) => ({ text }));
  }

  warn(text, busy = false) {
    set(this.trouble, { text, hidden: !text, "data-busy": busy });
  }
}
