// @ts-nocheck
// The board: a scatter plot with its tools. Edits are painted at once and confirmed by Python.

import { fold } from "../../controls/fold.js";
import { announce } from "../../live/announce.js";
import { pending, send, settingsAhead } from "../../live/channel.js";
import { button, clamp, enable, html, set } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";
import { roundTo } from "../axes.js";
import { rowsOf, Scatter } from "../scatter.js";
import { BoardKeys } from "./board_keys.js";
import { Gestures } from "./gestures.js";
import { aboutPoint } from "./point_keys.js";
import { Problem } from "./problem.js";

const TOOLS = {
  add: ["Add", "Click or tap to add a point. Drag a point to move it."],
  measure: ["Measure", "Click or tap two points to see their distance."],
  spray: ["Spray", "Press and move to spray points."],
  delete: ["Delete", "Click or tap a point to delete it."],
};
const EDITS = new Set(["add_points", "move_point", "delete_point"]);
const LOADS = new Set(["load_data", "show_example", "show_yours"]);
const REST_MS = 900;

export class Board {
  tool = "add";
  selected = null;
  hovered = null;
  zoomed = false;

  /**
   * `onTap(index)` may return true to take a tap on a point for itself. `onPoint(index)` hears
   * which point is hovered or selected. `offers` are [text, press] for the selected point.
   * `onPlace([x, y])` may likewise take a tap between the points, and `marks` go to the Scatter.
   * With `measures`, the lab has a `measure` setting, and its scene has what measure.py makes of it.
   * @param {{ onTap?: (index: number) => unknown, onPlace?: (at: number[]) => unknown,
   *   onPoint?: (index: number | null) => void, onDragStart?: () => void, measures?: boolean,
   *   offers?: [string, (index: number) => void][], marks?: Record<string, Function> }} [options]
   */
  constructor({ onTap, onPlace, onPoint, onDragStart, offers = [], marks, measures = false } = {}) {
    Object.assign(this, { onTap, onPlace, onPoint, onDragStart, measures });
    this.plot = new Scatter("The points, drawn to scale", { named: true, marks });
    this.gestures = new Gestures(this);
    this.keys = new BoardKeys(this);
    for (const name of ["pointermove", "pointerup", "keydown"])
      this.plot.svg.addEventListener(name, () => this.fitAtRest());
    this.tools = Object.entries(TOOLS).map(([tool, [text, title]]) =>
      button(text, () => this.use(tool), { title }),
    );
    this.snapButton = button("Snap", () => send("change", { snap: !this.snap }), {
      title: "Snap to grid",
    });
    this.undo = button("Undo", () => this.startOver("undo"));
    this.redo = button("Redo", () => this.startOver("redo"));
    this.clear = button("Clear", () => this.startOver("load_data", { name: "empty" }));
    this.hint = html("span", { class: "hint", "data-piece": "status" });
    this.removal = button("Delete point", () => this.remove(this.selected));
    const extras = offers.map(([text, press]) => button(text, () => press(this.selected)));
    // An offer hides once it is taken, so a keyboard's focus goes back to the points.
    const onclick = ({ detail }) => detail === 0 && this.plot.svg.focus();
    this.offers = html(
      "span",
      { class: "offers", "data-piece": "status", onclick },
      ...extras,
      this.removal,
    );
    this.problem = new Problem("message");
    this.note = html("p", { class: "note", "data-piece": "note" });
    this.legend = html("div", { class: "legend", "data-piece": "legend" });
    this.formula = html("span");
    this.working = html("p", { class: "measured", hidden: true }, html("span"), " ", this.formula);
    this.plot.element.append(
      this.problem.element,
      html(
        "div",
        { class: "zoom group", "data-piece": "zoom" },
        button("−", () => this.zoom(1 / 1.5), { "aria-label": "Zoom out" }),
        button("+", () => this.zoom(1.5), { "aria-label": "Zoom in" }),
        button("Fit", () => this.fit(), { "aria-label": "Zoom to fit" }),
      ),
    );
    const [add, measure, ...rarer] = this.tools;
    const folded = html("div", {}, ...rarer, this.snapButton, this.redo, this.clear);
    this.more = fold(html("summary"), folded, { class: "more-tools" });
    for (const control of [...rarer, this.clear]) {
      control.addEventListener("click", () => {
        this.more.open = false;
        this.more.firstChild.focus();
      });
    }
    this.toolbar = html(
      "div",
      { class: "toolbar", role: "toolbar", "aria-label": "Board", "data-piece": "tools" },
      html("div", { class: "group" }, add, measures && measure),
      this.more,
      this.undo,
    );
    const status = html("div", { class: "status" }, this.working, this.hint, this.offers);
    const parts = [this.toolbar, this.plot.element, this.legend, this.note, status];
    const onkeydown = (event) => this.key(event);
    this.element = html("section", { class: "board", tabindex: -1, onkeydown }, ...parts);
  }

  /**
   * `asking` is true while the page waits for the student to choose a point.
   * @param {*} scene
   * @param {*} paint
   * @param {{ message?: string | null, note?: string, asking?: boolean }} [options]
   */
  draw(scene, paint, { message, note, asking = false } = {}) {
    const { board } = scene;
    this.asking = asking;
    paint = this.withMeasure(scene, paint);
    const edits = pending().filter(({ name }) => EDITS.has(name));
    this.snap = settingsAhead().snap ?? scene.snap;
    if (board.subject !== this.plot.board?.subject) [this.zoomed, this.selected] = [false, null];
    // A lesson's next step keeps this board, but must not begin with half a measurement.
    if (`${scene.pieces}` !== this.pieces) [this.pieces, this.selected] = [`${scene.pieces}`, null];
    if (board !== this.plot.board || edits.length || this.ahead) {
      this.ahead = edits.length > 0;
      this.rows = edits.reduce(edited, rowsOf(board));
      this.plot.paint = paint;
      const keepView = this.zoomed || this.ahead || Boolean(this.gestures.current);
      const before = this.plot.points;
      this.plot.show(board, this.rows, { keepView });
      const places = () => [before, this.plot.points].map((points) => points.map(({ at }) => at));
      if (!keepView && this.plot.view.isTooWide(...places())) this.plot.fit();
    } else if (paint !== this.plot.paint) {
      const widens = `${paint.extent ?? ""}` !== `${this.plot.paint.extent ?? ""}`;
      if (widens && !this.zoomed && this.plot.room) this.plot.glideTo(paint);
      this.plot.colour(paint);
    }

    for (const control of [...this.tools, this.snapButton])
      set(control, { hidden: !board.editable });
    set(this.snapButton, { "aria-pressed": String(this.snap) });
    enable(this.undo, scene.can_undo || this.ahead);
    enable(this.redo, scene.can_redo);
    enable(this.clear, this.rows.length > 0 || !board.editable);
    this.problem.draw(this.rows.length === 0 && message, board);
    set(this.toolbar, { hidden: scene.hide.includes("edit") });
    set(this.clear, { hidden: scene.hide.includes("data") });
    set(this.note, { text: [board.note, note].filter(Boolean).join(" ") });
    this.drawStatus();
    this.keys.draw();
    this.fitAtRest();
  }

  /** An edit can push circles out of view. The view follows, but never under a busy hand. */
  fitAtRest() {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      const { plot } = this;
      if (this.zoomed || this.ahead || this.gestures.current) return;
      if (plot.room && plot.overflows) plot.glideTo(plot.paint);
    }, REST_MS);
  }

  /** Show the selected distance's formula, and give the paint with its triangle. */
  withMeasure(scene, paint) {
    if (!this.measures) return paint;
    const measured = settingsAhead().measure?.length === 0 ? null : scene.measure;
    if (paint !== this.given || measured !== this.measured) {
      const marks = measured && [...paint.marks, measured.triangle];
      Object.assign(this, { given: paint, measured, paint: marks ? { ...paint, marks } : paint });
      set(this.working.firstChild, { text: measured?.title });
      setFormula(this.formula, measured?.formula);
      announce("measure", measured?.title, measured?.formula);
    }
    return this.paint;
  }

  /** Select the distance between two points, by index, or none. */
  measure(...indices) {
    send("change", { measure: indices.map((index) => index + 1) });
  }

  drawStatus() {
    const { editable } = this.plot.board;
    if (!this.rows[this.selected]) this.selected = null;
    if (!this.rows[this.hovered]) this.hovered = null;
    const index = this.selected ?? this.hovered;
    Object.keys(TOOLS).forEach((tool, place) => {
      set(this.tools[place], { "aria-pressed": String(editable && tool === this.tool) });
    });
    set(this.plot.element, { "data-tool": editable ? this.tool : "look" });
    // As the only tool on show, Add would be a button that does nothing.
    set(this.tools[0], { hidden: !editable || (!this.measures && this.tool === "add") });
    const rare = editable && ["spray", "delete"].includes(this.tool);
    set(this.more.firstChild, { text: rare ? `More: ${TOOLS[this.tool][0]}` : "More" });
    const looking = (this.measures && !this.asking && TOOLS.measure[1]) || this.plot.board.advice;
    const advice = editable ? TOOLS[this.tool][1] : looking;
    const onward = this.measures && this.selected !== null ? ". Select another to measure." : "";
    const working = Boolean(this.measured) && this.selected === null;
    set(this.working, { hidden: !working });
    const text = index === null ? advice : aboutPoint(this.plot, index) + onward;
    set(this.hint, { text, hidden: working });
    set(this.removal, { hidden: !this.deletes });
    set(this.offers, { hidden: this.selected === null });
    this.plot.pointAt([this.selected, this.hovered].filter((point) => point !== null));
  }

  /** Data on its way must not get an edit aimed at these points. After Clear, a click is meant. */
  get isStale() {
    return pending().some((one) => LOADS.has(one.name) && one.arguments.name !== "empty");
  }

  /** Whether points can be deleted, which they can on some boards that cannot be dragged. */
  get deletes() {
    return this.plot.board.editable || Boolean(this.plot.board.advice);
  }

  /** A pixel in the table's units: on the grid, or else with no more digits than it can show. */
  valuesAt([x, y], axes) {
    const { view } = this.plot;
    const { left, right, top, bottom } = view.area;
    const drawn = view.toPlane(clamp(x, left, right), clamp(y, top, bottom));
    return axes.map(({ shift, scale }, axis) => {
      const fine = 10 ** Math.floor(Math.log10((5 * scale) / view.scale));
      return roundTo(drawn[axis] * scale + shift, this.snap ? view.snapStep(scale) : fine);
    });
  }

  use(tool) {
    this.tool = tool;
    this.select(null);
  }

  select(index) {
    this.selected = index;
    this.drawStatus();
    this.onPoint?.(index);
  }

  tap(index) {
    const from = this.selected;
    const measuring = this.tool === "measure" && this.plot.board.editable;
    if (index === null || index === from || (!measuring && this.onTap?.(index))) {
      this.select(null);
      if (index === null && this.measured) this.measure();
    } else if (this.measures && from !== null) {
      this.select(null);
      this.measure(from, index);
    } else this.select(index);
  }

  hover(index) {
    if (index === this.hovered || !this.rows) return;
    this.hovered = index;
    this.drawStatus();
    this.onPoint?.(index ?? this.selected);
  }

  dragStarts(index) {
    this.select(null);
    this.hover(index);
    this.onDragStart?.();
  }

  remove(index) {
    this.hovered = null;
    this.startOver("delete_point", { index });
  }

  /** Send a request after which the selected number may mean another point. */
  startOver(name, args) {
    this.select(null);
    send(name, args);
  }

  zoom(factor, about = this.plot.points[this.selected]?.at) {
    this.zoomed = true;
    this.plot.view.zoom(factor, about);
    this.plot.place();
  }

  pan(dx, dy) {
    this.zoomed = true;
    this.plot.view.pan(dx, dy);
    this.plot.place();
  }

  fit() {
    this.zoomed = false;
    this.plot.fit();
  }

  key(event) {
    if (event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      this.startOver(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (
      (key === "delete" || key === "backspace") &&
      this.selected !== null &&
      this.deletes
    ) {
      this.remove(this.selected);
    } else return;
    event.preventDefault();
  }

  stop() {
    clearTimeout(this.resting);
    this.gestures.stop();
  }
}

function edited(rows, { name, arguments: { points, point, index } }) {
  if (name === "add_points")
    return [...rows, ...points.map((values) => ({ values, origin: null }))];
  if (name === "delete_point") return rows.filter((_, place) => place !== index);
  return rows.map((row, place) => (place === index ? { ...row, values: point } : row));
}
