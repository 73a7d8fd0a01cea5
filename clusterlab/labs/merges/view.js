// @ts-nocheck
// The Merges page: the board, the growing tree and the table of distances, all linked.

import { FoldedTable } from "../../controls/folded_table.js";
import { Prediction } from "../../controls/prediction.js";
import { Roving } from "../../controls/roving.js";
import { Stepper } from "../../controls/stepper.js";
import { Table, textCell } from "../../controls/table.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { cutInto, membersOf } from "../../drawing/dendrogram/cut.js";
import { Dendrogram } from "../../drawing/dendrogram/dendrogram.js";
import { announce } from "../../live/announce.js";
import { pending, send, settingsAhead } from "../../live/channel.js";
import { html, redraw, set } from "../../live/dom.js";

export default class MergesView {
  constructor() {
    this.board = new Board({ onPoint: (index) => this.point(index) });
    this.dendrogram = new Dendrogram({
      picking: "flip a link",
      onPoint: (node) => this.point(node),
      onPick: (node) => this.flip(node),
    });
    this.stepper = new Stepper("step_merges");
    const { stepper } = this;
    const transport = html(
      "div",
      { class: "transport" },
      stepper.button("back", "Back"),
      stepper.button("next", "Next merge", { class: "primary" }),
      stepper.playButton,
      stepper.button("end", "End"),
      stepper.button("reset", "Reset"),
    );
    this.title = html("h3");
    this.sentence = html("p", { class: "sentence" });
    this.rule = html("p", { class: "hint" });
    this.arithmetic = html("p", { class: "arithmetic" });
    this.notes = html("ul", { class: "notes" });
    this.table = new Table();
    this.table.element.onpointermove = ({ target }) => this.pointInTable(target.closest("td, th"));
    this.table.element.onpointerleave = () => this.point(null);
    this.table.element.onclick = ({ target }) => {
      const pair = target.closest("td.choice");
      // A second click would otherwise answer the next table, which nobody has seen yet.
      if (!pair || pending().some(({ name }) => name === "predict_merge")) return;
      send("predict_merge", { places: [pair.parentElement.rowIndex, pair.cellIndex + 1] });
    };
    set(this.table.element, { onfocusin: ({ target }) => this.pointInTable(target.closest("td")) });
    this.choices = new Roving(this.table.element, "Arrows: go to a pair · Enter: predict it");
    this.merged = new FoldedTable("The tree as a table");
    this.prediction = new Prediction();
    this.problem = new Problem();
    this.advice = html("span", { class: "hint" });
    const story = html(
      "div",
      { class: "story" },
      this.prediction.verdict,
      this.prediction.arithmetic,
      this.prediction.notes,
      this.prediction.prompt,
      this.sentence,
      this.rule,
      this.arithmetic,
      this.notes,
    );
    this.element = html(
      "div",
      { class: "lab merges" },
      transport,
      this.board.element,
      this.problem.element,
      html(
        "section",
        { class: "branches" },
        html("div", { class: "toolbar" }, this.title, this.advice),
        this.dendrogram.element,
      ),
      html(
        "section",
        { class: "working" },
        story,
        this.table.element,
        this.choices.reminder,
        this.merged.element,
      ),
    );
  }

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
    if (frame === this.frame) return this.board.draw(scene, this.paint);
    this.frame = frame;
    this.cut = cutInto(scene.tree, frame.tops);
    this.paint = { lookOf: this.cut.lookOf, marks: frame.marks };
    this.board.draw(scene, this.paint);
    set(this.title, { text: frame.title });
    set(this.advice, { text: scene.advice });
    set(this.sentence, { text: frame.sentence });
    announce("step", frame.sentence);
    set(this.rule, { text: scene.rule, hidden: !frame.table });
    set(this.arithmetic, { text: frame.arithmetic });
    redraw(this.notes, "li", frame.notes, (text) => ({ text }));
    this.table.draw(frame.table);
    this.choices.refresh();
    this.merged.draw(
      frame.layout.nodes.some(({ children }) => children) && (() => linksOf(frame.layout)),
    );
    this.table.reveal(".farthest");
    this.point(null);
  }

  /** Light a node in all three views; `also` is a second cluster, from a cell of the table. */
  point(node, also = null) {
    const { frame, cut, scene } = this;
    if (!frame) return;
    const { tree } = scene;
    const lit = frame.planned === null ? [] : [frame.planned];
    const pointed = node !== null && node < tree.sizes.length ? node : null;
    this.dendrogram.draw({
      tree,
      layout: frame.layout,
      cut,
      level: null,
      fails: () => false,
      lit,
      selected: frame.planned,
      pointed,
      plain: true,
    });
    const members = [pointed, also]
      .filter((one) => one !== null)
      .flatMap((one) => [...membersOf(tree, one)]);
    this.board.plot.light(members.length ? new Set(members) : null);
    this.table.light(new Set(members.map((point) => cut.labels[point] - 1)));
  }

  pointInTable(cell) {
    if (!cell) return;
    const { tops } = this.frame;
    const [row, column] = [
      tops[cell.parentElement.rowIndex - 1],
      cell.cellIndex && tops[cell.cellIndex],
    ];
    const clusters = [row, cell.cellIndex ? column : undefined].filter((top) => top !== undefined);
    this.point(clusters[0] ?? null, clusters[1] ?? null);
  }

  flip(node) {
    if (node === null || node < this.scene.tree.order.length) return;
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
