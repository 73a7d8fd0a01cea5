// The First hub page: one start's run on the board, and a small picture of every start's.

import { Roving } from "../../controls/roving.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { Mini } from "../../drawing/mini.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, html, set, watchSize } from "../../live/dom.js";

const MOST_IN_FULL = 12; // starts; with more, each outcome is one row that scrolls
const MOST_JOINED = 60;
const CARD_WIDTHS = [190, 170, 150, 135, 120, 105, 90, 76, 64];

export default class FirstHubView {
  cards = new Map(); // by first hub; they move between groups as points are dragged
  groups = [];
  runs = new Map(); // by first hub: how the board is painted
  previewed = null;

  constructor() {
    this.board = new Board({ onTap: choose });
    this.count = html("strong");
    this.noun = html("span");
    this.sentence = html("p", { class: "sentence" });
    this.list = html("div", { class: "outcomes" });
    this.starts = new Roving(this.list, "Arrows: go to a start · Enter: step through its run");
    this.problem = new Problem();
    this.onward = button("", () => stepThrough(this.shown), { class: "primary" });
    this.results = html(
      "section",
      { class: "working", "data-piece": "outcomes" },
      html(
        "div",
        { class: "headline" },
        html("p", { class: "count" }, this.count, " ", this.noun),
        html("div", { class: "transport", "data-piece": "onward" }, this.onward),
      ),
      this.sentence,
      this.list,
      this.starts.reminder,
    );
    this.element = html(
      "div",
      { class: "lab first-hub" },
      this.board.element,
      this.problem.element,
      this.results,
    );
    watchSize(this.results, () => this.fitCards());
  }

  /** @param {FirstHubScene & Common} scene */
  draw(scene) {
    this.problem.drawBeside(scene);
    set(this.results, { hidden: Boolean(scene.problem) });
    if (scene.problem) this.runs.clear();
    else if (scene.outcomes !== this.scene?.outcomes || scene.board !== this.scene.board) {
      this.drawOutcomes(scene);
    }
    this.scene = scene;
    this.drawBoard();
  }

  drawBoard() {
    const { scene, runs } = this;
    const wanted = this.previewed ?? (settingsAhead().start ?? scene.start ?? 1) - 1;
    this.shown = runs.has(wanted) ? wanted : runs.keys().next().value;
    this.board.draw(scene, runs.get(this.shown) ?? { marks: [] }, { message: scene.problem });
    set(this.onward, { text: `Step through from point ${this.shown + 1}` });
    for (const [first, card] of this.cards) set(card.element, { "data-lit": first === this.shown });
  }

  /** @param {FirstHubScene} scene */
  drawOutcomes({ board, outcomes }) {
    const { found, captions, noun, sentence } = outcomes;
    set(this.count, { text: found.length, "data-outcomes": found.length });
    set(this.noun, { text: noun });
    set(this.sentence, { text: sentence });
    announce("step", `${found.length} ${noun}.`, sentence);
    this.runs.clear();

    found.forEach(({ labels, starts }, index) => {
      const [caption, looks] = [captions[index], outcomes.looks[index]];
      const lookOf = (point) => looks[labels[point] - 1];
      this.groups[index] ??= this.list.appendChild(html("section", {}, html("h3"), html("div")));
      const [heading, row] = this.groups[index].children;
      set(heading, { text: caption });
      const cards = starts.map(({ hubs, radius }) => {
        const { element, mini } = this.cardFor(hubs[0]);
        set(element, { "aria-description": caption });
        mini.draw(board, labels, { hubs, radius, looks });
        const rings = { kind: "rings", style: "hub", at: hubs, labels: [outcomes.first] };
        const marks = labels.length > MOST_JOINED ? [rings] : [spokes(labels, hubs), rings];
        this.runs.set(hubs[0], { labels, lookOf, marks, eases: true });
        return element;
      });
      const same =
        cards.length === row.children.length &&
        cards.every((card, at) => card === row.children[at]);
      if (!same) row.replaceChildren(...cards);
    });
    for (const group of this.groups.splice(found.length)) group.remove();
    set(this.list, { "data-many": this.runs.size > MOST_IN_FULL });
    this.starts.refresh();
    const shape = `${found.map(({ starts }) => starts.length)}`;
    if (shape !== this.shape) this.fitCards();
    this.shape = shape;
  }

  /** The largest cards with which none is cut off. */
  fitCards() {
    const { list } = this;
    const usual = this.runs.size > MOST_IN_FULL || getComputedStyle(list).flexGrow === "0";
    for (const width of usual ? [104] : CARD_WIDTHS) {
      list.style.setProperty("--card", `${width}px`);
      if (usual || list.scrollHeight <= list.clientHeight) break;
    }
  }

  cardFor(first) {
    if (!this.cards.has(first)) {
      const mini = new Mini();
      const preview = (start) => () => {
        this.previewed = start;
        this.drawBoard();
      };
      const element = html(
        "button",
        {
          type: "button",
          "data-start": first + 1,
          // A lesson keeps the student on its own page.
          onclick: () => (this.scene.pieces ? choose(first) : stepThrough(first)),
          onpointerenter: preview(first),
          onpointerleave: preview(null),
          onfocus: preview(first),
          onblur: preview(null),
        },
        mini.element,
        html("span", { text: "From point " }),
        `${first + 1}`,
      );
      this.cards.set(first, { element, mini });
    }
    return this.cards.get(first);
  }

  stop() {
    this.board.stop();
  }
}

function spokes(labels, hubs) {
  const end = Array.from(labels, (label) => hubs.find((hub) => labels[hub] === label));
  return { kind: "lines", style: "spoke", start: [...end.keys()], end, labels: [] };
}

function choose(index) {
  send("change", { start: index + 1 });
}

function stepThrough(index) {
  send("step_through", { index });
}
