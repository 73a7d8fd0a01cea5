// @ts-nocheck
// A small line chart that can be redrawn in every frame of a drag.

import { clamp, html, px, redraw, svg, watchSize } from "../live/dom.js";
import { Axes, labelWidth, niceStep, ticks } from "./axes.js";
import { circleAt } from "./looks.js";

export class Chart {
  constructor(title, ...legend) {
    this.axes = new Axes();
    this.lines = svg("g", { class: "series" });
    this.marker = svg("g", { class: "marker" });
    const picture = { role: "img", "aria-label": title };
    const plot = html(
      "div",
      { class: "plot" },
      svg("svg", picture, this.axes.element, this.lines, this.marker),
    );
    const heading = html("figcaption", {}, html("span", { text: title }), ...legend);
    this.element = html("figure", { class: "chart" }, heading, plot);
    watchSize(plot, (width, height) => {
      Object.assign(this, { width, height });
      this.draw(this.content);
    });
  }

  /** `x` and `y` are { title, low, high, whole, log }; a series is { style, points, dots }. */
  draw(content) {
    this.content = content;
    if (!content || !this.width) return;
    const [top, bottom, right] = [8, this.height - 35, this.width - 14];
    this.y = scale(content.y, bottom, top, 24);
    const left = Math.round((content.y.title ? 26 : 8) + labelWidth(this.y.ticks));
    this.x = scale(
      content.x,
      left,
      right,
      24 + labelWidth([Number(content.x.high.toPrecision(2))]),
    );
    this.area = { left, right, top, bottom };
    this.axes.draw(this.area, this.x, this.y);
    const paths = content.series.flatMap(({ style, points, dots }) => {
      const pixels = points.map(([x, y]) => [px(this.x.at(x)), px(this.y.at(y))]);
      const line = { class: style, d: pixels.length ? `M${pixels.join("L")}` : "" };
      const beads = dots ? pixels.map((pixel) => circleAt(...pixel, 3.5)).join("") : "";
      return [line, { class: `${style} dots`, d: beads }];
    });
    redraw(this.lines, "path", paths);
    if (this.marked) this.mark(...this.marked);
  }

  mark(x, y) {
    this.marked = [x, y];
    if (!this.area) return;
    const { left, right, top, bottom } = this.area;
    const at = px(clamp(this.x.at(x), left, right));
    redraw(this.marker, "path", [
      { d: `M${at} ${top}V${bottom}${circleAt(at, this.y.at(y), 3.5)}` },
    ]);
  }
}

function scale({ title, low, high, whole, log }, from, to, spacing) {
  const bend = log ? Math.log10 : (value) => value;
  const at = (value) => from + ((bend(value) - bend(low)) / (bend(high) - bend(low))) * (to - from);
  const rough = ((bend(high) - bend(low)) * spacing) / Math.abs(to - from);
  const step = niceStep(Math.max(rough, whole || log ? 1 : 0));
  const marks = ticks(bend(low), bend(high), step);
  return { title, at, ticks: log ? marks.map((power) => 10 ** power) : marks };
}
