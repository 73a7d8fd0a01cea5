// @ts-nocheck
// The Start page: circle or tap the points into groups, then compare with the algorithm.

import { AMONG_POINTS, aboutPoint, PointKeys } from "../../drawing/board/point_keys.js";
import { Problem } from "../../drawing/board/problem.js";
import { rowsOf, Scatter } from "../../drawing/scatter.js";
import { go } from "../../live/address.js";
import { announce } from "../../live/announce.js";
import { pending, send } from "../../live/channel.js";
import { button, enable, html, pointerIn, px, redraw, set, svg } from "../../live/dom.js";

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
    });
    [this.task, this.yours, this.its] = ["h1", "h3", "h3"].map((tag) => html(tag));
    this.advice = html("div");
    this.invitation = html("div", { class: "invitation" }, this.advice, this.reveal);
    this.sentence = html("p", { class: "sentence" });
    this.onward = button("See how it works ›", () => go("hubs"), {
      class: "primary",
    });
    this.result = html(
      "section",
      { class: "pane" },
      html("div", { class: "toolbar" }, this.its),
      this.found.element,
    );
    this.verdict = html("div", { class: "verdict transport" }, this.sentence, this.onward);
    this.problem = new Problem();
    const tools = html("div", { class: "toolbar" }, this.yours, this.other, this.next, this.clear);
    this.element = html(
      "div",
      { class: "lab start" },
      this.task,
      html("section", { class: "pane guess" }, tools, this.plot.element),
      this.problem.element,
      this.invitation,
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
    enable(this.next, false);
    announce("place", "The next point begins a new group");
  }

  draw(scene) {
    const { board, found, problem, words } = scene;
    for (const name of ["task", "yours", "its"]) set(this[name], { text: words[name] });
    redraw(this.advice, "p", words.invitation, (text) => ({ text }));
    this.looks = looksAhead(scene.guessed);
    const labels = this.looks.map((look) => (look === NO_GROUP ? null : look + 1));
    const lookOf = (index) => labels[index] && labels[index] - 1;
    const cleared = pending().some(({ name }) => name === "clear_groups");
    this.plot.paint = { labels, lookOf, marks: cleared ? [] : scene.marks };
    this.plot.show(board, rowsOf(board));
    this.walk.tell();

    const started = labels.some(Boolean);
    enable(this.next, this.tapping !== null);
    enable(this.clear, started || Boolean(found));
    enable(this.reveal, started);
    set(this.other, { hidden: !scene.other_data || scene.hide.includes("data") });
    this.problem.draw(problem, board);
    const hadFocus = document.activeElement === this.reveal;
    set(this.invitation, { hidden: Boolean(found || problem) });
    for (const part of [this.result, this.verdict]) set(part, { hidden: !found });
    announce("step", found && scene.sentence);
    if (!found) return;
    if (hadFocus) this.onward.focus();
    set(this.sentence, { text: scene.sentence });
    this.found.paint = {
      labels: found.looks.map((look) => look + 1),
      lookOf: (index) => found.looks[index],
      marks: found.marks,
    };
    this.found.show(board, rowsOf(board));
  }

  stop() {}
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

function unused(looks) {
  let look = 0;
  while (looks.includes(look)) look += 1;
  return look;
}
