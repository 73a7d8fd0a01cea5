// @ts-nocheck
// The Hubs page: the board, the buttons that step, and the working beside them.

import { Prediction } from "../../controls/prediction.js";
import { Stepper } from "../../controls/stepper.js";
import { Table } from "../../controls/table.js";
import { Board } from "../../drawing/board/board.js";
import { Chart } from "../../drawing/chart.js";
import { circleAt } from "../../drawing/looks.js";
import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { html, redraw, set, svg } from "../../live/dom.js";

export default class HubsView {
  stepper = new Stepper("step_hubs");
  prediction = new Prediction();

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
        const choosing = this.frame.picks_first && this.frame.marks.at(-1)?.at[0] !== index;
        if (choosing) pick(index);
        return choosing;
      },
      measures: true,
      offers: [["Make it the first hub", pick]],
    });
    const { stepper } = this;
    const transport = html(
      "div",
      { class: "transport" },
      stepper.button("back", "Back"),
      stepper.button("next", "Next hub", { class: "primary" }),
      stepper.playButton,
      stepper.button("reset", "Reset"),
      html(
        "div",
        { class: "group apart" },
        stepper.button("back_phase", "‹", { "aria-label": "Previous phase" }),
        stepper.button("next_phase", "Next phase ›", {
          "aria-label": "Next phase",
          title: "One rule at a time",
        }),
      ),
    );

    this.sentence = html("p", { class: "sentence" });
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
    const { verdict, prompt } = this.prediction;
    const lines = [verdict, this.sentence, this.arithmetic, this.notes, prompt];
    const story = html("div", { class: "story" }, ...lines);
    const working = html("section", { class: "working" }, this.rules, story, this.figures);
    this.element = html("div", { class: "lab hubs" }, transport, this.board.element, working);
  }

  draw(scene) {
    const frame = this.stepper.frameOf(scene);
    this.prediction.draw(scene.prediction);
    set(this.element, { "data-asking": this.prediction.asking });
    set(this.board.offers.firstChild, { hidden: scene.hide.includes("first") });
    const { labels, marks } = frame;
    const paint = { labels, marks, lookOf: (index) => (labels ? labels[index] - 1 : null) };
    const message = frame.stuck ? frame.story.sentence : null;
    const asking = frame.hubs === 0 && frame.picks_first;
    this.board.draw(scene, paint, { message, note: scene.circle_note, asking });
    if (frame !== this.frame) this.drawWorking(frame, scene);
    this.frame = frame;
  }

  drawWorking(frame, { rules, rings: names }) {
    const { story, largest, radii } = frame;
    set(this.element, { "data-hubs": frame.hubs });
    set(this.sentence, { text: story.sentence });
    announce("step", !frame.stuck && story.sentence);
    set(this.arithmetic, { text: story.arithmetic, hidden: !story.arithmetic });
    redraw(this.notes, "li", story.notes, (text) => ({ text }));
    redraw(this.rules, "li", rules, (text, index) => ({
      text,
      "aria-current": index + 1 === story.rule && "step",
    }));
    const rings = frame.marks.filter(({ kind, at }) => kind === "rings" && at.length);
    this.board.legend.replaceChildren(...rings.map(({ style }) => ringKey(style, names[style])));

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

function ringKey(style, name) {
  const ring = svg("path", { class: style, d: circleAt(9, 9, 7) });
  const picture = svg(
    "svg",
    { class: "swatch rings", viewBox: "0 0 18 18", "aria-hidden": "true" },
    ring,
  );
  return html("span", {}, picture, name);
}
