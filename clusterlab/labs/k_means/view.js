// The k-means page: the board with its centres, the buttons that step, and the working.

import { Prediction } from "../../controls/prediction.js";
import { Stepper } from "../../controls/stepper.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { Chart } from "../../drawing/chart.js";
import { announce } from "../../live/announce.js";
import { pending, send } from "../../live/channel.js";
import { button, html, pointerIn, redraw, set } from "../../live/dom.js";
import { Profiles } from "../../profiles/profiles.js";
import { Centres } from "./centres.js";
import { Answer, OtherStarts } from "./panels.js";

/** @type {[KMeansScene["origin"], string][]} */
const ORIGINS = [
  ["hubs", "Hubs"],
  ["random", "Random"],
  ["placed", "Place my own"],
];
const piece = (name) => ({ "data-piece": name });

export default class KMeansView {
  stepper = new Stepper("step_centres", { pace: 900 });
  profiles = new Profiles();
  prediction = new Prediction();
  answer = new Answer();
  otherStarts = new OtherStarts();
  problem = new Problem();
  centres = new Centres({ onTap: (index) => this.tap(index), onMove: () => this.stepper.pause() });
  board = new Board({ marks: { centres: this.centres.mark } });
  // It lies over the board while a tap means a place, so that no point can take the tap.
  target = html("button", { type: "button", class: "target", onclick: (at) => this.aim(at) });
  next = this.stepper.button("next", "", { class: "primary", ...piece("next") });
  origins = ORIGINS.map(([origin, text]) =>
    button(text, () => {
      this.stepper.pause();
      send("start_centres", { origin });
    }),
  );
  sentence = html("p", { class: "sentence", ...piece("story") });
  arithmetic = html("div", { class: "mean", ...piece("mean") });
  notes = html("ul", { class: "notes", ...piece("story") });
  rules = html("ol", { class: "rules", "aria-label": "The rules", ...piece("rules") });
  within = html("strong");
  aboutWithin = html("span", { class: "note" });
  chart = new Chart("Sum of squares", this.within, this.aboutWithin);
  /** @type {KMeansScene & Common} */
  scene = null;
  /** @type {labs.k_means.scene.Frame} */
  frame = null;
  placing = false;

  constructor() {
    const { stepper, board, prediction } = this;
    board.plot.element.append(this.target);
    board.legend.append(this.profiles.legend);
    this.centres.attach(board);
    set(this.chart.element, piece("chart"));
    const transport = html(
      "div",
      { class: "transport" },
      stepper.button("back", "Back", piece("back")),
      this.next,
      set(stepper.playButton, piece("play")),
      stepper.button("end", "To the end", piece("end")),
      stepper.button("reset", "Reset", piece("reset")),
    );
    const starts = html(
      "div",
      { class: "starts", role: "group", "aria-label": "Start from", ...piece("starts") },
      html("span", { text: "Start from" }),
      html("div", { class: "group" }, ...this.origins),
    );
    const question = html("div", { class: "ask" }, prediction.prompt, this.answer.element);
    const lines = [this.sentence, this.arithmetic, this.notes];
    const story = html("div", { class: "story" }, ...lines, question, prediction.verdict);
    this.figures = html("div", { class: "outcome" }, this.chart.element, this.otherStarts.element);
    const working = html("section", { class: "working" }, this.rules, story, this.figures);
    const parts = [starts, transport, board.element, working, this.problem.element];
    this.element = html("div", { class: "lab k-means" }, ...parts, this.profiles.element);
  }

  /** @param {KMeansScene & Common} scene */
  draw(scene) {
    /** @type {labs.k_means.scene.Frame} */
    const frame = this.stepper.frameOf(scene);
    const { labels, centres, marks } = frame;
    const { asked } = scene;
    // A tap just after "Place my own" must place a centre, and not add a point.
    const chosen = pending().findLast(({ name }) => name === "start_centres")?.arguments.origin;
    const placing = chosen ? chosen === "placed" : scene.placing;
    this.placing = placing;
    this.scene = scene;
    set(this.element, { "data-stuck": Boolean(scene.problem), "data-asking": Boolean(asked) });
    this.problem.drawBeside(scene);
    this.prediction.draw(scene.prediction);
    this.answer.draw(scene, frame);
    this.otherStarts.draw(scene, !("next" in frame.moves));
    ORIGINS.forEach(([origin], index) => {
      set(this.origins[index], { "aria-pressed": String(origin === (chosen ?? scene.origin)) });
    });
    const lastPlaced = !placing && this.target.matches(":focus-visible");
    set(this.target, {
      hidden: !placing && asked?.centre == null,
      tabindex: placing ? 0 : -1,
      "aria-label": placing ? "Place the next centre in the middle of the board" : "The board",
      "data-over": !scene.placing,
    });

    this.centres.show(frame, (scene.centre ?? 0) - 1);
    const lookOf = (index) => (labels ? centres[labels[index] - 1].look : null);
    this.profiles.draw(scene, { labels, lookOf });
    const paint = {
      labels,
      lookOf,
      names: this.profiles.names,
      marks: [...marks, { kind: "centres" }],
      eases: !this.centres.drag && !this.centres.glide,
    };
    this.board.draw(scene, paint, { message: scene.problem, note: scene.note });
    if (lastPlaced) /** @type {HTMLElement} */ (this.centres.handles.lastChild)?.focus();
    this.board.plot.light(this.profiles.lit);
    if (asked?.point != null) this.board.plot.pointAt([asked.point]);
    set(this.aboutWithin, { text: scene.about_within });
    if (frame !== this.frame) this.drawWorking(frame, scene.rules);
    this.frame = frame;
  }

  /** @param {labs.k_means.scene.Frame} frame @param {string[]} rules */
  drawWorking({ story, button, withins, within }, rules) {
    set(this.element, { "data-step": withins.length });
    set(this.next, { text: button });
    set(this.sentence, { text: story.sentence });
    if (!this.scene.problem && !this.centres.drag) {
      announce("step", story.sentence, ...story.notes, within && `Sum of squares: ${within}.`);
    }
    redraw(this.arithmetic, "p", story.arithmetic, (text) => ({ text }));
    redraw(this.notes, "li", story.notes, (text) => ({ text }));
    redraw(this.rules, "li", rules, (text, index) => ({
      text,
      "aria-current": index + 1 === story.rule && "step",
    }));
    set(this.figures, { hidden: !withins.length && !this.scene.other_starts });
    set(this.chart.element, { hidden: !withins.length });
    set(this.within, { text: within });
    const points = withins.map((value, index) => [index + 1, value]);
    this.chart.draw({
      x: { title: "step", low: 0.5, high: Math.max(withins.length, 6) + 0.5, whole: true },
      y: { low: 0, high: 1.08 * (withins[0] || 1) },
      series: [{ style: "within", dots: points.length <= 40, points }],
    });
  }

  /** @param {number} index of a centre */
  tap(index) {
    if (this.scene.asked?.point != null) send("predict_centre", { centre: index + 1 });
    else send("change", { centre: index + 1 });
  }

  /** A key has no place of its own, so it means the middle, from where the arrows go on. */
  aim(event) {
    const { svg, view } = this.board.plot;
    const { left, right, top, bottom } = view.area;
    const placed = this.frame.centres.length + pending().length;
    const middle = [(left + right) / 2 + 30 * (placed % 5), (top + bottom) / 2];
    const at = this.centres.placeAt(event.detail ? pointerIn(svg, event) : middle);
    send(this.placing ? "place_centre" : "predict_mean", { at });
  }

  stop() {
    this.stepper.pause();
    this.centres.letGo();
    this.board.stop();
  }
}
