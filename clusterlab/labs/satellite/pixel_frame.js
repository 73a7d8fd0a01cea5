// One picture's frame: a canvas coloured cluster by cluster, with pins on single pixels.

import { clamp, html, pointerAcross, redraw, set } from "../../live/dom.js";

/** A colour as one of the 32-bit words of an ImageData. */
export const word = ([red, green, blue], alpha = 255) =>
  new Uint32Array(Uint8Array.of(red, green, blue, alpha).buffer)[0];

export class PixelFrame {
  /** `onPick(pixel)` hears a click. `under` lies beneath the canvas. */
  constructor(name, onPick, under = null) {
    const onclick = (event) => {
      const { width, height } = this.run;
      const [across, down] = pointerAcross(this.canvas, event);
      const column = clamp(Math.floor(across * width), 0, width - 1);
      onPick(clamp(Math.floor(down * height), 0, height - 1) * width + column);
    };
    this.canvas = html("canvas", { role: "img", [`data-${name}`]: true, onclick });
    this.pins = html("div", { class: "pins", "aria-hidden": "true" });
    this.sheet = html("div", { class: "sheet" }, under, this.canvas, this.pins);
    this.caption = html("span", { class: "title" });
    this.heading = html("figcaption", {}, this.caption);
    const frame = html("div", { class: "frame" }, this.sheet);
    this.element = html("figure", { class: name, "data-piece": name }, this.heading, frame);
  }

  show(run) {
    const { width, height } = run;
    this.run = run;
    set(this.canvas, { width, height });
    // Magnified pixels stay square; a large photo is shrunk smoothly.
    set(this.sheet, { "data-coarse": Math.max(width, height) < 300 });
    this.image = new ImageData(width, height);
  }

  /** `palette[keys[pixel]]` is a word. No palette clears the canvas. */
  paint(caption, keys, palette) {
    set(this.caption, { text: caption });
    set(this.canvas, { "aria-label": caption });
    const context = this.canvas.getContext("2d");
    if (!palette) return context.clearRect(0, 0, this.run.width, this.run.height);
    const words = new Uint32Array(this.image.data.buffer);
    for (let pixel = 0; pixel < words.length; pixel++) words[pixel] = palette[keys[pixel]];
    context.putImageData(this.image, 0, 0);
  }

  /** Each pin is { pixel, kind, name }. */
  pin(pins) {
    const { width, height } = this.run;
    redraw(this.pins, "span", pins, ({ pixel, kind, name }) => {
      const across = ((pixel % width) + 0.5) / width;
      const down = (Math.floor(pixel / width) + 0.5) / height;
      return {
        class: kind,
        "data-name": name,
        "data-flip": across > 0.8,
        style: `left:${100 * across}%;top:${100 * down}%`,
      };
    });
  }
}
