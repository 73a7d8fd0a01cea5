// The clusters' numbers and names under a plot. Pressing one selects its cluster.

import { numeral } from "../drawing/axes.js";
import { setSwatch, swatch } from "../drawing/looks.js";
import { html, redraw, set } from "../live/dom.js";

const MOST_LISTED = 10;
const LISTED_AMONG_MORE = 9;

export class Legend {
  /** @type {number[]} each listed cluster's first point, from 0 */
  firsts = [];
  count = 0;

  /** @param {(point: number) => void} select */
  constructor(select) {
    this.title = html("span", { text: "Cluster" });
    this.entries = html("div", { class: "entries" });
    this.entries.addEventListener("click", (event) => {
      const entry = /** @type {Element} */ (event.target).closest("button");
      if (entry) select(this.firsts[[...this.entries.children].indexOf(entry)] + 1);
    });
    this.more = html("span");
    this.element = html("div", { class: "cluster-keys" }, this.title, this.entries, this.more);
  }

  /**
   * @param {ArrayLike<number> | null} labels
   * @param {(point: number) => number | null} lookOf
   * @param {Record<number, string>} names
   * @param {number} selected
   */
  draw(labels, lookOf, names, selected) {
    if (labels !== this.labels) this.findClusters(labels);
    set(this.title, { hidden: !this.count });
    const more = this.count - this.firsts.length;
    set(this.more, { text: more ? `+${numeral(more)}` : "" });
    redraw(this.entries, "button", this.firsts, (point) => ({
      type: "button",
      "aria-label": `Cluster ${labels[point]} ${names[labels[point]] ?? ""}`.trim(),
      "aria-pressed": String(labels[point] === selected),
    }));
    this.firsts.forEach((point, index) => {
      const entry = this.entries.children[index];
      if (!entry.firstChild) entry.append(html("span", {}, swatch(null), html("bdi")));
      const [shape, text] = entry.firstElementChild.children;
      setSwatch(shape, lookOf(point));
      set(text, { text: `${labels[point]} ${names[labels[point]] ?? ""}`.trim() });
    });
  }

  /** @param {ArrayLike<number> | null} labels */
  findClusters(labels) {
    this.labels = labels;
    const byLabel = [];
    for (let point = 0; point < (labels?.length ?? 0); point++) byLabel[labels[point]] ??= point;
    const firsts = byLabel.filter((_, label) => label > 0);
    this.count = firsts.length;
    this.firsts = firsts.length > MOST_LISTED ? firsts.slice(0, LISTED_AMONG_MORE) : firsts;
  }
}
