// @ts-nocheck
// Stamps thousands of small marks straight into a canvas's pixels. A call to the canvas for each
// mark would cost several frames at 20,000 points.

import { zoomOf } from "../live/dom.js";
import { colourOf, firstAlike, shapeAt } from "./looks.js";

const masks = new Map();

/** A path about (0, 0), as the [across, down, cover] of each pixel that it touches. */
function maskOf(d, half, hollow, ratio) {
  const key = `${d} ${hollow} ${ratio}`;
  if (!masks.has(key)) {
    const side = 2 * half;
    const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
    pen.setTransform(ratio, 0, 0, ratio, half, half);
    pen.lineWidth = 1.3;
    pen[hollow ? "stroke" : "fill"](new Path2D(d));
    const { data } = pen.getImageData(0, 0, side, side);
    const mask = [];
    for (let pixel = 0; pixel < side * side; pixel++) {
      const cover = data[4 * pixel + 3];
      if (cover > 20) mask.push((pixel % side) - half, Math.floor(pixel / side) - half, cover);
    }
    masks.set(key, Int32Array.from(mask));
  }
  return masks.get(key);
}

const sharpness = (canvas) => devicePixelRatio * zoomOf(canvas);

export class Dots {
  /**
   * Gives the canvas this size in CSS pixels, each of `ratio` pixels of its own.
   * `under(pen)` draws what lies beneath the dots.
   */
  constructor(canvas, width, height, size, under, ratio = sharpness(canvas)) {
    const [across, down] = [width, height].map((side) => Math.max(Math.floor(side * ratio), 1));
    if (canvas.width !== across || canvas.height !== down) {
      [canvas.width, canvas.height] = [across, down];
    }
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    if (under) {
      pen.clearRect(0, 0, width, height);
      pen.save();
      under(pen);
      pen.restore();
    }
    const image = under ? pen.getImageData(0, 0, across, down) : pen.createImageData(across, down);
    Object.assign(this, { pen, image, ratio, size, across, down, stamps: {} });
    this.bytes = new Uint8Array(image.data.buffer);
  }

  /** `colour` is #rrggbb, and `reach` is how far the path goes from (0, 0). */
  stampOf(d, reach, colour, hollow = false) {
    const half = Math.ceil((reach + 1) * this.ratio);
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    return { half, mask: maskOf(d, half, hollow, this.ratio), red, green, blue };
  }

  dot(look, x, y, opacity = 1, form = "") {
    const slot = look === null || form === "cross" ? -1 : firstAlike(look);
    const { size } = this;
    this.stamps[form] ??= new Map();
    let stamp = this.stamps[form].get(slot);
    if (!stamp) {
      const colour = colourOf(slot < 0 ? null : look);
      stamp = this.stampOf(shapeAt(look, 0, 0, size, form), size * 1.4, colour, Boolean(form));
      this.stamps[form].set(slot, stamp);
    }
    this.put(stamp, x, y, opacity);
  }

  put({ half, mask, red, green, blue }, x, y, opacity = 1) {
    const { bytes, across, down, ratio } = this;
    const column = Math.round(x * ratio);
    const row = Math.round(y * ratio);
    if (column < half || row < half || column > across - half || row > down - half) return;
    const middle = (row * across + column) | 0;
    const strength = (opacity * 256) | 0;
    for (let index = 0; index < mask.length; index += 3) {
      const at = 4 * (middle + mask[index + 1] * across + mask[index]);
      const alpha = (mask[index + 2] * strength) >> 8;
      const total = alpha + ((bytes[at + 3] * (256 - alpha)) >> 8);
      const share = ((alpha << 8) / (total || 1)) | 0;
      bytes[at] += ((red - bytes[at]) * share) >> 8;
      bytes[at + 1] += ((green - bytes[at + 1]) * share) >> 8;
      bytes[at + 2] += ((blue - bytes[at + 2]) * share) >> 8;
      bytes[at + 3] = total;
    }
  }

  /** Show what was stamped. Returns the pen, to draw on top with. */
  finish() {
    this.pen.putImageData(this.image, 0, 0);
    return this.pen;
  }
}
