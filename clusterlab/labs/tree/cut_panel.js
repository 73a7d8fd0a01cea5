// The controls of a cut, the number of clusters that it leaves, and the notes on it.

import { Notes } from "../../controls/notes.js";
import { Slider } from "../../controls/slider.js";
import { numeral } from "../../drawing/axes.js";
import { Chart } from "../../drawing/chart.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";

const CRITERIA = { distance: "Distance", inconsistent: "Inconsistency", maxclust: "At most N" };
const DEPTHS = { least: 1, most: 8, step: 1, whole: true, typedUpTo: 8 };

/** The cut is drawn from what the browser holds, so Python need not hear until a pause. */
export const adjust = (settings, live) => send("change", settings, { live, lazy: live });

export class CutPanel {
  exploringDepth = false; // the depth was the last thing to move
  setting = "cutoff";

  constructor() {
    this.choices = Object.entries(CRITERIA).map(([criterion, text]) =>
      button(text, () => send("cut_by", { criterion })),
    );
    this.cutoff = new Slider(
      (value, live) => {
        this.exploringDepth = false;
        adjust({ [this.setting]: value }, live);
      },
      (text) => send("type_setting", { name: this.setting, text }),
    );
    // The cutoff goes along, because a suggested one would otherwise shift with the depth.
    this.depth = new Slider(
      (depth, live) => {
        this.exploringDepth = true;
        adjust({ depth, cutoff: this.cutoff.value }, live);
      },
      (text) => send("type_setting", { name: "depth", text }),
    );
    this.count = html("strong");
    this.noun = html("span");
    const ways = { class: "group", role: "group", "aria-label": "Cut by", "data-piece": "ways" };
    this.controls = html(
      "div",
      { class: "cut-bar" },
      html("div", ways, ...this.choices),
      set(this.cutoff.element, { "data-piece": "cutoff" }),
      set(this.depth.element, { "data-piece": "depth" }),
      html("p", { class: "count", "data-piece": "count" }, this.count, " ", this.noun),
    );
    this.curve = new Chart("Clusters at each cutoff");
    this.fold = html(
      "details",
      { class: "folded-table", "data-piece": "curve", ontoggle: () => this.drawCurve() },
      html("summary", { text: "Every cutoff, as a chart" }),
      this.curve.element,
    );
    this.how = html("p", { class: "explains", "data-piece": "how" });
    this.notes = new Notes();
    this.offer = button("", () => send("change", { ...this.now.offer.arguments }));
    set(this.offer, { "data-piece": "offer" });
    const words = [this.how, this.notes.element, this.offer, this.fold];
    this.details = html("div", { class: "cut-details" }, ...words);
  }

  /**
   * `behind` is true while Python's notes still speak of an earlier cut.
   * @param {TreeScene & Common} scene
   */
  draw(scene, { cuts, value, depth, level, count, behind }) {
    const { criterion } = scene;
    const byCount = criterion === "maxclust";
    this.setting = byCount ? "maxclust" : "cutoff";
    set(this.choices[0].parentElement, { hidden: scene.hide.includes("criterion") });
    const limits = { least: cuts.step, most: cuts.most, step: cuts.step, whole: byCount };
    this.cutoff.draw(
      byCount ? "N" : "Cutoff",
      value,
      byCount ? { ...limits, keysUpTo: cuts.curve.length + 1, typedUpTo: 1e6 } : limits,
    );
    // A large tree comes with one depth's cuts, so the picture can lag behind this slider.
    this.depth.draw("Depth", settingsAhead().depth ?? depth, DEPTHS);
    set(this.depth.element, { hidden: criterion !== "inconsistent" });
    const hasDepth = criterion === "inconsistent" && (scene.pieces?.includes("depth") ?? true);
    set(this.controls, { "data-two-sliders": hasDepth });
    set(this.count, { text: numeral(count), "data-count": count });
    set(this.noun, { text: count === 1 ? "cluster" : "clusters" });
    announce("step", this.count.textContent, this.noun.textContent);

    this.now = { cuts, criterion, at: level ?? value, count, offer: scene.offer };
    this.drawCurve();
    set(this.how, { text: scene.how });
    const [notes, { ties }] = [behind ? [] : scene.notes, scene.tree];
    if (scene.tie_matters && !behind) this.notes.draw([...notes, ...ties]);
    else this.notes.draw(notes, ties);
    set(this.offer, { text: scene.offer?.label, hidden: behind || !scene.offer });
  }

  /** A way to cut shows as pressed at once, before its tree arrives. */
  drawChoice(criterion) {
    Object.keys(CRITERIA).forEach((name, index) => {
      set(this.choices[index], { "aria-pressed": String(name === criterion) });
    });
  }

  drawCurve() {
    if (!this.fold.open) return;
    const { cuts, criterion, at, count } = this.now;
    if (cuts !== this.cuts) this.drawStairs(cuts, criterion);
    this.curve.mark(at, count);
  }

  drawStairs(cuts, criterion) {
    this.cuts = cuts;
    const { curve } = cuts;
    const high = criterion === "maxclust" ? curve.at(-1) * 1.08 || 1 : cuts.most;
    const points = [];
    let count = curve.length + 1;
    for (const cutoff of curve) {
      // Steps far narrower than a pixel would only slow each frame down.
      if (cutoff > (points.at(-1)?.[0] ?? 0) + high / 2000) points.push([cutoff, count]);
      count -= 1;
    }
    const stairs = [...points, [high, 1]].flatMap(([to, height], index) => [
      [points[index - 1]?.[0] ?? 0, height],
      [to, height],
    ]);
    const log = curve.length > 30;
    this.curve.draw({
      x: {
        title: criterion === "inconsistent" ? "cutoff (coefficient)" : "cutoff (height)",
        low: 0,
        high,
      },
      y: { low: log ? 0.8 : 0, high: curve.length + 1, whole: true, log },
      series: [{ style: "stairs", points: stairs }],
    });
  }
}
