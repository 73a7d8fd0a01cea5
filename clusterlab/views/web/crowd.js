// Paints thousands of points and their marks on a canvas, where SVG would miss frames.

import { html } from "./dom.js";
import { circleAt, colourOf, shapeAt } from "./looks.js";

const PLAIN = "#858b93";
const RINGS = {
  moved: { fill: "#ffc93373" },
  farthest: { fill: "#ffc933" },
  beyond: { stroke: "#e5283c" },
  "on-radius": { stroke: "#e5283c" },
};

export class Crowd {
  element = html("canvas", { "aria-hidden": "true" });
  stamps = new Map();

  /** Whether a mark can be one for each point, and so belongs here. */
  static takes = ({ kind, style }) =>
    kind === "rings" ? style in RINGS : style === "spoke" || style === "left";

  /** `where[origin]` is a point's pixel; `lit` is the set of origins not to fade, or null. */
  draw({ view, points, pixels, where, size, lookOf, lit, marks }) {
    const ratio = devicePixelRatio;
    const canvas = this.element;
    [canvas.width, canvas.height] = [view.width * ratio, view.height * ratio]; // which clears it
    const pen = canvas.getContext("2d");
    const { left, right, bottom } = view.area;
    pen.rect(left * ratio, 0, (right - left + 8) * ratio, bottom * ratio);
    pen.clip();
    const stamp = (image, [x, y]) =>
      pen.drawImage(
        image,
        Math.round(x * ratio - image.width / 2),
        Math.round(y * ratio - image.height / 2),
      );

    pen.globalAlpha = size > 3 ? 0.4 : 0.1;
    for (const { style, start, end } of marks.filter(({ kind }) => kind === "lines")) {
      start.forEach((origin, index) => {
        const [from, to] = [where[origin], where[end[index]]];
        if (!from || !to) return;
        pen.strokeStyle = style === "spoke" ? colourOf(lookOf(origin)) : PLAIN;
        pen.beginPath();
        pen.moveTo(from[0] * ratio, from[1] * ratio);
        pen.lineTo(to[0] * ratio, to[1] * ratio);
        pen.stroke();
      });
    }
    pen.globalAlpha = 1;
    for (const { style, at } of marks.filter(({ kind }) => kind === "rings")) {
      const ring = this.stamp(`${style} ${size}`, size + 3, circleAt(0, 0, size + 3), RINGS[style]);
      for (const origin of at) if (where[origin]) stamp(ring, where[origin]);
    }
    const dots = new Map();
    points.forEach(({ origin }, index) => {
      const look = origin === null ? null : (lookOf?.(origin) ?? null);
      if (!dots.has(look)) dots.set(look, this.dot(look, size));
      if (lit) pen.globalAlpha = lit.has(origin) ? 1 : 0.15;
      stamp(dots.get(look), pixels[index]);
    });
  }

  dot(look, size) {
    const [d, fill] = [shapeAt(look, 0, 0, size), look === null ? PLAIN : colourOf(look)];
    return this.stamp(d + fill, size * 1.3, d, { fill });
  }

  /** A small picture, drawn once and then copied. */
  stamp(name, reach, d, { fill, stroke }) {
    const key = `${name} ${devicePixelRatio}`;
    if (!this.stamps.has(key)) {
      const half = Math.ceil((reach + 1) * devicePixelRatio);
      const canvas = new OffscreenCanvas(2 * half, 2 * half);
      const pen = canvas.getContext("2d");
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, half, half);
      Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 1.3 });
      pen[fill ? "fill" : "stroke"](new Path2D(d));
      this.stamps.set(key, canvas.transferToImageBitmap());
    }
    return this.stamps.get(key);
  }
}
