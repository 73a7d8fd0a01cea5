// @ts-nocheck
// The Tree page: the board and the dendrogram, linked both ways, beside the cut's controls.

import { Table } from "../../controls/table.js";
import { numeral, roundTo } from "../../drawing/axes.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { cutAt, membersOf } from "../../drawing/dendrogram/cut.js";
import { Dendrogram } from "../../drawing/dendrogram/dendrogram.js";
import { setSwatch, swatch } from "../../drawing/looks.js";
import { rowsOf, Scatter } from "../../drawing/scatter.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, clamp, html, redraw, set } from "../../live/dom.js";
import { adjust, CutPanel } from "./cut_panel.js";
import { LinkCard } from "./link_card.js";

const MOST_IN_LEGEND = 12;

export default class TreeView {
  pointed = null;

  constructor() {
    this.board = new Board({
      onPoint: (index) => this.point(index),
      // A suggested cutoff would wander with the point, so it is fixed where it stands.
      onDragStart: () =>
        this.scene.suggested && send("change", { cutoff: this.value }, { live: true }),
    });
    this.legendTitle = html("span", { text: "Cluster" });
    this.entries = html("div", { class: "entries" });
    this.more = html("span");
    this.board.legend.append(this.legendTitle, this.entries, this.more);
    this.dendrogram = new Dendrogram({
      picking: "show a link’s working, or open a triangle",
      onPoint: (node) => this.point(node),
      onPick: (node) => this.pick(node),
      onOpen: (node) => send("change", { branch: node + 1 }),
      onLevel: (height, live) => this.moveLevel(height, live),
    });
    this.up = button("Up", () => send("change", { branch: this.scene.dendrogram.above }));
    this.whole = button("Whole tree", () => send("change", { branch: null }));
    this.hint = html("span", { class: "hint" });
    // These buttons can hide once pressed, so a keyboard's focus goes back to the tree.
    const onclick = ({ detail }) => detail === 0 && this.dendrogram.svg.focus();
    const heading = html("div", { class: "toolbar", onclick }, this.hint, this.up, this.whole);
    this.panel = new CutPanel();
    this.card = new LinkCard();
    set(this.card.element, { onclick });

    this.problem = new Problem();
    this.call = html("code");
    this.checks = new Table();
    this.example = html("section", { class: "card example" }, this.checks.element, this.call);
    this.classPlot = new Scatter("The points, coloured by their known classes");
    this.classLegend = html("div", { class: "legend" });
    this.crossTable = new Table();
    this.classes = html(
      "section",
      { class: "classes" },
      html(
        "div",
        {},
        html("h3", { text: "Known classes" }),
        this.classPlot.element,
        this.classLegend,
      ),
      this.crossTable.element,
    );
    this.element = html(
      "div",
      { class: "lab tree" },
      html("div", { class: "side" }, this.panel.controls, this.panel.details),
      this.problem.element,
      this.board.element,
      html("section", { class: "branches" }, heading, this.dendrogram.element),
      html("div", { class: "cards" }, this.card.element, this.example),
      this.classes,
    );
  }

  draw(scene) {
    this.scene = scene;
    set(this.element, { "data-stuck": Boolean(scene.problem) });
    this.problem.drawBeside(scene);
    if (scene.problem) {
      this.cut = null;
      this.board.plot.light(null);
      this.board.draw(scene, { marks: [] }, { message: scene.problem });
      this.drawLegend([]);
      return;
    }
    const { tree, criterion } = scene;
    const ahead = settingsAhead();
    const switching = (ahead.criterion ?? criterion) !== criterion;
    const value = (!switching && (ahead.cutoff ?? ahead.maxclust)) || scene.value;
    const depth = ahead.depth in tree.cuts ? ahead.depth : scene.depth;
    const cuts = tree.cuts[depth];
    const same = this.cut && scene === this.drawn && value === this.value && depth === this.depth;
    const cut = same ? this.cut : cutAt(tree, cuts, value, this.cut);
    const count = cut.tops.length;
    const level = { distance: value, maxclust: tree.levels?.[count - 1], inconsistent: null }[
      criterion
    ];
    const behind = value !== scene.value || depth !== scene.depth;
    if (cut !== this.cut) this.paint = { labels: cut.labels, lookOf: cut.lookOf, marks: [] };
    else if (value !== this.value) this.board.plot.keepSweeping();
    Object.assign(this, { value, depth, cuts, cut, level });

    this.board.draw(scene, this.paint);
    if (same) return; // only a point has moved
    this.drawn = scene;
    this.drawLegend(cut.tops);
    this.panel.draw(scene, { cuts, value, depth, level, count, behind });
    this.drawBranches();
    this.drawClasses(scene, behind);
    set(this.example, { hidden: !scene.example || behind });
    set(this.call, { text: scene.example?.call });
    this.checks.draw(scene.example?.table);
  }

  drawBranches() {
    const { scene, cut, cuts, value, level } = this;
    const { tree, dendrogram: layout, link } = scene;
    const points = tree.order.length;
    const story = link?.stories[this.depth];
    if (this.pointed >= tree.sizes.length) this.pointed = null;
    this.dendrogram.draw({
      tree,
      layout,
      cut,
      level,
      levelName: scene.criterion === "maxclust" ? `at most ${value}` : null,
      fails: (node) => level === null && value <= cuts.fails_up_to[node - points],
      lit: story?.lit ?? [],
      selected: link?.node,
      pointed: this.pointed,
    });
    const branch = this.pointed >= points ? this.pointed : (link?.node ?? null);
    if (branch !== this.branch || tree !== this.branchTree) {
      Object.assign(this, { branch, branchTree: tree });
      const members = branch === null ? null : new Set(membersOf(tree, branch));
      for (const plot of [this.board.plot, this.classPlot]) plot.light(members);
    }
    this.card.draw(
      link?.node,
      story,
      value,
      layout.folded && link?.node !== layout.nodes.at(-1).node,
    );
    for (const control of [this.up, this.whole]) set(control, { hidden: !layout.opened });
    set(this.hint, { text: scene.advice[layout.folded ? "folded" : "whole"] });
  }

  drawLegend(tops) {
    const { tree } = this.scene;
    const shown = tops.slice(0, tops.length > MOST_IN_LEGEND ? 9 : MOST_IN_LEGEND);
    const more = tops.length - shown.length;
    set(this.more, { text: more ? `+${numeral(more)}` : "" });
    const key = shown.map((top) => tree.looks[top]).join();
    if (key === this.legendKey) return;
    this.legendKey = key;
    set(this.legendTitle, { hidden: !tops.length });
    redraw(this.entries, "span", shown, () => ({}));
    [...this.entries.children].forEach((entry, index) => {
      if (!entry.firstChild) entry.append(swatch(null), `${index + 1}`);
      setSwatch(entry.firstChild, tree.looks[shown[index]]);
    });
  }

  drawClasses({ board, classes, cross_table: crossTable }, behind) {
    set(this.classes, { hidden: !classes });
    if (!classes) return;
    this.crossTable.draw(crossTable);
    set(this.crossTable.element, { "aria-busy": String(behind) });
    if (board === this.classPlot.board && classes === this.shownClasses) return;
    this.shownClasses = classes;
    this.classPlot.paint = {
      labels: Array.from(classes.looks, (look) => look + 1),
      names: Object.fromEntries(classes.legend.map(({ text, look }) => [look + 1, text])),
      lookOf: (point) => classes.looks[point],
      marks: [],
    };
    this.classPlot.show(board, rowsOf(board));
    const entries = classes.legend.map(({ text, look }) => html("span", {}, swatch(look), text));
    this.classLegend.replaceChildren(...entries);
  }

  /** A node is under the pointer, on either side. Points are nodes too. */
  point(node) {
    if (node === this.pointed || !this.cut) return;
    this.pointed = node;
    this.drawBranches();
    const isPoint = node !== null && node < this.cut.labels.length;
    this.board.hovered = isPoint ? node : null;
    this.board.drawStatus();
  }

  pick(node) {
    const { link } = this.scene;
    if (node !== null && node < this.cut.labels.length) this.board.tap(node);
    else if (node !== null && node !== link?.node) send("change", { link: node + 1 });
    else if (link) send("change", { link: null });
  }

  moveLevel(height, live) {
    const { step, most, curve } = this.cuts;
    let value = this.value;
    if (height !== null && this.scene.criterion === "maxclust") {
      value = 1 + curve.filter((peak) => peak >= height).length;
    } else if (height !== null) {
      // An opened branch has a finer scale than the slider.
      const fine = Math.min(step, 10 ** Math.floor(Math.log10(this.dendrogram.ceiling / 100)));
      value = clamp(roundTo(height, fine), fine, most);
    }
    adjust({ [this.panel.setting]: value }, live);
  }

  stop() {
    this.board.stop();
  }
}
