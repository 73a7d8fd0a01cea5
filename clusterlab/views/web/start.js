// The Start page: circle or tap the points into groups, then compare with the algorithm.

import { announce } from "./announce.js";
import { send, settingsAhead } from "./channel.js";
import { button, enable, html, pointerIn, px, set, svg } from "./dom.js";
import { AMONG_POINTS, aboutPoint, PointKeys } from "./point_keys.js";
import { Problem } from "./problem.js";
import { rowsOf, Scatter } from "./scatter.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const TAP_PIXELS = 10;
const BESIDE_PIXELS = 26;

export default class StartView {
  tapping = null; // the letter of the group that taps add to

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
      send("change", { guess: "", revealed: false });
    };
    this.next = button("Next group", () => this.finishGroup());
    this.clear = button("Start over", startOver);
    this.other = button("Use the eight points", () => send("load_data", { name: "eight-points" }));
    this.reveal = button("Compare with the algorithm", () => send("change", { revealed: true }), {
      class: "primary",
    });
    this.invitation = html(
      "div",
      { class: "invitation" },
      html("p", {
        text: "Draw a loop around each group. Or tap its points, and then press Next group. A point that you leave out is a group of its own.",
      }),
      html("p", {
        text: "Sorting things into groups by how close they are is called clustering. An algorithm is a list of rules that a computer can follow.",
      }),
      this.reveal,
    );
    this.sentence = html("p", { class: "sentence" });
    this.onward = button("See how it works ›", () => send("go", { page: "hubs" }), {
      class: "primary",
    });
    this.result = html(
      "section",
      { class: "pane" },
      html("div", { class: "toolbar" }, html("h3", { text: "The algorithm's groups" })),
      this.found.element,
    );
    this.verdict = html("div", { class: "verdict transport" }, this.sentence, this.onward);
    this.problem = new Problem();
    const tools = html(
      "div",
      { class: "toolbar" },
      html("h3", { text: "Your groups" }),
      this.other,
      this.next,
      this.clear,
    );
    this.element = html(
      "div",
      { class: "lab start" },
      html("h1", { text: "Circle the groups that you see" }),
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
    // A finger draws if it begins beside one of a few points or sets off sideways. Else it scrolls.
    let drawing = false;
    const holdStill = (event) => {
      if (!trail) return;
      const [across, down] = trail.at(-1).map((value, axis) => Math.abs(value - trail[0][axis]));
      if (event.type === "touchmove") drawing ||= across > down;
      else drawing = this.plot.numbered && this.plot.nearest(trail[0], BESIDE_PIXELS) !== null;
      if (drawing && event.cancelable) event.preventDefault();
    };
    for (const type of ["touchstart", "touchmove"]) {
      surface.addEventListener(type, holdStill, { passive: false });
    }
    surface.onpointercancel = () => {
      trail = null;
      set(this.lasso, { d: "" });
    };
  }

  circle() {
    const inside = this.plot.pixels.map((at) => this.lasso.isPointInFill(new DOMPoint(...at)));
    if (!inside.includes(true)) return;
    const rest = [...this.guess].map((letter, index) => (inside[index] ? "0" : letter));
    const fresh = unused(rest);
    this.tapping = null;
    this.group(rest.map((letter, index) => (inside[index] ? fresh : letter)));
  }

  tap(at) {
    const index = this.plot.nearest(at, 14) ?? this.plot.numberAt(at);
    if (index !== null) this.toggle(index);
  }

  toggle(index) {
    const letters = [...this.guess];
    this.tapping ??= unused(letters);
    letters[index] = letters[index] === this.tapping ? "0" : this.tapping;
    this.group(letters);
  }

  finishGroup() {
    this.tapping = null;
    enable(this.next, false);
    announce("place", "The next point begins a new group");
  }

  group(letters) {
    send("change", { guess: letters.join("") });
  }

  draw(scene) {
    const { board, found, problem } = scene;
    const ahead = settingsAhead().guess;
    this.guess = ahead === undefined ? scene.guess : ahead.padEnd(scene.guess.length, "0");
    const labels = [...this.guess].map((letter) => LETTERS.indexOf(letter) + 1 || null);
    const lookOf = (index) => labels[index] && labels[index] - 1;
    this.plot.paint = { labels, lookOf, marks: ahead === "" ? [] : scene.marks };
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

const unused = (letters) => [...LETTERS].find((letter) => !letters.includes(letter)) ?? "z";
