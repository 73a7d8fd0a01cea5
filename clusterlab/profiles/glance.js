// The lab's points again, inside a fold, since its own plot may have been scrolled out of sight.

import { rowsOf, Scatter } from "../drawing/scatter.js";
import { pointerIn, set } from "../live/dom.js";

export class Glance {
  plot = new Scatter("The points, in their clusters");
  element = set(this.plot.element, { "data-piece": "points" });

  /** @param {(point: number) => void} select */
  constructor(select) {
    set(this.plot.svg, {
      onclick: (/** @type {PointerEvent} */ event) => {
        const [x, y] = pointerIn(this.plot.svg, event);
        const index = this.plot.nearest([x, y], 14);
        if (index !== null) select(index + 1);
      },
    });
  }

  /**
   * @param {drawing.board.scene.Board} board
   * @param {{ marks: object[] }} paint
   * @param {Set<number> | null} lit
   */
  draw(board, paint, lit) {
    const { plot } = this;
    if (board !== this.board) {
      this.board = board;
      plot.paint = paint;
      plot.show(board, rowsOf(board));
    } else if (paint !== plot.paint) plot.colour(paint);
    plot.light(lit);
  }
}
