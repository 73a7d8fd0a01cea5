// Notes under a step. Those on ties that change nothing wait behind a small mark.

import { html, redraw, set } from "../live/dom.js";

export class Notes {
  shown = html("ul", { class: "notes" });
  folded = html("ul", { class: "notes" });
  mark = html("summary");
  ties = html("details", { class: "ties", hidden: true }, this.mark, this.folded);
  element = html("div", { class: "remarks", "data-piece": "notes" }, this.shown, this.ties);

  /**
   * @param {readonly string[]} notes
   * @param {readonly string[]} ties
   */
  draw(notes, ties = []) {
    redraw(this.shown, "li", notes, (text) => ({ text }));
    redraw(this.folded, "li", ties, (text) => ({ text }));
    set(this.mark, { text: ties.length > 1 ? `${ties.length} ties` : "A tie" });
    set(this.ties, { hidden: !ties.length });
    set(this.element, { hidden: !notes.length && !ties.length });
  }
}
