// The sorted neighbour distances, which help to choose ε. A press on the chart sets it.

import { roundTo } from "../../drawing/axes.js";
import { Chart } from "../../drawing/chart.js";
import { clamp, html, pointerIn, set } from "../../live/dom.js";

export class EpsCurve {
  chart = new Chart("The ε that makes each point a core point");
  about = html("p", { class: "hint" });
  element = html(
    "details",
    { class: "curve", "data-piece": "curve" },
    html("summary", { text: "Which ε?" }),
    this.chart.element,
    this.about,
  );
  /** @type {EpsLimits} */
  limits = null;
  high = 0; // the ε at the top of the chart

  /** `report(eps, live)` is as for a Slider, which is also the keyboard's way to do this. */
  constructor(report) {
    const plot = this.chart.element.querySelector("svg");
    const follow = (event, live) => {
      if (!plot.hasPointerCapture(event.pointerId)) return;
      const { at } = this.chart.y;
      const height = (pointerIn(plot, event)[1] - at(0)) / (at(this.high) - at(0));
      const { least, step } = this.limits;
      report(clamp(roundTo(height * this.high, step), least, this.high), live);
    };
    set(plot, {
      onpointerdown: (event) => {
        plot.setPointerCapture(event.pointerId);
        follow(event, true);
      },
      onpointermove: (event) => follow(event, true),
      onpointerup: (event) => follow(event, false),
    });
  }

  /** @param {Clustering} clustering */
  draw({ curve, limits }, eps, pieces) {
    set(this.element, { hidden: !curve });
    if (pieces) set(this.element, { open: true });
    if (!curve) return;
    const { ranks, distances } = curve;
    // A far outlier would flatten the bend, so the chart ends where the slider does.
    const top = Math.min(1.5 * distances.at(-1), limits.most) || limits.most;
    [this.limits, this.high] = [limits, roundTo(top, limits.step) || limits.step];
    const last = ranks.at(-1);
    const level = Math.min(eps, this.high);
    const points = Array.from(ranks, (rank, at) => [rank, Math.min(distances[at], this.high)]);
    set(this.about, { text: curve.about });
    this.chart.draw({
      x: { title: "points, from the most crowded", low: 0, high: last, whole: true },
      y: { title: "ε", low: 0, high: this.high },
      series: [
        { style: "sorted", points },
        { style: "chosen", points: [0, last].map((rank) => [rank, level]) },
      ],
    });
  }
}
