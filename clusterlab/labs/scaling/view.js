// The Scaling page: one plot that moves, or raw beside standardized, with the arithmetic at its side.

import { Slider } from "../../controls/slider.js";
import { Problem } from "../../drawing/board/problem.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";
import { MovingPlot } from "./moving_plot.js";
import { Panes } from "./panes.js";

const UNITS = { least: 1e-6, most: 1e6, log: true, typedUpTo: 1e9 };
const SLIDING_MS = 2000;

export default class ScalingView {
  moving = new MovingPlot();
  panes = new Panes();
  problem = new Problem();
  slidAt = -Infinity;

  constructor() {
    this.stages = html("div", { class: "group wide", role: "group", "aria-label": "Stages" });
    this.stages.addEventListener("click", ({ target }) => {
      const place = [...this.stages.children].indexOf(target);
      if (place >= 0) this.goTo(place);
    });
    this.onward = button("", () => this.goTo(this.place + 1), { class: "primary" });
    this.transport = html(
      "div",
      { class: "transport" },
      set(this.onward, { "data-piece": "next" }),
      set(this.stages, { "data-piece": "stages" }),
    );
    this.note = html("p", { class: "note" });
    this.single = html("div", { class: "picture" }, this.moving.element, this.note);

    this.sentence = html("p", { class: "sentence", "data-piece": "sentence" });
    this.shares = html("div", { class: "shares" });
    this.lines = html("dl", { class: "card lines" });
    this.aboutUnits = html("h3");
    this.units = new Slider(
      (units, live) => {
        send("change", { units }, { live });
        this.slidAt = performance.now();
      },
      (text) => send("type_setting", { name: "units", text }),
    );
    const shareTitle = html("h3", { text: "Share of the distance" });
    this.side = html(
      "div",
      { class: "side" },
      this.sentence,
      html("section", { "data-piece": "shares" }, shareTitle, this.shares),
      this.lines,
      html("section", { "data-piece": "units" }, this.aboutUnits, this.units.element),
    );
    this.element = html("div", { class: "lab scaling" }, this.problem.element, this.transport);
    this.element.append(this.single, this.side);
  }

  /** @param {number} place past the last stage, it starts again */
  goTo(place) {
    const { stages } = this.scene;
    send("change", { stage: stages[place % stages.length].name });
  }

  /** @param {ScalingScene & Common} scene */
  draw(scene) {
    this.scene = scene;
    const { board, stages, side_by_side: both } = scene;
    this.problem.drawAlone(scene, board);
    set(this.element, { "data-stuck": Boolean(scene.problem), "data-both": Boolean(both) });
    if (scene.problem) return;
    const ahead = settingsAhead();
    set(this.aboutUnits, { text: scene.about_units });
    this.units.draw("Times", ahead.units ?? scene.units, UNITS);
    set(this.transport, { hidden: Boolean(both) });
    // Only one of the two is on the page, so that there is one board.
    const [shown, other] = both
      ? [this.panes.element, this.single]
      : [this.single, this.panes.element];
    if (other.parentNode) other.replaceWith(shown);

    if (both) {
      this.panes.draw(board, both);
      this.drawWorking(both, both.shares, this.panes.pictures);
      return;
    }
    this.place = stages.findIndex(({ name }) => name === (ahead.stage ?? scene.stage));
    const stage = stages[this.place];
    redraw(this.stages, "button", stages, ({ title }, place) => ({
      type: "button",
      text: title,
      "aria-pressed": String(place === this.place),
    }));
    set(this.onward, { text: stage.onward, "data-last": stage === stages.at(-1) });
    set(this.note, { text: board.note });
    this.moving.draw(board, stage, performance.now() - this.slidAt < SLIDING_MS);
    this.drawWorking(stage, [stage.shares], [this.moving]);
  }

  /**
   * @param {{ sentence: string, lines: labs.scaling.working.Line[] }} words
   * @param {labs.scaling.story.Share[][]} shares raw and standardized, or only those on show
   * @param {import("./picking_plot.js").PickingPlot[]} pictures
   */
  drawWorking(words, shares, pictures) {
    const { sentence, lines } = words;
    const { pieces, point } = this.scene;
    for (const picture of pictures) {
      picture.picks = !pieces;
      picture.ring(picture === this.moving ? null : point);
      picture.walk.tell();
    }
    if (words === this.words) return;
    this.words = words;
    set(this.sentence, { text: sentence });
    if (!pieces) announce("step", sentence);
    if (pictures.some(({ walk }) => walk.keys.active)) {
      announce("verdict", ...lines.map(({ about, formula }) => `${about}: ${formula}.`));
    }

    const heads = shares.length > 1 ? ["", "Raw", "Standardized"] : [];
    const cells = shares[0].flatMap(({ name }, row) => [
      { text: name },
      ...shares.map((column) => ({ class: "bar", ...column[row] })),
    ]);
    set(this.shares, { style: `--columns: ${shares.length}` });
    redraw(
      this.shares,
      "span",
      [...heads.map((text) => ({ class: "hint", text })), ...cells],
      (cell) => ({
        class: cell.class ?? null,
        text: cell.text,
        style: "share" in cell ? `--share: ${cell.share}` : null,
      }),
    );
    set(this.lines, { hidden: !lines.length });
    this.lines.replaceChildren(
      ...lines.flatMap(({ about, formula }) => [
        html("dt", { text: about }),
        setFormula(html("dd"), formula),
      ]),
    );
  }

  stop() {
    this.moving.stop();
  }
}
