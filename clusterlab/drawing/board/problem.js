// Says why there is nothing to show, and offers a sample where that would help.

import { go } from "../../live/address.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { numeral } from "../axes.js";

export class Problem {
  constructor(style = "problem") {
    this.text = html("p", { role: "status" });
    this.offer = button("", () => send("change", { sample: this.sample }), { class: "primary" });
    this.toBoard = button("Open the board on the Hubs page", () => go("hubs"));
    set(this.toBoard, { hidden: true });
    this.element = html("div", { class: style, hidden: true }, this.text, this.offer, this.toBoard);
  }

  draw(text, { sample }) {
    this.sample = sample;
    set(this.element, { hidden: !text });
    set(this.text, { text: text || "" });
    set(this.offer, { text: sample ? `Use a sample of ${numeral(sample)}` : "", hidden: !sample });
  }

  /** On a page that has no board to add points on. */
  drawAlone(scene, board) {
    this.draw(scene.problem, board);
    set(this.toBoard, { hidden: !scene.offer_board || scene.hide.includes("edit") });
  }

  /** Beside a board, which itself shows the problem while it has no points to cover. */
  drawBeside({ problem, board }) {
    this.draw(board.x.values.length > 0 && problem, board);
  }
}
