// Ticks, grid lines and titles around a plot.

import { px, redraw, set, svg } from "../live/dom.js";

const DIGITS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 12 });

/** The smallest of 1, 2 and 5 times a power of ten that is at least `rough`. */
export function niceStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => power * factor >= rough * 0.999999);
}

/** The nearest multiple of `step`, free of binary dust such as 0.30000000000000004. */
export const roundTo = (value, step) => Number((Math.round(value / step) * step).toPrecision(14));

export function ticks(low, high, step) {
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.min(Math.floor(high / step + 1e-9) - first + 1, 200);
  return Array.from({ length }, (_, index) => roundTo((first + index) * step, step));
}

export function numeral(value) {
  const size = Math.abs(value);
  const text =
    size >= 1e13 || (size > 0 && size < 1e-5)
      ? Number(value.toPrecision(6)).toExponential()
      : DIGITS.format(value + 0);
  return text.replace("-", "−");
}

/** Room for the longest of these values' labels. */
export const labelWidth = (values) =>
  6.6 * Math.max(1, ...values.map((value) => numeral(value).length));

const TITLE_LETTER = 6.8;
const widthOf = (title) => TITLE_LETTER * (title?.length ?? 0);

/** A title that is too long loses its middle, since its end often holds the units. */
function fitted(title, room) {
  if (widthOf(title) <= room) return title;
  const kept = Math.max(Math.floor(room / TITLE_LETTER) - 1, 4);
  const short = title.replace(/^standardized /, "z of ");
  if (short.length <= kept) return short;
  return `${short.slice(0, Math.ceil(kept / 2))}…${short.slice(-Math.floor(kept / 2))}`;
}

export class Axes {
  constructor() {
    this.grid = svg("path", { class: "grid" });
    this.frame = svg("path", { class: "axis" });
    this.labels = svg("g", { class: "ticks" });
    this.element = svg("g", { "aria-hidden": "true" }, this.grid, this.frame, this.labels);
  }

  /** `x` and `y` are { title, at, ticks, grid }, where `at` turns a value into a pixel. */
  draw({ left, right, top, bottom }, x, y) {
    const upright = (x.grid ?? []).map((value) => `M${px(x.at(value))} ${top}V${bottom}`);
    const level = (y.grid ?? y.ticks).map((value) => `M${left} ${px(y.at(value))}H${right}`);
    set(this.grid, { d: [...upright, ...level].join("") });
    set(this.frame, { d: `M${left} ${top}V${bottom}H${right}` });
    const middle = (top + bottom) / 2;
    const across = fitted(x.title, right + 8);
    const labels = [
      ...x.ticks.map((value) => ["across", x.at(value), bottom + 15, numeral(value)]),
      ...y.ticks.map((value) => ["up", left - 5, y.at(value) + 4, numeral(value)]),
      ["title", Math.min((left + right) / 2, right + 8 - widthOf(across) / 2), bottom + 30, across],
      ["title", 12, middle, fitted(y.title, 2 * middle), `rotate(-90 12 ${middle})`],
    ];
    redraw(this.labels, "text", labels, ([style, atX, atY, text, transform]) => ({
      class: style,
      x: px(atX),
      y: px(atY),
      text,
      transform,
    }));
  }
}
