// A plot on which a tap, or Enter, chooses the point whose arithmetic is shown.

import { AMONG_POINTS, PointKeys } from "../../drawing/board/point_keys.js";
import { Scatter } from "../../drawing/scatter.js";
import { send } from "../../live/channel.js";
import { pointerIn, set } from "../../live/dom.js";

export class PickingPlot {
  /** @type {number | null} */
  point = null;
  picks = true;

  /**
   * @param {string} label
   * @param {{ named: boolean, marks?: object }} options
   */
  constructor(label, options) {
    /** @type {Scatter & { board?: drawing.board.scene.Board, wantsNumbers?: boolean }} */
    const plot = new Scatter(label, { ...options, numbered: true });
    /** @param {number | null} index */
    const onTap = (index) => this.picks && index !== null && send("change", { point: index + 1 });
    set(plot.svg, {
      onclick: (/** @type {PointerEvent} */ event) => {
        const [x, y] = pointerIn(plot.svg, event);
        onTap(plot.nearest([x, y], 14));
      },
    });
    this.plot = plot;
    this.element = plot.element;
    this.walk = new PointKeys(plot, {
      reminder: `${AMONG_POINTS} · Enter: show its arithmetic`,
      onPoint: () => this.ring(this.point),
      onTap,
      press: null,
      about: null,
    });
  }

  /** @param {number | null} point the chosen one, which gives way to the keyboard's */
  ring(point) {
    this.point = point;
    const shown = this.walk.keys.active ? this.walk.index : point;
    this.plot.pointAt(shown === null ? [] : [shown]);
  }
}
