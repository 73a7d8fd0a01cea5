// One method's picture and scores, as a button that selects it.

import { Mini } from "../../drawing/mini.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";

export class Tile {
  name = html("strong");
  about = html("span", { class: "hint" });
  mini = new Mini();
  scores = html("span", { class: "scores", "data-piece": "scores" });
  drawn = [];

  /** @param {string} method */
  constructor(method) {
    const attributes = { class: "method", "data-method": method };
    this.element = button(undefined, () => send("pick_method", { method }), attributes);
    const title = html("span", { class: "title" }, this.name, this.about);
    this.element.append(title, this.mini.element, this.scores);
  }

  /**
   * @param {drawing.board.scene.Board} board
   * @param {MethodTile} tile
   */
  draw(board, { name, about, picture, scores }) {
    set(this.name, { text: name });
    set(this.about, { text: about });
    set(this.element, { "data-waiting": !picture });
    if (picture && (board !== this.drawn[0] || picture !== this.drawn[1]))
      this.mini.draw(board, picture.labels, { hubs: picture.hubs, looks: picture.looks });
    this.drawn = [board, picture];
    this.scores.replaceChildren(...scores.map(scoreRow));
  }
}

/** @param {TileScore} score */
const scoreRow = ({ name, text, bar, best }) =>
  html(
    "span",
    { class: "score", "data-score": name, "data-best": best, style: `--bar: ${100 * bar}%` },
    html("span", { text: name }),
    best && html("span", { class: "star", text: "★", role: "img", "aria-label": "best" }),
    html("span", { text }),
  );
