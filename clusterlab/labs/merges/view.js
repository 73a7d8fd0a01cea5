// @ts-nocheck
// The Merges page: the board, the growing tree and the table of distances, all linked.

import { FoldedTable } from "../../controls/folded_table.js";
import { Notes } from "../../controls/notes.js";
import { Prediction } from "../../controls/prediction.js";
import { Stepper } from "../../controls/stepper.js";
import { textCell } from "../../controls/table.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { cutInto, membersOf } from "../../drawing/dendrogram/cut.js";
import { Dendrogram } from "../../drawing/dendrogram/dendrogram.js";
import { announce } from "../../live/announce.js";
import { isPending, send, settingsAhead } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";
import { DistanceTable } from "./distance_table.js";

export default class MergesView {
  constructor() {
    this.board = new Board({
      measures: true,
      onTap: () => !this.allows("measure"),
      onPoint: (index) => this.point(index),
    });
    this.dendrogram = new Dendrogram({
      picking: "flip a link",
      onPoint: (node) => this.point(node),
      onPick: (node) => this.flip(node),
    });
    this.stepper = new Stepper("step_merges");
    const { stepper } = this;
    this.title = html("h3");
    const transport = html(
      "div",
      { class: "transport" },
      stepper.button("back", "Back", { "data-piece": "back" }),
      stepper.button("next", "Next merge", { class: "primary", "data-piece": "next" }),
      set(stepper.playButton, { "data-piece": "play" }),
      stepper.button("end", "End", { "data-piece": "end" }),
      stepper.button("reset", "Reset", { "data-piece": "reset" }),
    );
    this.sentence = html("p", { class: "sentence" });
    this.heading = html("h3");
    this.rule = html("p", { "data-piece": "rule" });
    this.arithmetic = html("p", { class: "arithmetic" });
    this.notes = new Notes();
    this.table = new DistanceTable({
      onPick: (places) => this.pick(places),
      onPoint: (places) => this.point(...places.map((place) => this.frame.tops[place - 1])),
    });
    this.merged = new FoldedTable("The tree as a table");
    this.prediction = new Prediction();
    this.problem = new Problem();
    this.advice = html("span", { class: "hint" });
    const { prediction } = this;
    const said = [prediction.verdict, prediction.prompt, this.sentence];
    const story = html("div", { class: "story", "data-piece": "story" }, ...said);
    this.element = html(
      "div",
      { class: "lab merges" },
      html("div", { class: "merge-bar" }, transport, story),
      set(this.board.element, { "data-piece": "board" }),
      this.problem.element,
      html(
        "section",
        { class: "branches", "data-piece": "tree" },
        html("div", { class: "toolbar", "data-piece": "advice" }, this.title, this.advice),
        this.dendrogram.element,
      ),
      html(
        "section",
        { class: "working" },
        set(this.table.element, { "data-piece": "table" }),
        html(
          "div",
          { class: "worked", "data-piece": "arithmetic" },
          this.heading,
          this.rule,
          this.arithmetic,
          prediction.arithmetic,
        ),
        set(prediction.notes, { "data-piece": "notes" }),
        this.notes.element,
        set(this.merged.element, { "data-piece": "links" }),
      ),
    );
  }

  /** @param {MergesScene & Common} scene */
  draw(scene) {
    this.scene = scene;
    set(this.element, { "data-stuck": Boolean(scene.problem) });
    this.problem.drawBeside(scene);
    if (scene.problem) {
      this.frame = null;
      this.stepper.pause();
      this.board.draw(scene, { marks: [] }, { message: scene.problem });
      return;
    }
    this.prediction.draw(scene.prediction);
    const frame = this.stepper.frameOf(scene);
    const stepping = frame !== scene.frames[scene.position];
    const entry = stepping ? null : scene.entry;
    // A distance that the student has selected takes the place of the next merge's.
    const working = entry ?? (scene.measure && !stepping ? null : frame.working);
    if (frame === this.frame && working === this.working) return this.board.draw(scene, this.paint);
    const made = scene.tree.order.length - frame.tops.length;
    if (made !== this.made) this.joining = made === this.made + 1 ? frame.newest : null;
    Object.assign(this, { frame, working, made, cut: cutInto(scene.tree, frame.tops) });
    this.paint = { lookOf: this.cut.lookOf, marks: [frame.hulls, ...(working?.marks ?? [])] };
    this.board.draw(scene, this.paint);
    set(this.title, { text: frame.title });
    set(this.advice, { text: scene.advice, hidden: !made });
    set(this.sentence, { text: frame.sentence, hidden: !frame.sentence });
    announce("step", frame.sentence);
    announce("entry", entry?.heading, entry?.arithmetic);
    set(this.heading, { text: working?.heading, hidden: !working?.heading });
    set(this.rule, { text: working?.rule, hidden: !working?.rule });
    set(setFormula(this.arithmetic, working?.arithmetic), { hidden: !working });
    if (frame.tie_matters) this.notes.draw([...frame.ties, ...frame.notes]);
    else this.notes.draw(frame.notes, frame.ties);
    this.table.draw(frame.table, working?.places, frame.tied, this.prediction.asking);
    this.merged.draw(made > 0 && (() => linksOf(frame.layout)));
    this.point();
  }

  /** Light a node in all three views; `also` is a second cluster, from a cell of the table. */
  point(node = null, also = null) {
    const { frame, cut, scene, joining } = this;
    if (!frame) return;
    const { tree } = scene;
    const selected = this.working === frame.working ? frame.planned : null;
    const pointed = node !== null && node < tree.sizes.length ? node : null;
    this.dendrogram.draw({
      tree,
      layout: frame.layout,
      cut,
      level: null,
      fails: () => false,
      lit: selected === null ? [] : [selected],
      selected,
      planned: frame.planned,
      joining,
      pointed,
      heights: this.allows("heights"),
      glides: !this.board.gestures.current,
      plain: true,
    });
    const members = [pointed, also]
      .filter((one) => one !== null)
      .flatMap((one) => [...membersOf(tree, one)]);
    this.board.plot.light(members.length ? new Set(members) : null);
    this.table.light(new Set(members.map((point) => cut.labels[point] - 1)));
  }

  /** A distance in the table is the student's prediction, or else one to work out. */
  pick(places) {
    if (!this.prediction.asking) {
      const again = `${places}` === `${this.scene.entry?.places}`;
      send("change", { entry: again ? [] : places, measure: [] });
    } else if (!isPending("predict_merge")) {
      // A second click would otherwise answer the next table, which nobody has seen yet.
      send("predict_merge", { places });
    }
  }

  /** A lesson's step names what the student can do in it. */
  allows(piece) {
    return this.scene.pieces?.includes(piece) ?? true;
  }

  flip(node) {
    if (node === null || node < this.scene.tree.order.length || !this.allows("flip")) return;
    const flips = new Set(settingsAhead().flips ?? this.scene.flips);
    if (!flips.delete(node + 1)) flips.add(node + 1);
    send("change", { flips: [...flips] });
  }

  stop() {
    this.stepper.pause();
    this.board.stop();
  }
}

/** The links that the dendrogram shows, as a table. */
function linksOf({ nodes }) {
  const links = nodes.filter(({ children }) => children);
  const name = (node) =>
    `${links.some((link) => link.node === node) ? "link" : "point"} ${node + 1}`;
  return {
    caption: "The links in the picture",
    head: ["link", "joins", "height"].map((text) => textCell(text)),
    rows: links.map(({ node, children, label }) =>
      [node + 1, children.map(name).join(" and "), label].map((text) => textCell(text)),
    ),
  };
}
