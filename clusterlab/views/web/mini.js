// A small picture of a clustering, with no axes: light enough to show hundreds at once.

import { html, watchSize } from "./dom.js";
import { colourOf, shapeAt } from "./looks.js";

const MARGIN = 9;

export class Mini {
  /** Its size comes from CSS, on `.mini`. */
  constructor() {
    this.canvas = html("canvas", { "aria-hidden": "true" });
    this.element = html("div", { class: "mini" }, this.canvas);
    watchSize(this.element, (width, height) => {
      Object.assign(this, { width, height });
      if (this.content) this.draw(...this.content);
    });
  }

  /**
   * `board` is a board's scene and `labels` count from 1. `hubs` are ringed, the first boldly,
   * with circles of `radius`. Both axes have one scale, unless `stretch` fills the picture.
   */
  draw(board, labels, options = {}) {
    this.content = [board, labels, options];
    if (!this.width) return;
    const { hubs = [], radius = 0, stretch = false } = options;
    const { width, height, canvas } = this;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);

    const axes = [board.x, board.y].map((axis, index) => {
      const values = axis ? axis.values.map((value) => (value - axis.shift) / axis.scale) : [0];
      const low = values.reduce((a, b) => Math.min(a, b));
      const high = values.reduce((a, b) => Math.max(a, b));
      const scale = ([width, height][index] - 2 * MARGIN) / (high - low || 1e-200);
      return { at: (point) => (values[point] ?? 0) - (low + high) / 2, scale };
    });
    const scale = Math.min(axes[0].scale, axes[1].scale);
    const [across, up] = axes.map((axis) => (stretch ? axis.scale : scale));
    const x = (point) => width / 2 + axes[0].at(point) * across;
    const y = (point) => height / 2 - axes[1].at(point) * up;
    const ring = (point, r) => {
      pen.beginPath();
      pen.arc(x(point), y(point), r, 0, 2 * Math.PI);
    };

    for (const hub of radius ? hubs : []) {
      pen.fillStyle = `${colourOf(labels[hub] - 1)}1c`;
      ring(hub, radius * scale);
      pen.fill();
    }
    const size = labels.length <= 25 ? 4.5 : labels.length <= 400 ? 2.2 : 1.1;
    labels.forEach((label, point) => {
      pen.fillStyle = colourOf(label - 1);
      if (size > 4) pen.fill(new Path2D(shapeAt(label - 1, x(point), y(point), size)));
      else if (size < 2) pen.fillRect(x(point) - size, y(point) - size, 2 * size, 2 * size);
      else {
        ring(point, size);
        pen.fill();
      }
    });
    pen.strokeStyle = hubs.length ? getComputedStyle(canvas).color : "";
    hubs.forEach((hub, order) => {
      pen.lineWidth = order ? 0.7 : 2.4;
      ring(hub, size + 3.5);
      pen.stroke();
    });
  }
}
