// Paints thousands of points and their marks on a canvas, where SVG would miss frames.

import { html } from "../live/dom.js";
import { Dots } from "./dots.js";
import { circleAt, colourOf, palette } from "./looks.js";

// Each ring's colour in the palette, and how it is stamped.
const RINGS = {
  moved: { colour: "plain", opacity: 0.3 },
  farthest: { colour: "marker" },
  beyond: { colour: "red", hollow: true },
  "on-radius": { colour: "red", hollow: true },
};

const crowds = new WeakMap();

export class Crowd {
  element = html("canvas", { "aria-hidden": "true" });

  constructor() {
    crowds.set(this.element, this);
  }

  /** The crowd that is on show beneath a plot's svg, if there is one. */
  static under = (plot) => crowds.get(plot.parentElement.querySelector("canvas:not([hidden])"));

  /** Whether a mark can be one for each point, and so belongs here. */
  static takes = ({ kind, style }) =>
    kind === "rings" ? style in RINGS : style === "spoke" || style === "left";

  /** `where[origin]` is a point's pixel; `lit` is the set of origins not to fade, or null. */
  draw(content, canvas = this.element, ratio = undefined) {
    this.content = content;
    const { view, points, pixels, where, size, lookOf, formOf, lit, marks } = content;
    const lines = marks.filter(({ kind }) => kind === "lines");
    const under = (pen) => {
      pen.globalAlpha = size > 3 ? 0.4 : 0.1;
      pen.lineWidth = 1 / devicePixelRatio;
      for (const mark of lines) drawLines(pen, mark, where, lookOf);
    };
    const dots = new Dots(canvas, view.width, view.height, size, lines.length && under, ratio);
    for (const { style, at } of marks.filter(({ kind }) => kind === "rings")) {
      const { colour, opacity, hollow } = RINGS[style];
      const ring = dots.stampOf(circleAt(0, 0, size * 2.2), size * 2.2, palette()[colour], hollow);
      for (const origin of at) if (where[origin]) dots.put(ring, ...where[origin], opacity);
    }
    for (let index = 0; index < points.length; index++) {
      const { origin } = points[index];
      const look = origin === null ? null : (lookOf?.(origin) ?? null);
      const [x, y] = pixels[index];
      dots.dot(look, x, y, lit && !lit.has(origin) ? 0.15 : 1, formOf?.(origin) ?? "");
    }
    const pen = dots.finish();
    pen.clearRect(0, 0, view.area.left, view.height);
    pen.clearRect(0, view.area.bottom, view.width, view.height);
  }

  /** The same picture on a new canvas, with `ratio` pixels to each of the screen's. */
  enlarged(ratio) {
    const canvas = html("canvas");
    this.draw(this.content, canvas, ratio);
    return canvas;
  }
}

function drawLines(pen, { style, start, end }, where, lookOf) {
  start.forEach((origin, index) => {
    const [from, to] = [where[origin], where[end[index]]];
    if (!from || !to) return;
    pen.strokeStyle = colourOf(style === "spoke" ? lookOf(origin) : null);
    pen.beginPath();
    pen.moveTo(from[0], from[1]);
    pen.lineTo(to[0], to[1]);
    pen.stroke();
  });
}
