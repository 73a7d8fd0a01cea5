// A slider that reports while it moves, with a box for typing the value.

import { numeral, roundTo } from "./axes.js";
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
  /** `report(value, live)` is called on every move, and once more with live false at the end. */
  constructor(report) {
    const settle = (value, live) => {
      const { least, most, step } = this.limits;
      report(clamp(roundTo(value, step), least, most), live);
    };
    const step = (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.stepping = true;
      settle(this.value + KEY_STEPS[event.key] * this.limits.step, true);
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
      onchange: () => this.typed(report),
      onkeydown: (event) => /Up|Down/.test(event.key) && !this.typing && step(event),
      onkeyup,
    });
    this.name = html("span", { class: "name" });
    this.fault = html("p", { class: "fault", role: "alert", hidden: true });
    this.element = html("div", { class: "slider" }, this.name, this.range, this.box, this.fault);
  }

  typed(report) {
    const { whole, typedUpTo = 1e300 } = this.limits;
    const text = this.box.value.trim();
    // 1,5 has a decimal comma, and 1,500,000 has separators. 1,500 could be either.
    const unclear = /^[1-9]\d{0,2},\d{3}$/.test(text);
    const grouped = /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(text) && !text.startsWith("0");
    const value = Number(grouped ? text.replaceAll(",", "") : text.replace(",", "."));
    const fits = !unclear && value > 0 && value <= typedUpTo && (!whole || Number.isInteger(value));
    const wanted = whole ? `a whole number from 1 to ${numeral(typedUpTo)}` : "a number above 0";
    const fault = unclear
      ? `Type ${text.replace(",", "")} or ${text.replace(",", ".")}, whichever you mean.`
      : `Type ${wanted}.`;
    this.typing = false;
    set(this.fault, { text: fault, hidden: fits });
    if (fits) report(value, false);
    else this.box.value = this.value;
  }

  /** `limits` are { least, most, step, whole, typedUpTo }. A typed value may pass `most`. */
  draw(name, value, limits) {
    if (value !== this.value) set(this.fault, { hidden: true });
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
