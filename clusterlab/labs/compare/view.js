// @ts-nocheck
// The Compare page: a small picture for each method, beside what the scores mean.

import { Slider } from "../../controls/slider.js";
import { Problem } from "../../drawing/board/problem.js";
import { swatch } from "../../drawing/looks.js";
import { Mini } from "../../drawing/mini.js";
import { Statistics } from "../../drawing/statistics.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, enable, html, redraw, set } from "../../live/dom.js";
import { Cloud } from "./cloud.js";

class Tile {
  constructor(method) {
    this.name = html("strong");
    this.about = html("span", { class: "hint" });
    this.mini = new Mini();
    this.missing = html("span", { class: "missing" });
    this.scores = html("span", { class: "scores" });
    this.element = button(undefined, () => send("change", { compared: method }), {
      class: "method",
      "data-method": method,
    });
    const title = html("span", { class: "title" }, this.name, this.about);
    this.element.append(title, this.mini.element, this.missing, this.scores);
  }

  draw(board, { name, about, labels, hubs, scores, missing }) {
    enable(this.element, !missing);
    set(this.name, { text: name });
    set(this.about, { text: about ?? "" });
    set(this.missing, { text: missing, hidden: !missing });
    set(this.mini.element, { hidden: !labels });
    if (labels) this.mini.draw(board, labels, { hubs });
    this.scores.replaceChildren(...scores.map(scoreRow));
  }
}

const scoreRow = ({ name, text, bar, best }) =>
  html(
    "span",
    { class: "score", "data-score": name, "data-best": best, style: `--bar: ${100 * bar}%` },
    html("span", { text: name }),
    best && html("span", { class: "star", text: "★", role: "img", "aria-label": "best" }),
    html("span", { text }),
  );

export default class CompareView {
  tiles = new Map();
  closer = new Statistics("closer", "A closer look: silhouette plot and heat map");

  constructor() {
    this.problem = new Problem();
    this.headline = html("strong");
    this.verdict = html("span");
    this.methods = html("div", { class: "methods", role: "group", "aria-label": "Methods" });

    const cutInto = (groups, live) => send("change", { groups }, { live });
    this.slider = new Slider(cutInto, (text) => cutInto(text, false));
    this.reset = button("Reset", () => cutInto(null, false), {
      "aria-label": "Reset the number of clusters",
    });
    this.how = html("p", { class: "how" });
    this.truth = new Mini();
    this.legend = html("div", { class: "legend" });
    this.aboutClasses = html("p", { class: "hint" });
    this.classesTitle = html("h3", { text: "Known classes" });
    this.meanings = html("dl", { class: "meanings" });
    this.key = html("p", { class: "hint" });
    this.rule = html("p", { class: "rule" });
    this.notes = html("ul", { class: "notes" });

    this.cloud = new Cloud();
    this.cloudTitle = html("h3");
    this.aboutCloud = html("p", { class: "hint" });
    const turning = [this.cloudTitle, this.cloud.element, this.aboutCloud];
    this.turning = html("section", { class: "turning" }, ...turning);
    this.sampling = new Problem("sampling");

    const cut = html("div", { class: "toolbar" }, this.slider.element, this.reset);
    const classes = [this.classesTitle, this.aboutClasses, this.truth.element, this.legend];
    this.element = html(
      "div",
      { class: "lab compare" },
      this.problem.element,
      html("p", { class: "finding" }, this.headline, " ", this.verdict),
      html("div", { class: "groups" }, cut, this.how),
      html("div", { class: "pictures" }, this.methods, this.rule, this.notes, this.turning),
      html("section", { class: "truth" }, ...classes, this.sampling.element),
      html("div", { class: "glossary" }, this.meanings, this.key),
      this.closer.element,
    );
  }

  draw(scene) {
    const { board, comparison, problem } = scene;
    const changed = board !== this.board || comparison !== this.comparison;
    Object.assign(this, { board, comparison });
    set(this.element, { "data-stuck": Boolean(problem) });
    this.problem.drawAlone(scene, board);
    if (problem) return;
    if (changed) this.drawComparison(scene);
    this.closer.draw(scene.closer);

    const ahead = settingsAhead();
    const groups = Number.isInteger(ahead.groups) ? ahead.groups : comparison.groups;
    const { limits } = comparison;
    this.slider.draw("Clusters", groups, { ...limits, step: 1, whole: true });
    enable(this.reset, !scene.suggested);
    set(this.methods, { "aria-busy": String(groups !== comparison.groups) });
    const compared = ahead.compared ?? scene.compared;
    for (const [method, { element }] of this.tiles)
      set(element, { "aria-pressed": String(method === compared) });
    const { name, rule, labels, about } =
      comparison.tiles.find(({ method }) => method === compared) ?? comparison.tiles.at(-1);
    set(this.rule, { text: rule });
    set(this.element, { "data-large": Boolean(comparison.left_out) });
    this.sampling.draw(comparison.left_out, board);
    set(this.turning, { hidden: !scene.cloud });
    if (!scene.cloud) return;
    set(this.cloudTitle, { text: `${name} in 3-D: ${about}` });
    set(this.aboutCloud, { text: scene.cloud.about });
    this.cloud.draw(scene.cloud, labels);
  }

  drawComparison({ board, comparison, thin }) {
    const { tiles, classes, meanings, notes } = comparison;
    set(this.headline, { text: comparison.headline });
    set(this.verdict, { text: comparison.verdict });
    announce("step", comparison.headline, comparison.verdict);
    set(this.how, { text: comparison.how });
    set(this.key, { text: comparison.key });
    const methods = tiles.map(({ method }) => method);
    if (`${methods}` !== `${[...this.tiles.keys()]}`) {
      this.tiles = new Map(methods.map((method) => [method, new Tile(method)]));
      this.methods.replaceChildren(...[...this.tiles.values()].map(({ element }) => element));
    }
    for (const tile of tiles) this.tiles.get(tile.method).draw(board, tile);

    set(this.aboutClasses, { text: comparison.about_classes });
    for (const part of [this.classesTitle, this.truth.element, this.legend])
      set(part, { hidden: !classes });
    if (classes) this.truth.draw(board, classes.labels);
    const entry = ({ text, look }) => html("span", {}, swatch(look), `${look + 1} ${text}`);
    this.legend.replaceChildren(...(classes?.legend ?? []).map(entry));

    const terms = ([term, text]) => [html("dt", { text: term }), html("dd", { text })];
    this.meanings.replaceChildren(...meanings.flatMap(terms));
    redraw(this.notes, "li", [board.note, thin, ...notes].filter(Boolean), (text) => ({ text }));
  }

  stop() {}
}
