// The Hubs page: the board, the buttons that step, and the working beside them.

import { Board } from "./board.js";
import { pending, send } from "./channel.js";
import { Chart } from "./chart.js";
import { button, enable, html, redraw, set, svg } from "./dom.js";
import { circleAt } from "./looks.js";
import { Table } from "./table.js";

const PLAY_MS = 1800;
const RINGS = {
  hub: "hub",
  farthest: "farthest",
  moved: "just moved",
  beyond: "beyond R",
  "on-radius": "exactly on R",
};

export default class HubsView {
  constructor() {
    const pick = (index) => {
      this.pause();
      this.board.select(null);
      send("pick_first_hub", { index });
    };
    this.board = new Board({
      onTap: (index) => {
        const choosing =
          !this.fixedStart && this.frame.hubs <= 1 && this.frame.marks.at(-1)?.at[0] !== index;
        if (choosing && !this.stuck) pick(index);
        return choosing && !this.stuck;
      },
      offers: [["Make it the first hub", pick]],
    });
    const move = (name, text, attributes) => {
      const press = () => {
        this.pause();
        send("step_hubs", { move: name });
      };
      return [name, button(text, press, attributes)];
    };
    this.buttons = Object.fromEntries([
      move("back", "Back"),
      move("next", "Next hub", { class: "primary" }),
      move("reset", "Reset"),
      move("back_phase", "‹", { "aria-label": "Previous phase" }),
      move("next_phase", "Next phase ›", {
        "aria-label": "Next phase",
        title: "One rule at a time",
      }),
    ]);
    this.playButton = button("Play", () => (this.playing ? this.pause() : this.play()));
    const { back, next, reset, back_phase: backPhase, next_phase: nextPhase } = this.buttons;
    const phases = html("div", { class: "group apart" }, backPhase, nextPhase);
    const transport = html(
      "div",
      { class: "transport" },
      back,
      next,
      this.playButton,
      reset,
      phases,
    );

    this.sentence = html("p", { class: "sentence", role: "status" });
    this.arithmetic = html("p", { class: "arithmetic" });
    this.notes = html("ul", { class: "notes" });
    this.rules = html("ol", { class: "rules", "aria-label": "The rules" });
    this.table = new Table();
    this.chart = new Chart(
      "Stop when the largest distance is down to R",
      html("span", { class: "key largest", text: "largest distance" }),
      html("span", { class: "key radius", text: "R" }),
    );
    this.figures = html("div", { class: "figures" }, this.table.element, this.chart.element);
    const story = html("div", { class: "story" }, this.sentence, this.arithmetic, this.notes);
    const working = html("section", { class: "working" }, this.rules, story, this.figures);
    this.element = html("div", { class: "lab hubs" }, transport, this.board.element, working);
  }

  draw(scene) {
    // Presses that the server has not answered yet move through the frames that it sent ahead.
    let frame = scene.frames[scene.position];
    for (const request of pending().filter(({ name }) => name === "step_hubs")) {
      const target = frame.moves[request.arguments.move];
      if (target && !scene.frames[target]) break;
      frame = scene.frames[target] ?? frame;
    }
    this.fixedStart = scene.hide.includes("first");
    set(this.board.offers.firstChild, { hidden: this.fixedStart });
    this.stuck = frame.hubs === 0 && !frame.moves.next;
    const { labels, marks } = frame;
    const paint = { labels, marks, lookOf: (index) => (labels ? labels[index] - 1 : null) };
    const message = this.stuck ? frame.story.sentence : null;
    this.board.draw(scene, paint, { message, note: scene.circle_note });
    if (frame !== this.frame) this.drawWorking(frame, scene.rules);
    this.frame = frame;
    if (!frame.moves.next) this.pause();
  }

  drawWorking(frame, rules) {
    const { story, largest, radii } = frame;
    for (const [name, control] of Object.entries(this.buttons))
      enable(control, name in frame.moves);
    enable(this.playButton, "next" in frame.moves);
    set(this.element, { "data-hubs": frame.hubs, "data-finished": frame.finished });
    set(this.sentence, { text: story.sentence });
    set(this.arithmetic, { text: story.arithmetic, hidden: !story.arithmetic });
    redraw(this.notes, "li", story.notes, (text) => ({ text }));
    redraw(this.rules, "li", rules, (text, index) => ({
      text,
      "aria-current": index + 1 === story.rule && "step",
    }));
    const rings = frame.marks.filter(({ kind, at }) => kind === "rings" && at.length);
    this.board.legend.replaceChildren(...rings.map(({ style }) => ringKey(style)));

    set(this.figures, { hidden: !frame.table });
    this.table.draw(frame.table);
    if (!frame.table) return;
    this.chart.draw({
      x: {
        title: "number of hubs",
        low: 0.7,
        high: Math.max(largest.length, 4) + 0.3,
        whole: true,
      },
      y: { low: 0, high: 1.08 * Math.max(largest[0], ...radii) },
      series: [
        { style: "radius", dots: true, points: radii.map((value, index) => [index + 2, value]) },
        { style: "largest", dots: true, points: largest.map((value, index) => [index + 1, value]) },
      ],
    });
  }

  play() {
    const next = () => send("step_hubs", { move: "next" });
    this.playing = setInterval(next, PLAY_MS);
    set(this.playButton, { text: "Pause" });
    next();
  }

  pause() {
    clearInterval(this.playing);
    this.playing = null;
    set(this.playButton, { text: "Play" });
  }

  stop() {
    this.pause();
    this.board.stop();
  }
}

function ringKey(style) {
  const ring = svg("path", { class: style, d: circleAt(9, 9, 7) });
  const picture = svg(
    "svg",
    { class: "swatch rings", viewBox: "0 0 18 18", "aria-hidden": "true" },
    ring,
  );
  return html("span", {}, picture, RINGS[style]);
}
