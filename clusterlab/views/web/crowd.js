// Paints thousands of points and their marks on a canvas, where SVG would miss frames.

import { html } from "./dom.js";
import { Dots, stampOf } from "./dots.js";
import { circleAt, colourOf } from "./looks.js";

const LEFT_BEHIND = "#858b93";
const RINGS = {
  moved: { fill: "#ffc93373" },
  farthest: { fill: "#ffc933" },
  beyond: { stroke: "#e5283c" },
  "on-radius": { stroke: "#e5283c" },
};

export class Crowd {
  element = html("canvas", { "aria-hidden": "true" });

  /** Whether a mark can be one for each point, and so belongs here. */
  static takes = ({ kind, style }) =>
    kind === "rings" ? style in RINGS : style === "spoke" || style === "left";

  /** `where[origin]` is a point's pixel; `lit` is the set of origins not to fade, or null. */
  draw({ view, points, pixels, where, size, lookOf, lit, marks }) {
    const dots = new Dots(this.element, view.width, view.height, size);
    const { pen } = dots;
    pen.globalAlpha = size > 3 ? 0.4 : 0.1;
    pen.lineWidth = 1 / devicePixelRatio;
    for (const { style, start, end } of marks.filter(({ kind }) => kind === "lines")) {
      start.forEach((origin, index) => {
        const [from, to] = [where[origin], where[end[index]]];
        if (!from || !to) return;
        pen.strokeStyle = style === "spoke" ? colourOf(lookOf(origin)) : LEFT_BEHIND;
        pen.beginPath();
        pen.moveTo(from[0], from[1]);
        pen.lineTo(to[0], to[1]);
        pen.stroke();
      });
    }
    for (const { style, at } of marks.filter(({ kind }) => kind === "rings")) {
      const reach = size * 2.2;
      const ring = stampOf(circleAt(0, 0, reach), reach, RINGS[style]);
      for (const origin of at)
        if (where[origin]) dots.put(ring, where[origin][0], where[origin][1]);
    }
    points.forEach(({ origin }, index) => {
      const look = origin === null ? null : (lookOf?.(origin) ?? null);
      dots.dot(look, pixels[index][0], pixels[index][1], lit && !lit.has(origin) ? 0.15 : 1);
    });
    dots.finish();
    const { left, bottom } = view.area;
    pen.clearRect(0, 0, left, view.height);
    pen.clearRect(0, bottom, view.width, view.height);
  }
}
