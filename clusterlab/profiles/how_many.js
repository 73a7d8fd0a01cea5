// Two curves against the number of clusters. Pressing a number, or a curve, sets the cut.

import { Chart } from "../drawing/chart.js";
import { announce } from "../live/announce.js";
import { send } from "../live/channel.js";
import { html, pointerIn, redraw, set } from "../live/dom.js";

export class HowManyPanel {
  constructor() {
    this.chance = html("span", { class: "key chance", text: "evenly scattered points" });
    this.silhouette = new Chart(
      "Silhouette: higher is better",
      html("span", { class: "key score", text: "these points" }),
      this.chance,
    );
    this.spread = new Chart(
      "Spread within clusters (%)",
      html("span", { class: "hint", text: "It falls anyway, so look for a bend." }),
    );
    set(this.spread.element, { "data-piece": "spread" });
    for (const chart of [this.silhouette, this.spread]) {
      const plot = chart.element.querySelector(".plot");
      plot.addEventListener("click", (/** @type {PointerEvent} */ event) => {
        const [x] = pointerIn(plot, event);
        const gap = (/** @type {Count} */ count) => Math.abs(chart.x.at(count.clusters) - x);
        this.choose(this.shown.counts.reduce((a, b) => (gap(b) < gap(a) ? b : a)));
      });
    }
    this.numbers = html("div", { class: "group", role: "group", "aria-label": "Clusters" });
    this.numbers.addEventListener("click", ({ target }) => {
      this.choose(this.shown.counts[[...this.numbers.children].indexOf(target)]);
    });
    this.about = html("span", { class: "hint", "data-piece": "spread" });
    this.verdict = html("p", { class: "gist", "data-piece": "advice" });
    this.note = html("p", { class: "note" });
    this.element = html(
      "div",
      { class: "how-many", hidden: true },
      this.verdict,
      html("div", { class: "curves" }, this.silhouette.element, this.spread.element),
      html("div", { class: "toolbar" }, this.numbers, this.about),
      this.note,
    );
  }

  /** @param {Count} [count] */
  choose(count) {
    if (!count) return;
    send(/** @type {any} */ (count.call.action), count.call.arguments);
    this.mark(count.clusters);
    announce("verdict", count.about);
  }

  /** @param {HowMany | null} content */
  draw(content) {
    set(this.element, { "aria-busy": String(!content) });
    if (!content || content === this.shown) return;
    this.shown = content;
    const { counts, current, verdict, note } = content;
    set(this.element, { hidden: false });
    set(this.verdict, { text: verdict });
    set(this.note, { text: note });
    /** @param {"silhouette" | "by_chance" | "spread"} name */
    const curve = (name) =>
      counts.filter((one) => one[name] !== null).map((one) => [one.clusters, one[name]]);
    const [scores, chance] = [curve("silhouette"), curve("by_chance")];
    set(this.chance, { hidden: !chance.length });
    const high = (counts.at(-1)?.clusters ?? 1) + 0.3;
    const x = { title: "number of clusters", low: 0.7, high, whole: true };
    const heights = [...scores, ...chance].map(([, score]) => score);
    this.silhouette.draw({
      x,
      y: { low: Math.min(0, ...heights), high: Math.max(0.6, ...heights) + 0.05 },
      series: [
        { style: "chance", points: chance },
        { style: "score", dots: true, points: scores },
      ],
    });
    this.spread.draw({
      x,
      y: { low: 0, high: 104 },
      series: [{ style: "score", dots: true, points: curve("spread") }],
    });
    this.mark(current);
  }

  /** @param {number} clusters */
  mark(clusters) {
    const { counts } = this.shown;
    const here = counts.find((one) => one.clusters === clusters);
    redraw(this.numbers, "button", counts, (one) => ({
      type: "button",
      text: String(one.clusters),
      "aria-label": one.about,
      "aria-pressed": String(one === here),
    }));
    set(this.about, { text: here?.about ?? "" });
    set(this.silhouette.element, { "data-unmarked": (here?.silhouette ?? null) === null });
    set(this.spread.element, { "data-unmarked": !here });
    this.silhouette.mark(clusters, here?.silhouette ?? 0);
    this.spread.mark(clusters, here?.spread ?? 0);
  }
}
