// A slider that reports while it moves, with a box for typing the value.

import { niceStep, roundTo } from "../drawing/axes.js";
import { clamp, html, set } from "../live/dom.js";

const KEY_STEPS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

export class Slider {
  /**
   * `report(value, live)` is called on every move, and once more with live false at the end.
   * `explain(text)` gets whatever is typed that is not plainly a value, for Python to read.
   */
  constructor(report, explain) {
    // The view may be unable to draw a value until Python answers, so the slider shows it itself.
    const move = (value, live) => {
      this.show(value);
      report(value, live);
    };
    const settle = (live) => {
      const { least, most } = this.limits;
      move(clamp(this.valueAt(this.range.valueAsNumber), least, most), live);
    };
    const step = (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.stepping = true;
      move(this.stepped(KEY_STEPS[event.key]), true);
    };
    const onkeyup = () => {
      if (this.stepping) report(this.value, false);
      this.stepping = false;
    };
    this.range = html("input", {
      type: "range",
      oninput: () => settle(true),
      onchange: () => settle(false),
      onkeydown: step,
      onkeyup,
    });
    this.box = html("input", {
      type: "text",
      inputmode: "decimal",
      oninput: () => {
        this.typing = true;
      },
      onblur: () => {
        this.typing = false;
      },
      onchange: () => this.typed(move, explain),
      onkeydown: (event) => /Up|Down/.test(event.key) && !this.typing && step(event),
      onkeyup,
    });
    this.name = html("span", { class: "name" });
    this.element = html("div", { class: "slider" }, this.name, this.range, this.box);
  }

  place(value) {
    return this.limits.log ? Math.log10(value) : value;
  }

  valueAt(place) {
    const { step, log } = this.limits;
    return log ? Number((10 ** roundTo(place, 0.1)).toPrecision(2)) : roundTo(place, step);
  }

  /** The value after some key presses. They go on from a value that was typed beyond either end. */
  stepped(presses) {
    const { value } = this;
    const { least, most, whole, log, keysUpTo = most, typedUpTo } = this.limits;
    const stride = whole ? 1 : log ? 0.1 : niceStep(most / 120);
    const next = this.valueAt(this.place(value) + presses * stride);
    return clamp(next, Math.min(least, value), value > keysUpTo ? typedUpTo : keysUpTo);
  }

  typed(report, explain) {
    const { whole, typedUpTo } = this.limits;
    const text = this.box.value;
    const value = Number(text);
    this.typing = false;
    if (value > 0 && value <= typedUpTo && (!whole || Number.isInteger(value)))
      report(value, false);
    else explain(text);
  }

  /** `limits` are { least, most, step, whole, log }. `keysUpTo` and `typedUpTo` may pass `most`. */
  draw(name, value, limits) {
    this.limits = { typedUpTo: 1e300, ...limits };
    set(this.name, { text: name });
    const { least, most, whole, log } = limits;
    set(this.range, {
      "aria-label": name,
      min: whole || log ? this.place(least) : 0,
      max: this.place(most),
      step: whole ? 1 : "any",
    });
    set(this.box, { "aria-label": `${name}, typed` });
    this.show(value);
  }

  show(value) {
    this.value = value;
    const { most, log } = this.limits;
    set(this.range, { "aria-valuetext": (log || value > most) && String(value) });
    // Even the same value costs a layout.
    if (this.range.valueAsNumber !== this.place(value)) this.range.value = this.place(value);
    if (!this.typing && this.box.value !== String(value)) this.box.value = value;
  }
}
