// The Density page: the board with its circles, beside ε, the kinds of point and the steps.

import { Notes } from "../../controls/notes.js";
import { Slider } from "../../controls/slider.js";
import { Stepper } from "../../controls/stepper.js";
import { numeral } from "../../drawing/axes.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { swatch } from "../../drawing/looks.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";
import { Profiles } from "../../profiles/profiles.js";
import { EpsCurve } from "./curve.js";
import { FORMS, kindOf, OWN_MARKS, paintOf } from "./paint.js";
import { clustersAt } from "./ranges.js";

const KINDS = { core: "Core", border: "Border", noise: "Noise" };
const MOST_ON_SLIDER = 20;

const typed = (name) => (text) => send("type_setting", { name, text });

export default class DensityView {
  stepper = new Stepper("grow", { pace: 700 });
  problem = new Problem();
  notes = new Notes();
  profiles = new Profiles();
  /** @type {Clustering | null} */
  clustering = null;
  selected = null;
  paint = null;
  drawn = [];
  /** @type {readonly string[] | null} */
  pieces = null;
  shows = (piece) => this.pieces?.includes(piece) ?? true;

  constructor() {
    this.board = new Board({
      marks: OWN_MARKS,
      onPoint: () => this.select(this.board.selected),
      // A suggested ε would wander with the point, so it is fixed where it stands.
      onDragStart: () =>
        this.clustering?.suggested && send("change", { eps: this.eps.value }, { live: true }),
    });
    // While the browser holds the clusters for every ε, Python need not hear until a pause.
    const slide = (eps, live) =>
      send("change", { eps }, { live, lazy: live && Boolean(this.clustering?.ranges) });
    this.eps = new Slider(slide, typed("eps"));
    this.least = new Slider(
      (min_points, live) => send("change", { eps: this.eps.value, min_points }, { live }),
      typed("min_points"),
    );
    set(this.eps.element, { "data-piece": "eps" });
    set(this.least.element, { "data-piece": "min_points" });
    this.curve = new EpsCurve(slide);

    this.count = html("strong");
    this.noun = html("span");
    this.kinds = Object.entries(KINDS).map(([kind, name]) => {
      const [rule, count] = [html("span", { class: "rule" }), html("b", { "data-kind": kind })];
      const key = [swatch(0, FORMS[kind]), count, ` ${name.toLowerCase()}`];
      return { kind, rule, count, element: html("li", {}, html("span", {}, ...key), rule) };
    });
    this.sentence = html("p", { class: "sentence" });
    this.invitation = html("p", { class: "hint", "data-piece": "status" });
    const { stepper } = this;
    this.next = stepper.button("next", "", { class: "primary" });
    this.transport = html(
      "div",
      { class: "transport", "data-piece": "grow" },
      this.next,
      stepper.button("back", "Back", { "data-spare": true, "data-piece": "back" }),
      stepper.playButton,
      stepper.button("finish", "Finish"),
    );
    const side = html(
      "section",
      { class: "side" },
      this.eps.element,
      this.least.element,
      html("p", { class: "count", "data-piece": "count" }, this.count, " ", this.noun),
      html("ul", { class: "kinds", "data-piece": "kinds" }, ...this.kinds.map((k) => k.element)),
      this.transport,
      html("div", { class: "story", "data-piece": "story" }, this.sentence, this.invitation),
      this.notes.element,
      this.curve.element,
    );
    const parts = [this.problem.element, this.board.element, side, this.profiles.element];
    this.board.legend.append(this.profiles.legend);
    this.element = html("div", { class: "lab density" }, ...parts);
  }

  select(index) {
    if (index === this.selected || !this.clustering) return;
    if (!this.shows("select")) return this.board.select(this.selected);
    this.selected = index;
    this.stepper.pause();
    send("change", index === null ? { point: null } : { point: index + 1, grown: null });
  }

  /** @param {DensityScene & Common} scene */
  draw(scene) {
    const { clustering } = scene;
    [this.clustering, this.pieces] = [clustering, scene.pieces];
    set(this.element, { "data-stuck": !clustering });
    this.problem.drawBeside(scene);
    if (!clustering) {
      this.profiles.draw(scene, {});
      this.board.plot.light(null);
      this.board.draw(scene, { marks: [] }, { message: scene.problem });
      return;
    }

    const ahead = settingsAhead();
    const eps = ahead.eps ?? clustering.eps;
    const least = ahead.min_points ?? clustering.min_points;
    const slid = eps !== clustering.eps;
    const frame = this.stepper.frameOf(clustering);
    const step = slid || ahead.point || !clustering.growth ? null : frame.step;
    if (!step) this.stepper.pause(); // or Play would begin again at the end
    const chosen = "point" in ahead ? ahead.point && ahead.point - 1 : clustering.selected?.index;
    const selected = step ? null : (chosen ?? null);

    const state = [clustering, eps, step, selected, `${this.pieces}`];
    if (state.some((value, index) => value !== this.drawn[index])) {
      this.drawn = state;
      const { ranges, found } = clustering;
      this.found = slid && ranges ? clustersAt(ranges, eps) : found;
      this.paint = paintOf(clustering, this.found, { eps, step, selected, shows: this.shows });
      this.drawCounts(clustering, step);
    }
    this.selected = selected;
    this.profiles.draw(scene, this.paint);
    const { names, lit } = this.profiles;
    if (names !== this.paint.names) this.paint = { ...this.paint, names };
    this.board.draw(scene, this.paint, { note: clustering.about_picture, asking: true });
    this.board.plot.light(lit);
    if (this.board.selected !== selected) this.board.select(selected);

    const most = clustering.most_min_points;
    this.eps.draw("Radius ε", eps, { ...clustering.limits, typedUpTo: 1e150 });
    const counts = { least: 1, most: MOST_ON_SLIDER, step: 1, whole: true, typedUpTo: most };
    this.least.draw("Least points", least, counts);
    this.curve.draw(clustering, eps, scene.pieces);

    // Python's words speak of the ε, and the point, that it last heard of.
    const behind = slid || selected !== (step ? null : (clustering.selected?.index ?? null));
    set(this.element, { "data-behind": behind, "data-growing": Boolean(step) });
    set(this.element, { "data-counting": selected !== null });
    set(this.next, { text: step ? "Next step" : "Grow the clusters" });
    set(this.sentence, { text: frame.sentence });
    set(this.invitation, { text: step ? "" : clustering.invitation });
    this.notes.draw(step ? [] : clustering.notes);
    if (!behind && this.shows("clusters"))
      announce("step", `${this.count.textContent} ${this.noun.textContent}.`, frame.sentence);
  }

  /** @param {Clustering} clustering */
  drawCounts({ rules }, step) {
    const labels = this.paint.labels ?? [];
    const counts = { core: 0, border: 0, noise: 0 };
    let clusters = 0;
    labels.forEach((label, point) => {
      if (label || !step) counts[kindOf(this.found, point)] += 1;
      clusters = Math.max(clusters, label);
    });
    set(this.count, { text: numeral(clusters), "data-count": clusters });
    set(this.noun, { text: `${clusters === 1 ? "cluster" : "clusters"}${step ? " so far" : ""}` });
    for (const { kind, rule, count } of this.kinds) {
      set(rule, { text: rules[kind] });
      set(count, { text: step && kind === "noise" ? "?" : numeral(counts[kind]) });
    }
  }

  stop() {
    this.stepper.pause();
    this.board.stop();
  }
}
