// A slider that reports while it moves, with a box for typing the value.

import { niceStep, roundTo } from "./axes.js";
import { clamp, html, set } from "./dom.js";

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
    const settle = (value, live) => {
      const { least, most, step, log } = this.limits;
      const rounded = log
        ? Number((10 ** roundTo(value, 0.1)).toPrecision(2))
        : roundTo(value, step);
      report(clamp(rounded, least, most), live);
    };
    const step = (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.stepping = true;
      const { whole, log, most } = this.limits;
      const stride = whole ? 1 : log ? 0.1 : niceStep(most / 120);
      settle(this.place(this.value) + KEY_STEPS[event.key] * stride, true);
    };
    const onkeyup = () => {
      if (this.stepping) report(this.value, false);
      this.stepping = false;
    };
    this.range = html("input", {
      type: "range",
      oninput: () => settle(this.range.valueAsNumber, true),
      onchange: () => settle(this.range.valueAsNumber, false),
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
      onchange: () => this.typed(report, explain),
      onkeydown: (event) => /Up|Down/.test(event.key) && !this.typing && step(event),
      onkeyup,
    });
    this.name = html("span", { class: "name" });
    this.element = html("div", { class: "slider" }, this.name, this.range, this.box);
  }

  place(value) {
    return this.limits.log ? Math.log10(value) : value;
  }

  typed(report, explain) {
    const { whole, typedUpTo = 1e300 } = this.limits;
    const text = this.box.value;
    const value = Number(text);
    this.typing = false;
    if (value > 0 && value <= typedUpTo && (!whole || Number.isInteger(value)))
      report(value, false);
    else explain(text);
  }

  /** `limits` are { least, most, step, whole, log, typedUpTo }. A typed value may pass `most`. */
  draw(name, value, limits) {
    Object.assign(this, { value, limits });
    set(this.name, { text: name });
    const { least, most, whole, log } = limits;
    set(this.range, {
      "aria-label": name,
      min: whole || log ? this.place(least) : 0,
      max: this.place(most),
      "aria-valuetext": log && String(value),
      step: whole ? 1 : "any",
    });
    set(this.box, { "aria-label": `${name}, typed` });
    // Even the same value costs a layout.
    if (this.range.valueAsNumber !== this.place(value)) this.range.value = this.place(value);
    if (!this.typing && this.box.value !== String(value)) this.box.value = value;
  }
}
