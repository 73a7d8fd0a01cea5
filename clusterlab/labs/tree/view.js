// @ts-nocheck
// The Tree page: the board and the dendrogram, linked both ways, beside the cut's controls.

import { Table } from "../../controls/table.js";
import { roundTo } from "../../drawing/axes.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { cutAt, membersOf } from "../../drawing/dendrogram/cut.js";
import { Dendrogram } from "../../drawing/dendrogram/dendrogram.js";
import { pending, send, settingsAhead } from "../../live/channel.js";
import { button, clamp, html, set } from "../../live/dom.js";
import { Profiles } from "../../profiles/profiles.js";
import { adjust, CutPanel } from "./cut_panel.js";
import { LinkCard } from "./link_card.js";

export default class TreeView {
  pointed = null;

  constructor() {
    this.board = new Board({
      measures: true,
      onTap: () => !this.allows("measure"),
      onPoint: (index) => this.point(index),
      // A suggested cutoff would wander with the point, so it is fixed where it stands.
      onDragStart: () =>
        this.scene.suggested && send("change", { cutoff: this.value }, { live: true }),
    });
    this.profiles = new Profiles();
    this.board.legend.append(this.profiles.legend);
    this.dendrogram = new Dendrogram({
      picking: "show a link’s working, or open a triangle",
      onPoint: (node) => this.point(node),
      onPick: (node) => this.pick(node),
      onOpen: (node) => this.allows("advice") && send("change", { branch: node + 1 }),
      onLevel: (height, live) => this.moveLevel(height, live),
      onFold: () => this.drawAdvice(),
    });
    this.up = button("Up", () => send("change", { branch: this.scene.layouts.usual.above }));
    this.whole = button("Whole tree", () => send("change", { branch: null }));
    this.hint = html("span", { class: "hint" });
    // These buttons can hide once pressed, so a keyboard's focus goes back to the tree.
    const onclick = ({ detail }) => detail === 0 && this.dendrogram.svg.focus();
    const heading = html(
      "div",
      { class: "toolbar", "data-piece": "advice", onclick },
      this.hint,
      this.up,
      this.whole,
    );
    this.panel = new CutPanel();
    this.card = new LinkCard();
    set(this.card.element, { onclick });

    this.problem = new Problem();
    this.call = html("code");
    this.checks = new Table();
    this.example = html(
      "section",
      { class: "card example", "data-piece": "example" },
      this.checks.element,
      this.call,
    );
    this.element = html(
      "div",
      { class: "lab tree" },
      this.panel.controls,
      this.problem.element,
      html("p", { class: "tree-to-come hint", text: "The tree will grow here." }),
      html(
        "section",
        { class: "branches", "data-piece": "tree" },
        this.dendrogram.element,
        heading,
      ),
      set(this.board.element, { "data-piece": "board" }),
      html("div", { class: "side" }, this.card.element, this.panel.details),
      this.example,
      this.profiles.element,
    );
  }

  /** @param {TreeScene & Common} scene */
  draw(scene) {
    this.scene = scene;
    set(this.element, {
      "data-stuck": Boolean(scene.problem),
      "data-line": !scene.board.y,
      "data-pieces": scene.pieces?.join(" "),
    });
    this.problem.drawBeside(scene);
    if (scene.problem) {
      this.cut = null;
      set(this.element, { "data-working": false });
      this.board.plot.light(null);
      this.board.draw(scene, { marks: [] }, { message: scene.problem });
      this.profiles.draw(scene, {});
      return;
    }
    const { tree, criterion } = scene;
    const ahead = settingsAhead();
    const pressed = pending().findLast(({ name }) => name === "cut_by")?.arguments;
    const wanted = pressed?.criterion ?? ahead.criterion ?? criterion;
    this.panel.drawChoice(wanted);
    const switching = wanted !== criterion;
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
    this.profiles.draw(scene, cut);
    const { names } = this.profiles;
    if (cut !== this.cut || names !== this.paint.names) {
      this.paint = { labels: cut.labels, lookOf: cut.lookOf, names, marks: [] };
    } else if (value !== this.value) this.board.plot.keepSweeping();
    Object.assign(this, { value, depth, cuts, cut, level });

    this.board.draw(scene, this.paint);
    if (same && this.profiles.selected === this.cluster) return; // only a point has moved
    [this.drawn, this.cluster] = [scene, this.profiles.selected];
    this.panel.draw(scene, { cuts, value, depth, level, count, behind });
    this.drawBranches();
    set(this.example, { hidden: !scene.example || behind });
    set(this.call, { text: scene.example?.call });
    this.checks.draw(scene.example?.table);
  }

  drawBranches() {
    const { scene, cut, cuts, value, level } = this;
    const { tree, layouts, link, pieces } = scene;
    const points = tree.order.length;
    const story = link?.stories[this.depth];
    const coefficients = scene.coefficients?.[this.depth];
    const asked = (piece) => Boolean(pieces?.includes(piece));
    const judged = level === null && this.allows("coefficients");
    const above = cuts.curve.findIndex((height) => height >= level);
    const cluster = cut.tops[this.profiles.selected - 1] ?? null;
    if (this.pointed >= tree.sizes.length) this.pointed = null;
    this.dendrogram.draw({
      tree,
      layout: layouts.usual,
      unfolded: layouts.unfolded,
      cut,
      level: this.allows("cutoff") ? level : null,
      levelName: scene.criterion === "maxclust" ? `N = ${value}` : null,
      gap: asked("gap") && above >= 0 && [cuts.curve[above - 1] ?? 0, cuts.curve[above]],
      fails: (node) => judged && value <= cuts.fails_up_to[node - points],
      coefficients: judged ? coefficients.labels : null,
      lit: story?.lit ?? (this.panel.exploringDepth ? coefficients?.counted : null) ?? [],
      band: story?.band,
      selected: link?.node,
      pointed: this.pointed ?? cluster,
      heights: asked("heights"),
      numbered: this.allows("numbers"),
      plain: !this.allows("count") && !this.allows("cutoff"),
    });
    const branch =
      this.pointed >= points ? this.pointed : (cluster ?? (pieces ? null : link?.node) ?? null);
    if (branch !== this.branch || tree !== this.branchTree) {
      Object.assign(this, { branch, branchTree: tree });
      const members = branch === null ? null : new Set(membersOf(tree, branch));
      this.board.plot.light(members);
    }
    const canOpen = layouts.usual.folded && link?.node !== layouts.usual.nodes.at(-1).node;
    set(this.element, {
      "data-working": Boolean(story?.band),
      "data-opened": layouts.usual.opened,
    });
    this.card.draw(link?.node, story, value, canOpen);
    for (const control of [this.up, this.whole]) set(control, { hidden: !layouts.usual.opened });
  }

  drawAdvice() {
    const { advice, folded_advice: folded } = this.scene;
    set(this.hint, { text: this.dendrogram.placed.folded ? folded : advice });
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

  /** A lesson's step names what the student can do in it. */
  allows(piece) {
    return this.scene.pieces?.includes(piece) ?? true;
  }

  pick(node) {
    if (!this.allows("select")) return;
    const { link } = this.scene;
    this.card.picked = true;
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
