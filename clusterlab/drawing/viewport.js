// Which part of the plane is on screen. As a rule one scale serves both axes, so circles are round.

import { labelWidth, niceStep, ticks } from "./axes.js";

/** The lowest and highest value on each axis, which are both `otherwise` if there are no points. */
const endsOf = (points, otherwise) =>
  [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return values.length
      ? [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
      : [otherwise, otherwise];
  });

export class Viewport {
  width = 0;
  height = 0;
  centre = [5, 5];
  reach = [5.5, 5.5]; // at least this much is visible on each side of the centre
  area = { left: 0, right: 0, top: 0, bottom: 0 }; // inside the axes
  scale = 1; // pixels to a unit across
  scaleUp = 1;
  gridStep = 1;
  stretched = false; // each axis has its own scale, as on an ordinary chart
  fitted = false; // to points, and not the view that an empty board starts with

  /** Show all of `points` with a share of `room` to spare; [centre, reach] if they have no extent. */
  fit(points, room, [centre, reach]) {
    const ends = endsOf(points, centre);
    this.centre = ends.map(([low, high]) => (low + high) / 2);
    const half = ends.map(([low, high]) => (high - low) / 2);
    const margin = room * Math.max(...half) || reach;
    this.reach = half.map((value) => value + margin);
    this.fitted = Math.max(...half) > 0;
    this.stretched = false;
    this.measure();
  }

  /** Show exactly this much on each side of `centre`, each axis at its own scale. */
  stretch(centre, reach) {
    Object.assign(this, { centre, reach, stretched: true });
    this.measure();
  }

  /** Whether the view was fitted to some points, and a change has left them under half the size. */
  isTooWide(before, after) {
    if (!this.fitted || !this.width) return false;
    const size = (points) => {
      const [across, up] = endsOf(points, 0).map(([low, high]) => high - low);
      return Math.max(across / this.width, up / this.height);
    };
    return size(after) < size(before) / 2;
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.measure();
  }

  zoom(factor, about = this.centre) {
    const size = Math.max(...this.reach) / factor;
    if (size > 1e16 || size < Math.max(1e-12, 1e-10 * Math.hypot(...about))) return;
    this.centre = this.centre.map((value, axis) => about[axis] + (value - about[axis]) / factor);
    this.reach = this.reach.map((value) => value / factor);
    this.measure();
  }

  pan(dx, dy) {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] + dy / this.scaleUp];
  }

  measure() {
    if (!this.width) return;
    this.area = { left: 44, right: this.width - 8, top: 6, bottom: this.height - 43 };
    // The labels' width and the scale depend on each other; twice round settles them.
    for (let round = 0; round < 2; round++) {
      this.rescale();
      this.area.left = Math.max(44, Math.round(26 + labelWidth(this.ticks(1, this.tickStepUp))));
    }
    this.rescale();
  }

  rescale() {
    const { left, right, top, bottom } = this.area;
    const scales = [(right - left) / 2 / this.reach[0], (bottom - top) / 2 / this.reach[1]];
    [this.scale, this.scaleUp] = this.stretched ? scales : scales.map(() => Math.min(...scales));
    this.tickStepUp = niceStep(30 / this.scaleUp);
    this.tickStep = niceStep(30 / this.scale);
    this.gridStep = niceStep(17 / this.scale);
    // Whole numbers are what hand work wants, so a grid of ones wins while it is near enough.
    if (this.gridStep === 0.5 || this.tickStep / this.gridStep === 2.5)
      this.gridStep = this.tickStep;
  }

  /** The step that Snap keeps to, in the units of a column that is drawn divided by `scale`. */
  snapStep(scale) {
    return scale === 1 ? this.gridStep : niceStep((17 * scale) / this.scale);
  }

  ticks(axis, step) {
    const { left, right, top, bottom } = this.area;
    return ticks(this.toPlane(left, bottom)[axis], this.toPlane(right, top)[axis], step);
  }

  x = (value) => (this.area.left + this.area.right) / 2 + (value - this.centre[0]) * this.scale;

  y = (value) => (this.area.top + this.area.bottom) / 2 - (value - this.centre[1]) * this.scaleUp;

  toPlane(x, y) {
    return [
      this.centre[0] + (x - this.x(this.centre[0])) / this.scale,
      this.centre[1] - (y - this.y(this.centre[1])) / this.scaleUp,
    ];
  }

  holds([x, y]) {
    const { left, right, top, bottom } = this.area;
    return x >= left - 3 && x <= right + 3 && y >= top - 3 && y <= bottom + 3;
  }
}
