// @ts-nocheck
// Turns keys on the board into requests: select, move, add, delete, pan and zoom.

import { send } from "../../live/channel.js";
import { px, set, svg } from "../../live/dom.js";
import { ARROWS, isTap } from "../../live/keys.js";
import { niceStep, numeral, roundTo } from "../axes.js";
import { newGesture, puff } from "./gestures.js";
import { AMONG_POINTS, aboutPoint, PointKeys } from "./point_keys.js";

const PAN_PIXELS = 40;
const FINE_PIXELS = 5; // a step while Snap is off
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const REMINDERS = {
  edit: `${AMONG_POINTS} · Enter: choose it · Shift+arrows: move it · Delete · N: new points · P: pan · + −: zoom`,
  look: `${AMONG_POINTS} · Enter: choose it · P: pan · + −: zoom`,
  place: "Arrows: move the cursor · Enter: add a point there · Esc: back to the points",
  pan: "Arrows: pan · + −: zoom · Esc: back to the points",
};

const written = (values) => `(${values.map(numeral).join(", ")})`;

export class BoardKeys {
  mode = "points"; // or "place", or "pan"
  cursor = null; // where a new point would go, in the table's units
  run = null; // the presses that move one point, which are one step to undo

  constructor(board) {
    this.board = board;
    this.plot = board.plot;
    this.cross = this.plot.svg.appendChild(svg("path", { class: "cursor" }));
    this.walk = new PointKeys(this.plot, {
      press: (event) => this.press(event),
      about: () => this.about(),
      onPoint: (index) => this.point(index),
      onTap: (index) => {
        if (this.edits && board.tool === "delete") board.remove(index);
        else board.tap(index);
        this.draw();
      },
    });
    set(this.plot.svg, { onkeyup: () => this.run?.live && this.carry(false) });
  }

  get edits() {
    return this.plot.board.editable && !this.board.isStale;
  }

  point(index) {
    const { board } = this;
    this.endRun();
    if (!this.walk.keys.active) this.mode = "points";
    if (index !== null) {
      // A selected point waits for a second one to be measured from.
      if (board.selected !== index && !board.measures) board.select(null);
      this.reveal(board.rows[index].values);
    }
    board.hover(index);
    this.draw();
  }

  press(event) {
    const { board, mode } = this;
    const key = event.key.toLowerCase();
    const arrow = ARROWS[event.key];
    const onPoint = mode === "points" && board.rows.length > 0;
    if (key === "shift") return false;
    if (!(arrow && event.shiftKey)) this.endRun();

    if (key in ZOOMS)
      board.zoom(ZOOMS[key], onPoint ? this.plot.points[this.walk.index].at : undefined);
    else if (key === "escape" && mode !== "points") this.use("points");
    else if (key === "escape" && (board.selected !== null || board.measured)) board.tap(null);
    else if (key === "n" && this.edits) this.use(mode === "place" ? "points" : "place");
    else if (key === "p") this.use(mode === "pan" ? "points" : "pan");
    else if (arrow && mode === "pan") board.pan(-arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
    else if (arrow && mode === "place") {
      this.cursor = this.stepped(this.cursor, arrow, this.steps());
      this.reveal(this.cursor);
    } else if (isTap(event) && mode === "place") this.add();
    else if (arrow && event.shiftKey && onPoint && this.edits) this.move(arrow, event.repeat);
    else if ((key === "delete" || key === "backspace") && onPoint && board.deletes) {
      board.remove(this.walk.index);
    } else return mode !== "points" && (isTap(event) || /^(\d|home|end)$/.test(key));
    this.draw();
    return true;
  }

  use(mode) {
    [this.mode, this.cursor] = [mode, null];
    this.board.select(null);
    this.board.hover(null);
  }

  /** The board calls this after each draw of its own. */
  draw() {
    const { board, plot, walk } = this;
    if (!plot.board) return;
    const { active } = walk.keys;
    if (this.mode === "place" && !this.edits) this.mode = "points";
    if (this.mode === "points" && active && this.edits && !board.rows.length) this.mode = "place";
    if (this.mode !== "place") this.cursor = null;
    else this.cursor ??= this.middle();
    const reminder = REMINDERS[this.mode] ?? REMINDERS[this.edits ? "edit" : "look"];
    walk.keys.remind(this.cursor ? `${written(this.cursor)} · ${reminder}` : reminder);
    const at = this.cursor && this.pixelOf(this.cursor).map(px);
    set(this.cross, { d: at ? `M${at}m-12 0h24m-12 -12v24` : "" });
    walk.tell();
    if (active && this.mode === "points" && board.rows.length) board.hover(walk.index);
  }

  about() {
    const { board, walk } = this;
    if (this.mode === "pan") return `Panning. The middle is near ${written(this.middle())}`;
    if (this.mode === "place") {
      const count = board.rows.length;
      return `Cursor at ${written(this.cursor)}. ${count} ${count === 1 ? "point" : "points"}. Enter adds one`;
    }
    if (!board.rows.length) return "There are no points";
    return aboutPoint(this.plot, walk.index) + (board.selected === walk.index ? ", selected" : "");
  }

  add() {
    const { board, cursor } = this;
    const sprayed = () =>
      puff(this.pixelOf(cursor), 10).map((at) => board.valuesAt(at, this.axes()));
    if (board.onPlace?.(this.plot.view.toPlane(...this.pixelOf(cursor)))) return;
    this.walk.index = board.rows.length;
    send("add_points", { points: board.tool === "spray" ? sprayed() : [cursor] });
  }

  move(arrow, held) {
    const { index } = this.walk;
    const point = this.board.rows[index].values;
    // An undo in between leaves the point elsewhere, and so ends the run.
    if (`${this.run?.point}` !== `${point}`) {
      // A moving point can rescale the board, so a run keeps the steps that it began with.
      this.run = { id: newGesture(), steps: this.steps(), index, point };
      this.board.dragStarts(index);
    }
    this.run.point = this.stepped(point, arrow, this.run.steps);
    if (this.board.zoomed) this.reveal(this.run.point);
    this.carry(held);
  }

  carry(live) {
    const { id, index, point } = Object.assign(this.run, { live });
    send("move_point", { index, point }, { gesture: id, live });
  }

  endRun() {
    if (this.run?.live) this.carry(false);
    this.run = null;
  }

  axes() {
    return [this.plot.board.x, this.plot.board.y].filter(Boolean);
  }

  steps() {
    const { view } = this.plot;
    return this.axes().map(({ scale }) =>
      this.board.snap ? view.snapStep(scale) : niceStep((FINE_PIXELS * scale) / view.scale),
    );
  }

  stepped(values, arrow, steps) {
    return values.map((value, axis) => {
      const [way, step] = [arrow[axis], steps[axis]];
      if (!this.board.snap) return way ? Number((value + way * step).toPrecision(14)) : value;
      // A little over half a step rounds to the next line, from on the grid or off it.
      return roundTo(value + way * step * 0.501, step);
    });
  }

  middle() {
    const { centre } = this.plot.view;
    const steps = this.steps();
    return this.axes().map(({ shift, scale }, axis) =>
      roundTo(centre[axis] * scale + shift, steps[axis]),
    );
  }

  pixelOf(values) {
    const { view } = this.plot;
    const [x, y = 0] = this.axes().map(({ shift, scale }, axis) => (values[axis] - shift) / scale);
    return [view.x(x), view.y(y)];
  }

  /** Pan, if a place is out of sight, to put it in the middle. */
  reveal(values) {
    const { view } = this.plot;
    const at = this.pixelOf(values);
    if (view.holds(at)) return;
    this.board.pan(view.x(view.centre[0]) - at[0], view.y(view.centre[1]) - at[1]);
  }
}
