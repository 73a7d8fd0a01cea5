// The cards beside the pictures: rows of the table, the room saved, and the selected cluster.

import { textCell as cell, Table } from "../../controls/table.js";
import { numeral } from "../../drawing/axes.js";
import { button, html, redraw, set } from "../../live/dom.js";

export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A percentage that never rounds to none or to all. */
export function shareOf({ size }, { width, height }) {
  const text = ((100 * size) / (width * height)).toFixed(1);
  if (text === "100.0" && size < width * height) return ">99.9%";
  return text === "0.0" ? "<0.1%" : `${text}%`;
}

/** Rows of [name, share of the full bar, value]. */
function drawBars(element, rows) {
  const cells = rows.flatMap(([name, length, value]) => [
    { class: "name", text: name },
    { class: "bar", style: `--length:${100 * length}%` },
    { class: "value", text: value },
  ]);
  redraw(element, "span", cells);
}

/** The map as a table: each cluster's size and means. */
export const clusterTable = (title, run, clusters) => ({
  caption: `${title}: each cluster’s mean in each band`,
  head: ["cluster", "pixels", "share", ...run.bands].map((text) => cell(text)),
  rows: clusters.map((one) =>
    [
      one.number,
      numeral(one.size),
      shareOf(one, run),
      ...Array.from(one.tenths, (tenths) => (tenths / 10).toFixed(1)),
    ].map((text) => cell(text)),
  ),
});

export class RowsCard {
  table = new Table();
  about = html("p", { class: "note" });
  element = html("section", { class: "card rows" }, this.table.element, this.about);

  draw(run, clusterOf) {
    const bands = run.bands.map((band) => cell(band.replace("infrared ", "IR")));
    this.table.draw({
      caption: `The table has ${counted(run.width * run.height, "row")}`,
      head: [cell("pixel"), ...bands, cell("hub")],
      rows: run.samples.map(({ name, pixel, values }) => [
        cell(name),
        ...values.map((value) => cell(value)),
        cell(clusterOf(pixel), "own"),
      ]),
    });
    set(this.about, { text: run.about_table });
  }
}

export class SavingCard {
  headline = html("h3", { "data-saving": true });
  bars = html("div", { class: "bars" });
  working = html("p", { class: "note" });
  element = html("section", { class: "card saving" }, this.headline, this.bars, this.working);

  draw({ headline, before, after, working }) {
    const row = (name, bytes) => [name, bytes / Math.max(before, after), counted(bytes, "byte")];
    set(this.headline, { text: headline });
    drawBars(this.bars, [row("table", before), row("map", after)]);
    set(this.working, { text: working });
  }
}

/** The selected cluster's mean in each band, or else the invitation to select one. */
export class ClusterCard {
  about = html("p");
  bars = html("div", { class: "bars" });

  constructor(onClear) {
    this.clear = button("Show all", onClear);
    const heading = html("header", {}, this.about, this.clear);
    this.element = html("section", { class: "chosen", "data-piece": "cards" }, heading, this.bars);
  }

  draw(run, cluster, invitation) {
    for (const part of [this.clear, this.bars]) set(part, { hidden: !cluster });
    const about = cluster && `The mean of its ${counted(cluster.size, "pixel")}, in each band:`;
    set(this.about, { text: about ?? invitation });
    if (!cluster) return;
    const means = run.bands.map((band, index) => [band, cluster.tenths[index] / 10]);
    drawBars(
      this.bars,
      means.map(([band, mean]) => [band, mean / 255, mean.toFixed(1)]),
    );
  }
}
