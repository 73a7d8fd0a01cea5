// One plot that moves from stage to stage. Each point travels in a straight line.

import { labelWidth } from "../../drawing/axes.js";
import { circleAt } from "../../drawing/looks.js";
import { lengthLabel, ringLabel } from "../../drawing/marks.js";
import { rowsOf } from "../../drawing/scatter.js";
import { Viewport } from "../../drawing/viewport.js";
import { px, watchSize } from "../../live/dom.js";
import { PickingPlot } from "./picking_plot.js";

const MOVE_MS = 1300;
const MOST_MOVED = 2000;
const LEAST_NAMED_WIDTH = 520;

/**
 * One axis at one moment. A value is labelled (value - shift) / scale, and stands at
 * value * slope - offset, where -1 and 1 are the edges of the plot.
 * @typedef {{ shift: number, scale: number, slope: number, offset: number }} Pose
 */

/** Its margin holds still, however long the numbers on the axis become. */
class SteadyViewport extends Viewport {
  margin = 44;
  scale = 1;
  scaleUp = 1;
  tickStepUp = 1;

  measure() {
    if (!this.width) return;
    this.area = { left: this.margin, right: this.width - 8, top: 6, bottom: this.height - 43 };
    this.rescale();
  }
}

const MARKS = {
  /** @param {labs.scaling.stages.Names} mark */
  names({ at, labels }, { where, numbered }, drawn) {
    if (numbered) return;
    drawn.tags.push(...at.map((point, index) => ringLabel(where[point], labels[index], "", true)));
  },

  /** @param {Guides} mark */
  guides({ mean, band_axis: axis, deviation, labels }, { view, board }, drawn) {
    const { left, right, top, bottom } = view.area;
    /** @param {number[]} values */
    const pixel = ([x, y]) => [
      px(view.x((x - board.x.shift) / board.x.scale)),
      px(view.y((y - board.y.shift) / board.y.scale)),
    ];
    const [x, y] = pixel(mean);
    drawn.regions.push({ class: "mean", d: `M${left} ${y}H${right}M${x} ${top}V${bottom}` });
    drawn.over.push({ class: "mean", d: circleAt(x, y, 3) });
    if (axis === null)
      return drawn.tags.push(ringLabel([right - 40, y], labels[0], "length", true));
    const [low, high] = [-1, 1].map((way) =>
      pixel(mean.map((value, index) => value + (index === axis ? way * deviation : 0))),
    );
    const band = axis
      ? `M${left} ${low[1]}H${right}V${high[1]}H${left}z`
      : `M${low[0]} ${top}V${bottom}H${high[0]}V${top}z`;
    drawn.regions.unshift({ class: "band", d: band });
    const [from, to] = [[x, y], high].map((at) => (axis ? [right - 56, at[1]] : [at[0], top + 16]));
    const end = axis ? "m-5 0h10m-5 0" : "m0 -5v10m0 -5";
    drawn.regions.push({ class: "span", d: `M${from}${end}L${to}${end}` });
    drawn.tags.push(lengthLabel(from, to, labels[1]));
  },
};

export class MovingPlot extends PickingPlot {
  frame = 0;

  constructor() {
    super("The points, and the clusters that the hubs find", { named: true, marks: MARKS });
    this.view = this.plot.view = new SteadyViewport();
    watchSize(this.element, () => this.stage && !this.frame && this.rest());
  }

  /**
   * @param {drawing.board.scene.Board} board
   * @param {labs.scaling.stages.Stage} stage
   * @param {boolean} byHand the slider made this change, so the plot must keep up with it
   */
  draw(board, stage, byHand) {
    if (board === this.board && stage === this.stage) return;
    const before = board.subject === this.board?.subject && this.view.width ? this.stage : null;
    this.board = board;
    this.stage = stage;
    this.rows = rowsOf(board);
    const changed = JSON.stringify(before?.axes) !== JSON.stringify(stage.axes);
    // Python's answer to a press arrives in mid-move, and must not cut the move short.
    if (this.frame && !changed) return;
    this.stop();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const slid = byHand && before?.name === stage.name;
    if (before && changed && !still && !slid && this.rows.length <= MOST_MOVED) this.move(before);
    else this.rest();
  }

  /** @param {labs.scaling.stages.Stage} before */
  move(before) {
    const from = this.posesOf([this.plot.board.x, this.plot.board.y]).map((pose, axis) => {
      const times = this.stage.axes[axis].factor / before.axes[axis].factor;
      const { shift, scale, slope, offset } = pose;
      return { shift: shift * times, scale: scale * times, slope: slope / times, offset };
    });
    const [began, first, margin] = [performance.now(), this.view.margin, this.marginNeeded()];
    // Names would jump about. The clusters change on arrival, as the result of the move.
    this.plot.wantsNumbers = false;
    const marks = this.stage.marks.filter(({ kind }) => kind !== "names" && kind !== "lines");
    this.plot.paint = { ...this.plot.paint, marks };
    const step = () => {
      const time = (performance.now() - began) / MOVE_MS;
      if (time >= 1) return this.rest();
      const share = (1 - Math.cos(Math.PI * time)) / 2;
      /** @type {(a: number, b: number) => number} */
      const mix = (a, b) => a + share * (b - a);
      this.view.margin = mix(first, margin);
      this.frameStage();
      const poses = this.posesOf(this.stage.axes).map((to, axis) => ({
        shift: mix(from[axis].shift, to.shift),
        scale: Math.exp(mix(Math.log(from[axis].scale), Math.log(to.scale))),
        slope: mix(from[axis].slope, to.slope),
        offset: mix(from[axis].offset, to.offset),
      }));
      this.view.stretch(
        poses.map(({ shift, scale, slope, offset }) => (offset / slope - shift) / scale),
        poses.map(({ scale, slope }) => 1 / slope / scale),
      );
      this.show(poses);
      this.frame = requestAnimationFrame(step);
    };
    step();
  }

  rest() {
    this.stop();
    const { labels, looks, marks, axes, thin } = this.stage;
    /** @param {number} index */
    const lookOf = (index) => (labels ? looks[labels[index] - 1] : null);
    const cramped = this.board.names && this.view.width < LEAST_NAMED_WIDTH;
    this.plot.wantsNumbers = !thin && !cramped;
    this.plot.paint = { labels, lookOf, marks };
    this.view.margin = this.view.width ? this.marginNeeded() : 44;
    this.frameStage();
    this.show(axes);
  }

  frameStage() {
    const { axes, to_scale: toScale } = this.stage;
    const centre = axes.map(({ low, high }) => (low + high) / 2);
    const reach = axes.map(({ low, high }) => (high - low) / 2);
    this.view.stretch(centre, reach.some(Boolean) ? reach : [1, 1]);
    this.view.stretched = !toScale;
    this.view.measure();
  }

  marginNeeded() {
    this.frameStage();
    return Math.max(44, Math.round(26 + labelWidth(this.view.ticks(1, this.view.tickStepUp))));
  }

  /**
   * How the view, as it stands, shows axes that are labelled in this way.
   * @param {{ shift: number, scale: number }[]} axes
   * @returns {Pose[]}
   */
  posesOf(axes) {
    const { area, centre, scale: across, scaleUp: up } = this.view;
    const reach = [(area.right - area.left) / 2 / across, (area.bottom - area.top) / 2 / up];
    return axes.map(({ shift, scale }, axis) => {
      const slope = 1 / reach[axis] / scale;
      return { shift, scale, slope, offset: (centre[axis] * scale + shift) * slope };
    });
  }

  /** @param {{ shift: number, scale: number }[]} labelling */
  show(labelling) {
    const [x, y] = [this.board.x, this.board.y].map(({ values }, axis) => {
      const { shift, scale } = labelling[axis];
      return { values, shift, scale, title: this.stage.axes[axis].title };
    });
    // The view is this class's to frame, so the plot is never told of a new subject.
    this.plot.board = { ...this.board, x, y };
    this.plot.show(this.plot.board, this.rows, { keepView: true });
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }
}
