// @ts-nocheck
// The Hubs page: the board, the buttons that step, and the working beside them.

import { Notes } from "../../controls/notes.js";
import { Prediction } from "../../controls/prediction.js";
import { Stepper } from "../../controls/stepper.js";
import { Table } from "../../controls/table.js";
import { Board } from "../../drawing/board/board.js";
import { Chart } from "../../drawing/chart.js";
import { circleAt } from "../../drawing/looks.js";
import { extentOf } from "../../drawing/marks.js";
import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { button, html, redraw, set, svg } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";
import { Profiles } from "../../profiles/profiles.js";

// The pieces that stand beside the board.
const WORKING = ["rules", "story", "arithmetic", "notes", "prediction", "table", "chart"];

export default class HubsView {
  stepper = new Stepper("step_hubs");
  prediction = new Prediction();
  profiles = new Profiles();

  constructor() {
    const pick = (index) => {
      this.stepper.pause();
      this.board.select(null);
      send("pick_first_hub", { index });
    };
    this.board = new Board({
      onTap: (index) => {
        if (this.prediction.asking) {
          send("predict_hub", { point: index + 1 });
          return true;
        }
        const choosing = this.frame.picks_first && this.frame.first !== index;
        if (choosing) pick(index);
        return choosing;
      },
      measures: true,
      offers: [["Make it the first hub", pick]],
    });
    const { stepper } = this;
    const piece = (name, more = {}) => ({ "data-piece": name, ...more });
    set(stepper.playButton, piece("play"));
    const transport = html(
      "div",
      { class: "transport" },
      stepper.button("back", "Back", piece("back")),
      stepper.button("next", "Next hub", piece("next", { class: "primary" })),
      stepper.playButton,
      stepper.button("reset", "Reset", piece("reset")),
      html(
        "div",
        piece("phases", { class: "group apart" }),
        stepper.button("back_phase", "‹", { "aria-label": "Previous rule" }),
        stepper.button("next_phase", "Next rule ›", { "aria-label": "Next rule" }),
      ),
    );

    this.sentence = html("p", piece("story", { class: "sentence" }));
    this.arithmetic = html("p", piece("arithmetic", { class: "arithmetic" }));
    this.notes = new Notes();
    this.rules = html("ol", piece("rules", { class: "rules", "aria-label": "The rules" }));
    this.onward = button("Let the hubs move ›", () => send("let_the_hubs_move"), piece("onward"));
    this.table = new Table();
    set(this.table.element, piece("table", { "data-measures": true }));
    this.table.element.onclick = ({ target }) => {
      const cell = target.closest("td");
      if (cell) this.board.measure(...(cell.dataset.measured === "" ? [] : this.pointsOf(cell)));
    };
    this.chart = new Chart(
      "Stop when the largest distance is down to R",
      html("span", { class: "key largest", text: "largest distance" }),
      html("span", { class: "key radius", text: "R" }),
    );
    const summary = html("summary", { text: "Chart of R" });
    this.charted = html("details", piece("chart"), summary, this.chart.element);
    this.figures = html("div", { class: "figures" }, this.table.element, this.charted);
    const [verdict, prompt] = [this.prediction.verdict, this.prediction.prompt].map((line) =>
      set(line, piece("prediction")),
    );
    const lines = [verdict, this.sentence, this.arithmetic, this.notes.element, prompt];
    const story = html("div", { class: "story" }, ...lines, this.onward);
    this.working = html("section", { class: "working" }, this.rules, story, this.figures);
    this.ringKeys = html("div", { class: "entries" });
    this.board.legend.append(this.profiles.legend, this.ringKeys);
    const parts = [transport, this.board.element, this.working, this.profiles.element];
    this.element = html("div", { class: "lab hubs" }, ...parts);
  }

  /** @param {HubsScene & Common} scene */
  draw(scene) {
    const frame = this.stepper.frameOf(scene);
    this.prediction.draw(scene.prediction);
    set(this.element, { "data-asking": this.prediction.asking });
    set(this.board.offers.firstChild, { hidden: scene.hide.includes("first") });
    if (scene.pieces) {
      set(this.working, { "data-bare": !scene.pieces.some((name) => WORKING.includes(name)) });
      set(this.charted, { open: true });
    }
    const secret = scene.pieces?.includes("only-hubs") && !scene.pieces.includes("members");
    if (frame !== this.frame || scene.board !== this.board.plot.board || secret !== this.secret) {
      this.secret = secret;
      this.paint = paintOf(frame, scene.board, secret);
    }
    this.profiles.draw(scene, this.paint);
    const { names } = this.profiles;
    if (names !== this.paint.names) this.paint = { ...this.paint, names };
    const message = frame.stuck ? frame.story.sentence : null;
    const asking = (frame.hubs === 0 && frame.picks_first) || this.prediction.asking;
    this.board.draw(scene, this.paint, { message, note: scene.circle_note, asking });
    this.board.plot.light(this.profiles.lit);
    if (frame !== this.frame) this.drawWorking(frame, scene);
    this.frame = frame;
    const triangle = this.board.measured?.triangle;
    const measured = triangle && `${[triangle.start, triangle.end]}`;
    for (const cell of this.table.element.querySelectorAll("td")) {
      set(cell, { "data-measured": `${this.pointsOf(cell)}` === measured });
    }
  }

  /** The two points whose distance a cell of the table holds. */
  pointsOf(cell) {
    return this.frame.distances[cell.parentElement.sectionRowIndex]?.[cell.cellIndex] ?? [];
  }

  drawWorking(frame, { rules, rings: names }) {
    const { story, largest, radii } = frame;
    set(this.element, { "data-hubs": frame.hubs });
    set(this.sentence, { text: story.sentence });
    announce("step", !frame.stuck && story.sentence);
    set(setFormula(this.arithmetic, story.arithmetic), { hidden: !story.arithmetic });
    this.notes.draw(story.notes, story.ties);
    set(this.onward, { hidden: !frame.finished });
    redraw(this.rules, "li", rules, (text, index) => ({
      text,
      "aria-current": index + 1 === story.rule && "step",
    }));
    const rings = frame.marks.filter(({ kind, at }) => kind === "rings" && at.length);
    this.ringKeys.replaceChildren(...rings.map(({ style }) => ringKey(style, names[style])));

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

  stop() {
    this.stepper.pause();
    this.board.stop();
  }
}

/** With `secret`, a lesson is asking where the points belong, so only the hubs show a cluster. */
function paintOf({ labels, looks, marks, bounds }, board, secret) {
  const paint = { labels, marks, extent: extentOf(bounds, board), eases: true };
  const lookOf = (index) => (labels ? looks[labels[index] - 1] : null);
  if (!secret) return { ...paint, lookOf };
  const hubs = [...marks.at(-1).at];
  return {
    ...paint,
    labels: null,
    marks: marks.filter(({ kind }) => kind !== "lines"),
    lookOf: (index) => (hubs.includes(index) ? lookOf(index) : null),
  };
}

function ringKey(style, name) {
  const ring = svg("path", { class: style, d: circleAt(9, 9, 7) });
  const picture = svg(
    "svg",
    { class: "swatch rings", viewBox: "0 0 18 18", "aria-hidden": "true" },
    ring,
  );
  return html("span", {}, picture, name);
}
