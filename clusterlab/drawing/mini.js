// @ts-nocheck
// A small picture of a clustering, with no axes: light enough to show hundreds at once.

import { html, watchSize } from "../live/dom.js";
import { clusterTags, paintTags } from "./cluster_tags.js";
import { Dots } from "./dots.js";
import { Labels } from "./labels.js";
import { circleAt, colourOf } from "./looks.js";

const MARGIN = 9;
const FADED = 0.15;
const MOST_SHAPED = 25;
const LEAST_ROOMY = 130; // pixels; a narrower picture has no room for numbers beside its clusters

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
   * `looks[label - 1]` is a cluster's look, and label 0 is noise. `formOf(point)` is as in Scatter.
   * Points too small to show a shape get their cluster's number, if `tagged`. With a set of points
   * as `lit`, the others fade.
   */
  draw(board, labels, options = {}) {
    this.content = [board, labels, options];
    if (!this.width) return;
    const { hubs = [], radius = 0, stretch = false, tagged = true, looks, formOf, lit } = options;
    const lookOf = (point) =>
      labels[point] ? (looks?.[labels[point] - 1] ?? labels[point] - 1) : null;
    const { width, height, canvas } = this;

    const axes = [board.x, board.y].map((axis, index) => {
      const values = axis ? axis.values.map((value) => (value - axis.shift) / axis.scale) : [0];
      const low = values.reduce((a, b) => Math.min(a, b));
      const high = values.reduce((a, b) => Math.max(a, b));
      const scale = ([width, height][index] - 2 * MARGIN) / (high - low || 1e-200);
      return { at: (point) => (values[point] ?? 0) - (low + high) / 2, scale };
    });
    const scale = Math.min(axes[0].scale, axes[1].scale);
    const [across, up] = axes.map((axis) => (stretch ? axis.scale : scale));
    // On whole pixels, as the dots are, so that a ring is centred on its hub.
    const x = (point) => Math.round(width / 2 + axes[0].at(point) * across);
    const y = (point) => Math.round(height / 2 - axes[1].at(point) * up);
    const ring = (point, r) => new Path2D(circleAt(x(point), y(point), r));
    const circles = (pen) => {
      for (const hub of hubs) {
        pen.fillStyle = `${colourOf(lookOf(hub))}1c`;
        pen.fill(ring(hub, radius * scale));
      }
    };

    const count = labels.length;
    const size = count <= MOST_SHAPED ? 4.5 : count <= 400 ? 2.2 : count <= 5000 ? 1.2 : 0.8;
    const dots = new Dots(canvas, width, height, size, radius && circles);
    for (let point = 0; point < count; point++) {
      const form = labels[point] ? (formOf?.(point) ?? "") : "cross";
      dots.dot(lookOf(point), x(point), y(point), !lit || lit.has(point) ? 1 : FADED, form);
    }
    const pen = dots.finish();
    pen.strokeStyle = hubs.length ? getComputedStyle(canvas).color : "";
    hubs.forEach((hub, order) => {
      pen.lineWidth = order ? 0.7 : 2.4;
      pen.stroke(ring(hub, size + 3.5));
    });
    if (count <= MOST_SHAPED || !tagged) return;
    const points = Array.from(labels, (_, point) => [x(point), y(point)]);
    const area = { left: 0, right: width - MARGIN, top: MARGIN, bottom: height };
    const tags = clusterTags(
      count,
      (point) => labels[point],
      (point) => points[point],
      null,
      new Labels(width < LEAST_ROOMY ? {} : { area, points, size }),
    );
    paintTags(pen, tags, width);
  }
}
