// Stamps thousands of small marks straight into a canvas's pixels. A call to the canvas for each
// mark would cost several frames at 20,000 points.

import { colourOf, shapeAt } from "./looks.js";

const PLAIN = "#858b93";
const stamps = new Map();

/** A path about (0, 0), drawn once: the offsets, and the colour, of each pixel that it covers. */
export function stampOf(d, reach, { fill, stroke }) {
  const key = `${d} ${fill} ${stroke} ${devicePixelRatio}`;
  if (!stamps.has(key)) {
    const half = Math.ceil((reach + 1) * devicePixelRatio);
    const pen = new OffscreenCanvas(2 * half, 2 * half).getContext("2d", {
      willReadFrequently: true,
    });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, half, half);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 1.3 });
    pen[fill ? "fill" : "stroke"](new Path2D(d));
    const { data } = pen.getImageData(0, 0, 2 * half, 2 * half);
    const pixels = [];
    let [most, colour] = [0, null];
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3];
      if (alpha > 20)
        pixels.push(((at / 4) % (2 * half)) - half, Math.floor(at / 8 / half) - half, alpha);
      if (alpha > most) [most, colour] = [alpha, data.slice(at, at + 3)];
    }
    stamps.set(key, { half, pixels: Int16Array.from(pixels), colour: colour ?? [0, 0, 0] });
  }
  return stamps.get(key);
}

export class Dots {
  /** Clears the canvas, and gives it this size in CSS pixels. Draw with `pen`, then stamp. */
  constructor(canvas, width, height, size) {
    this.ratio = devicePixelRatio;
    [canvas.width, canvas.height] = [width, height].map((side) => Math.max(side * this.ratio, 1));
    this.pen = canvas.getContext("2d", { willReadFrequently: true });
    this.pen.scale(this.ratio, this.ratio);
    this.size = size;
    this.ofLook = [];
  }

  dot(look, x, y, opacity) {
    const slot = (look ?? -1) + 1;
    const { size } = this;
    this.ofLook[slot] ??= stampOf(shapeAt(look, 0, 0, size), size * 1.3, {
      fill: look === null ? PLAIN : colourOf(look),
    });
    this.put(this.ofLook[slot], x, y, opacity);
  }

  put({ half, pixels, colour }, x, y, opacity = 1) {
    this.image ??= this.pen.getImageData(0, 0, this.pen.canvas.width, this.pen.canvas.height);
    const { data, width, height } = this.image;
    const column = Math.round(x * this.ratio);
    const row = Math.round(y * this.ratio);
    if (column < half || row < half || column > width - half || row > height - half) return;
    const [red, green, blue] = [colour[0], colour[1], colour[2]];
    for (let index = 0; index < pixels.length; index += 3) {
      const at = 4 * ((row + pixels[index + 1]) * width + column + pixels[index]);
      const alpha = pixels[index + 2] * opacity;
      const total = alpha + (data[at + 3] * (255 - alpha)) / 255;
      const share = alpha / total;
      data[at] += (red - data[at]) * share;
      data[at + 1] += (green - data[at + 1]) * share;
      data[at + 2] += (blue - data[at + 2]) * share;
      data[at + 3] = total;
    }
  }

  /** Show what was stamped. The pen can then draw on top. */
  finish() {
    if (this.image) this.pen.putImageData(this.image, 0, 0);
  }
}
