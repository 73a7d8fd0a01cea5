// One method's picture and scores, as a button that selects it.

import { Mini } from "../../drawing/mini.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";

export class Tile {
  name = html("strong");
  about = html("span", { class: "hint" });
  mini = new Mini();
  scores = html("span", { class: "scores", "data-piece": "scores" });
  /** @type {any[]} */
  given = [];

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
   * @param {Set<number> | null} lit the selected cluster's points, whichever method it is from
   */
  draw(board, tile, lit) {
    const given = [board, tile, lit];
    if (given.every((one, index) => one === this.given[index])) return;
    const { name, about, picture, scores } = tile;
    set(this.name, { text: name });
    set(this.about, { text: about });
    set(this.element, { "data-waiting": !picture });
    const [oldBoard, oldTile, oldLit] = this.given;
    if (picture && (board !== oldBoard || picture !== oldTile.picture || lit !== oldLit))
      this.mini.draw(board, picture.labels, { hubs: picture.hubs, looks: picture.looks, lit });
    this.given = given;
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
