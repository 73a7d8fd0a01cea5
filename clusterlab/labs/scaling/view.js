// @ts-nocheck
// The Scaling page: raw beside standardized, with a slider for one attribute's units.

import { Slider } from "../../controls/slider.js";
import { AMONG_POINTS, PointKeys } from "../../drawing/board/point_keys.js";
import { Problem } from "../../drawing/board/problem.js";
import { rowsOf, Scatter } from "../../drawing/scatter.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { html, pointerIn, set } from "../../live/dom.js";

const UNITS = { least: 1e-6, most: 1e6, log: true, typedUpTo: 1e9 };

export default class ScalingView {
  constructor() {
    this.panes = [0, 1, 2, 3].map((place) => {
      const side = place % 2 ? "Standardized" : "Raw";
      const plot = new Scatter(`${side} clusters, by ${place < 2 ? "hubs" : "the tree"}`, {
        named: place === 1,
        numbered: true,
      });
      plot.svg.onclick = (event) => {
        const index = plot.nearest(pointerIn(plot.svg, event), 14);
        if (index !== null) send("change", { point: index + 1 });
      };
      const walk = new PointKeys(plot, {
        reminder: `${AMONG_POINTS} · Enter: show how it is standardized`,
        onPoint: (index) => plot.pointAt([index ?? this.scene.point]),
        onTap: (index) => send("change", { point: index + 1 }),
      });
      const [title, note] = [html("h3"), html("p", { class: "hint" })];
      const element = html(
        "section",
        { class: "pane" },
        html("header", {}, title, note),
        plot.element,
      );
      return { plot, walk, title, note, element };
    });
    this.sentence = html("p", { class: "sentence" });
    this.units = new Slider(
      (units, live) => send("change", { units }, { live }),
      (text) => send("type_setting", { name: "units", text }),
    );
    this.shares = html("div", { class: "shares" });
    this.pointTitle = html("h3");
    this.arithmetic = html("dl");
    // By their names among the scene's words.
    this.words = {
      units: html("h3"),
      shares: html("h3"),
      about_pictures: html("p", { class: "hint" }),
      about_arithmetic: html("p", { class: "hint" }),
    };
    const { words } = this;
    this.side = html(
      "div",
      { class: "side" },
      this.sentence,
      words.units,
      this.units.element,
      words.shares,
      this.shares,
      words.about_pictures,
      html("section", { class: "card" }, this.pointTitle, words.about_arithmetic, this.arithmetic),
    );
    this.problem = new Problem();
    this.grid = html("div", { class: "panes" }, ...this.panes.map(({ element }) => element));
    this.element = html(
      "div",
      { class: "lab scaling" },
      this.problem.element,
      this.grid,
      this.side,
    );
  }

  draw(scene) {
    this.problem.drawAlone(scene, scene.standardized);
    for (const part of [this.grid, this.side]) set(part, { hidden: Boolean(scene.problem) });
    if (scene.problem) return;
    this.units.draw("Times", settingsAhead().units ?? scene.units, UNITS);
    if (scene === this.scene) return;
    this.scene = scene;

    this.panes.forEach(({ plot, walk, title, note }, place) => {
      const [row, side] = [scene.rows[place >> 1], place % 2];
      const [board, labels] = [side ? scene.standardized : scene.raw, row.labels[side]];
      set(title, { text: row.titles[side] });
      set(note, { text: row.notes[side] });
      const paint = { labels, lookOf: (index) => labels[index] - 1, marks: row.marks };
      if (board === plot.board) plot.colour(paint);
      else {
        plot.paint = paint;
        plot.show(board, rowsOf(board), { refit: true });
      }
      plot.pointAt([walk.keys.active ? walk.index : scene.point]);
      walk.tell();
    });
    set(this.sentence, { text: scene.sentence });
    announce("step", scene.sentence);
    if (this.panes.some(({ walk }) => walk.keys.active)) {
      announce("verdict", `${scene.point_title}.`, ...scene.arithmetic.flat());
    }
    for (const [name, text] of Object.entries(scene.words)) set(this.words[name], { text });
    const heads = ["", "Raw", "Standardized"].map((text) => html("span", { class: "hint", text }));
    const bar = ([share, text]) => html("span", { class: "bar", style: `--share: ${share}`, text });
    const rows = scene.shares.flatMap(({ name, bars }) => [
      html("span", { text: name }),
      ...bars.map(bar),
    ]);
    this.shares.replaceChildren(...heads, ...rows);
    set(this.pointTitle, { text: scene.point_title });
    this.arithmetic.replaceChildren(
      ...scene.arithmetic.flatMap(([name, text]) => [
        html("dt", { text: name }),
        html("dd", { text }),
      ]),
    );
  }

  stop() {}
}
