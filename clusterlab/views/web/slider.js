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
      const { least, most, step } = this.limits;
      report(clamp(roundTo(value, step), least, most), live);
    };
    const step = (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.stepping = true;
      settle(
        this.value +
          KEY_STEPS[event.key] * (this.limits.whole ? 1 : niceStep(this.limits.most / 120)),
        true,
      );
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

  typed(report, explain) {
    const { whole, typedUpTo = 1e300 } = this.limits;
    const text = this.box.value;
    const value = Number(text);
    this.typing = false;
    if (value > 0 && value <= typedUpTo && (!whole || Number.isInteger(value)))
      report(value, false);
    else explain(text);
  }

  /** `limits` are { least, most, step, whole, typedUpTo }. A typed value may pass `most`. */
  draw(name, value, limits) {
    Object.assign(this, { value, limits });
    set(this.name, { text: name });
    const { least, most, whole } = limits;
    set(this.range, {
      "aria-label": name,
      min: whole ? least : 0,
      max: most,
      step: whole ? 1 : "any",
    });
    set(this.box, { "aria-label": `${name}, typed` });
    this.range.value = value;
    if (!this.typing) this.box.value = value;
  }
}
