// @ts-nocheck
// The Start page: circle or tap the points into groups, then compare with the algorithm.

import { lastPlace } from "../../course/progress.js";
import { AMONG_POINTS, aboutPoint, PointKeys } from "../../drawing/board/point_keys.js";
import { Problem } from "../../drawing/board/problem.js";
import { rowsOf, Scatter } from "../../drawing/scatter.js";
import { addressOf, go } from "../../live/address.js";
import { announce } from "../../live/announce.js";
import { isPending, pending, send } from "../../live/channel.js";
import { button, html, pointerIn, px, set, svg } from "../../live/dom.js";
import { exampleCard } from "./showcase.js";

const TAP_PIXELS = 10;
const NO_GROUP = -1;

export default class StartView {
  tapping = null; // the look of the group that taps add to

  constructor() {
    this.plot = new Scatter("The points, to be grouped by eye", { named: true });
    this.found = new Scatter("The algorithm's groups", { numbered: true });
    this.lasso = this.plot.svg.appendChild(svg("path", { class: "lasso" }));
    this.listen(this.plot.svg);
    this.walk = new PointKeys(this.plot, {
      reminder: `${AMONG_POINTS} · Enter: put it in the group, or take it out · N: next group`,
      about: () => (this.plot.rows.length ? aboutPoint(this.plot, this.walk.index, "group") : ""),
      onPoint: (index) => this.plot.pointAt(index === null ? [] : [index]),
      onTap: (index) => this.toggle(index),
      press: ({ key }) => {
        if (key.toLowerCase() !== "n") return false;
        this.finishGroup();
        return true;
      },
    });

    const startOver = () => {
      this.tapping = null;
      send("clear_groups");
    };
    this.next = button("Next group", () => this.finishGroup());
    this.clear = button("Start over", startOver);
    this.other = button("Use the eight points", () => send("load_data", { name: "eight-points" }));
    this.reveal = button("Compare with the algorithm", () => send("change", { revealed: true }), {
      class: "primary",
      "data-piece": "compare",
    });
    [this.name, this.task, this.its] = ["h1", "h2", "h2"].map((tag) => html(tag));
    this.promise = html("p", { class: "promise" });
    this.how = html("p");
    this.sentence = html("p", { class: "sentence" });
    this.onward = button("See how it works ›", () => go("learn", "lesson=groups&step=3"), {
      class: "primary",
      "data-piece": "onward",
    });
    this.result = html(
      "section",
      { class: "pane result" },
      html("div", { class: "toolbar" }, this.its),
      this.found.element,
    );
    const verdict = { class: "verdict transport", "data-piece": "verdict" };
    this.verdict = html("div", verdict, this.sentence, this.onward);
    this.problem = new Problem();
    this.showcase = html("section", { class: "showcase", "data-piece": "showcase" });
    this.foot = html("div", { class: "foot" }, this.how, this.next, this.reveal);
    this.element = html(
      "div",
      { class: "lab start" },
      html("header", { class: "hero", "data-piece": "hero" }, this.name, this.promise, waysIn()),
      html(
        "section",
        { class: "pane guess", "data-piece": "guess" },
        html("div", { class: "toolbar" }, this.task, this.other, this.clear),
        this.plot.element,
        this.foot,
      ),
      this.problem.element,
      this.showcase,
      this.result,
      this.verdict,
    );
  }

  listen(surface) {
    let trail = null;
    surface.onpointerdown = (event) => {
      if (event.button !== 0) return;
      trail = [pointerIn(surface, event)];
      surface.setPointerCapture(event.pointerId);
    };
    surface.onpointermove = (event) => {
      trail?.push(pointerIn(surface, event));
      if (trail) set(this.lasso, { d: `M${trail.map((at) => at.map(px)).join("L")}` });
    };
    surface.onpointerup = () => {
      if (!trail) return;
      const [x, y] = trail[0];
      if (trail.every((at) => Math.hypot(at[0] - x, at[1] - y) < TAP_PIXELS)) this.tap(trail[0]);
      else this.circle();
      surface.onpointercancel();
    };
    surface.onpointercancel = () => {
      trail = null;
      set(this.lasso, { d: "" });
    };
  }

  circle() {
    const inside = this.plot.pixels.map((at) => this.lasso.isPointInFill(new DOMPoint(...at)));
    if (!inside.includes(true)) return;
    const members = [...inside.keys()].filter((index) => inside[index]);
    this.tapping = null;
    send("group_points", { members, look: unused(this.looks.filter((_, at) => !inside[at])) });
  }

  tap(at) {
    const index = this.plot.nearest(at, 14) ?? this.plot.numberAt(at);
    if (index !== null) this.toggle(index);
  }

  toggle(index) {
    this.tapping ??= unused(this.looks);
    const look = this.looks[index] === this.tapping ? null : this.tapping;
    send("group_points", { members: [index], look });
  }

  finishGroup() {
    this.tapping = null;
    if (document.activeElement === this.next) this.plot.svg.focus();
    set(this.next, { hidden: true });
    announce("place", "The next point begins a new group");
  }

  /** @param {StartScene & Common} scene */
  draw(scene) {
    const { board, found, problem, words } = scene;
    for (const name of ["name", "promise", "how", "its"]) set(this[name], { text: words[name] });
    set(this.task, { text: found || scene.pieces ? words.yours : words.task });
    if (!this.showcase.firstChild) this.showcase.append(...scene.examples.map(exampleCard));
    this.looks = looksAhead(scene.guessed);
    const labels = this.looks.map((look) => (look === NO_GROUP ? null : look + 1));
    const lookOf = looksFor(labels, scene.point_looks);
    const cleared = isPending("clear_groups");
    this.plot.paint = { labels, lookOf, marks: cleared ? [] : scene.marks };
    this.plot.show(board, rowsOf(board));
    this.walk.tell();

    const started = labels.some(Boolean);
    const focused = document.activeElement;
    const comparing = !scene.pieces || scene.pieces.includes("compare");
    set(this.element, { "data-started": started || Boolean(found), "data-found": Boolean(found) });
    set(this.next, { hidden: this.tapping === null });
    set(this.clear, { hidden: found ? Boolean(scene.pieces) : !started });
    set(this.reveal, { hidden: !started || !comparing || Boolean(problem) });
    set(this.how, { hidden: started && comparing });
    set(this.foot, { hidden: Boolean(found) });
    if (focused === this.clear && this.clear.hidden) this.plot.svg.focus();
    set(this.other, { hidden: !scene.other_data || scene.hide.includes("data") });
    this.problem.draw(problem, board);
    set(this.showcase, { hidden: Boolean(found || problem) });
    for (const part of [this.result, this.verdict]) set(part, { hidden: !found });
    announce("step", found && scene.sentence);
    if (!found) return;
    if (focused === this.reveal) this.onward.focus();
    set(this.sentence, { text: scene.sentence });
    const its = found.looks.map((look) => look + 1);
    this.found.paint = {
      labels: its,
      lookOf: looksFor(its, scene.point_looks),
      marks: found.marks,
    };
    this.found.show(board, rowsOf(board));
  }

  stop() {}
}

/** The way into the course, or back to where this student left it. */
function waysIn() {
  const last = lastPlace();
  const link = (text, query = "") => html("a", { href: addressOf("learn", query), text });
  const links = last
    ? [link(`Carry on: ${last.title}`, last.query), link("All the lessons")]
    : [link("Start the course ›", "lesson=groups&step=1"), link("See the lessons")];
  return html("div", { class: "ways" }, ...links);
}

/** The groups to draw: the server's, with the requests that it has not yet answered. */
function looksAhead(guessed) {
  const looks = [...guessed];
  for (const { name, arguments: sent } of pending()) {
    if (name === "clear_groups") looks.fill(NO_GROUP);
    if (name !== "group_points") continue;
    for (const index of sent.members) looks[index] = sent.look ?? NO_GROUP;
  }
  return looks;
}

/** As in same_looks.py, but with no wait for Python, so that a loop is coloured at once. */
function looksFor(labels, pointLooks) {
  const looks = [];
  labels.forEach((label, index) => {
    if (label) looks[label] = Math.min(looks[label] ?? Infinity, pointLooks[index]);
  });
  return (index) => (labels[index] ? looks[labels[index]] : null);
}

function unused(looks) {
  let look = 0;
  while (looks.includes(look)) look += 1;
  return look;
}
