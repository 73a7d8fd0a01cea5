// @ts-nocheck
// The First hub page: the board, and a small picture for each start, grouped by outcome.

import { Roving } from "../../controls/roving.js";
import { Board } from "../../drawing/board/board.js";
import { Problem } from "../../drawing/board/problem.js";
import { Mini } from "../../drawing/mini.js";
import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";

export default class FirstHubView {
  cards = new Map(); // by first hub; they move between groups as points are dragged
  groups = [];

  constructor() {
    this.board = new Board({
      onPoint: (index) => this.light(index),
      offers: [["Step through from here", stepThrough]],
    });
    this.count = html("strong");
    this.noun = html("span");
    this.sentence = html("p", { class: "sentence" });
    this.list = html("div", { class: "outcomes" });
    this.starts = new Roving(this.list, "Arrows: go to a start · Enter: step through its run");
    this.problem = new Problem();
    this.advice = html("p", { class: "hint" });
    this.results = html(
      "section",
      { class: "working" },
      html("p", { class: "count" }, this.count, " ", this.noun),
      this.sentence,
      this.advice,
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
  }

  draw(scene) {
    const { problem, start } = scene;
    this.board.draw(scene, { marks: [] }, { message: problem });
    this.problem.drawBeside(scene);
    set(this.results, { hidden: Boolean(problem) });
    if (start !== (this.start ?? null)) this.board.hover(start && start - 1);
    this.start = start;
    if (problem || scene === this.scene) return;
    this.scene = scene;
    const { found: outcomes, captions, noun, advice, sentence } = scene.outcomes;
    set(this.count, { text: outcomes.length, "data-outcomes": outcomes.length });
    set(this.noun, { text: noun });
    set(this.advice, { text: advice });
    set(this.sentence, { text: sentence });
    announce("step", `${outcomes.length} ${this.noun.textContent}.`, sentence);
    set(this.list, { "data-many": scene.board.x.values.length > 8 });

    outcomes.forEach(({ labels, starts }, index) => {
      const caption = captions[index];
      this.groups[index] ??= this.list.appendChild(html("section", {}, html("h3"), html("div")));
      const [heading, row] = this.groups[index].children;
      set(heading, { text: caption });
      const cards = starts.map(({ hubs, radius }) => {
        const { element, mini } = this.cardFor(hubs[0]);
        set(element, { "aria-description": caption });
        mini.draw(scene.board, labels, { hubs, radius });
        return element;
      });
      const same =
        cards.length === row.children.length &&
        cards.every((card, at) => card === row.children[at]);
      if (!same) row.replaceChildren(...cards);
    });
    for (const group of this.groups.splice(outcomes.length)) group.remove();
    this.starts.refresh();
  }

  cardFor(first) {
    if (!this.cards.has(first)) {
      const mini = new Mini();
      const element = html(
        "button",
        {
          type: "button",
          "data-start": first + 1,
          onclick: () => stepThrough(first),
          onpointerenter: () => this.board.hover(first),
          onpointerleave: () => this.board.hover(null),
          onfocus: () => this.board.hover(first),
          onblur: () => this.board.hover(null),
        },
        mini.element,
        `From point ${first + 1}`,
      );
      this.cards.set(first, { element, mini });
    }
    return this.cards.get(first);
  }

  light(index) {
    for (const [first, { element }] of this.cards) set(element, { "data-lit": first === index });
  }

  stop() {
    this.board.stop();
  }
}

function stepThrough(index) {
  send("step_through", { index });
}
