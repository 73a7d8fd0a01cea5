// Turns pointer events on the board into requests: add, spray, move, delete, select and pan.

import { send } from "../../live/channel.js";
import { clamp, pointerIn, set } from "../../live/dom.js";

const DRAG_PIXELS = 7;
const PAN_PIXELS = 14; // a hurried click slides a little, and must still add its point
const SLACK = { exact: 3, near: 8, wide: 14 }; // pixels beyond a point's edge
const SPRAY = { everyMs: 45, points: 2, pixels: 20 };

let gestures = 0;

/** Requests that share one of these are one step to undo. */
export const newGesture = () => `${Date.now()}-${++gestures}`;

/** Pixels sprayed around one. */
export function puff(at, length) {
  const scatter = () => (Math.random() + Math.random() + Math.random() - 1.5) * 2 * SPRAY.pixels;
  return Array.from({ length }, () => at.map((value) => value + scatter()));
}

export class Gestures {
  current = null;

  constructor(board) {
    this.board = board;
    this.plot = board.plot;
    const { svg } = this.plot;
    svg.onpointerdown = (event) => this.down(event);
    svg.onpointermove = (event) => this.move(event);
    svg.onpointerup = (event) => this.up(event, true);
    svg.onpointercancel = (event) => this.up(event, false);
    svg.onpointerleave = () => board.hover(null);
    // A touch scrolls the page, unless it grabs something or the board is zoomed.
    const holdStill = (event) =>
      (this.current?.grabs || this.current?.pans) && event.cancelable && event.preventDefault();
    svg.addEventListener("touchstart", holdStill, { passive: false });
    svg.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  /** The point that a press here would mean. A near miss counts where a new point is unlikely. */
  pointUnder(event) {
    const { board, plot } = this;
    if (!plot.board) return null;
    const { editable, untouched } = plot.board;
    const wide = event.pointerType === "touch" || !editable || (board.asking && untouched);
    const near = board.asking || board.tool !== "add" || board.selected !== null;
    const at = pointerIn(plot.svg, event);
    const point = plot.nearest(at, SLACK[wide ? "wide" : near ? "near" : "exact"]);
    return point ?? (untouched || !editable ? plot.numberAt(at) : null);
  }

  down(event) {
    const { board, plot } = this;
    const at = pointerIn(plot.svg, event);
    if (event.button !== 0 || this.current || !plot.board || !plot.view.holds(at)) return;
    if (board.isStale) return;
    const tool = plot.board.editable ? board.tool : "look";
    const index = tool === "spray" ? null : this.pointUnder(event);
    this.current = {
      id: newGesture(),
      pointer: event.pointerId,
      // A moving point changes standardized axes, so a gesture keeps the ones it began with.
      axes: [plot.board.x, plot.board.y].filter(Boolean),
      offset: index === null ? [0, 0] : plot.pixels[index].map((value, axis) => value - at[axis]),
      grabs: tool === "spray" || (["add", "measure"].includes(tool) && index !== null),
      pans: event.pointerType !== "touch" || board.zoomed,
      dragging: false,
      start: at,
      at,
      tool,
      index,
    };
    plot.svg.setPointerCapture(event.pointerId);
    if (tool === "spray") {
      this.spray();
      this.current.timer = setInterval(() => this.spray(), SPRAY.everyMs);
    }
  }

  move(event) {
    const gesture = this.current;
    if (!gesture) {
      const index = this.pointUnder(event);
      set(this.plot.element, { "data-over-point": index !== null });
      if (event.pointerType !== "touch") this.board.hover(index);
      return;
    }
    if (event.pointerId !== gesture.pointer) return;
    const before = gesture.at;
    gesture.at = pointerIn(this.plot.svg, event);
    if (gesture.tool === "spray") return;
    if (!gesture.dragging) {
      const travelled = Math.hypot(...gesture.at.map((value, axis) => value - gesture.start[axis]));
      if (travelled < (gesture.grabs ? DRAG_PIXELS : PAN_PIXELS)) return;
      gesture.dragging = true;
      if (gesture.grabs) this.board.dragStarts(gesture.index);
    }
    if (gesture.grabs) this.carry(true);
    else if (gesture.pans) {
      this.board.pan(gesture.at[0] - before[0], gesture.at[1] - before[1]);
    }
  }

  up(event, released) {
    const gesture = this.current;
    if (event.pointerId !== gesture?.pointer) return;
    const { tool, index } = gesture;
    if (tool === "spray") send("add_points", { points: [] }, { gesture: gesture.id });
    else if (gesture.dragging && gesture.grabs) this.carry(false);
    else if (released && !gesture.dragging) {
      if (index !== null && tool === "delete") this.board.remove(index);
      else if (index === null && this.board.onPlace?.(this.plot.view.toPlane(...gesture.start))) {
        this.board.tap(null);
      } else if (index === null && tool === "add" && !this.board.measured) {
        this.board.tap(null);
        send("add_points", { points: [this.valuesAt(gesture.start)] });
      } else this.board.tap(index);
    }
    this.stop();
  }

  stop() {
    clearInterval(this.current?.timer);
    this.current = null;
  }

  wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the page
    event.preventDefault();
    const about = this.plot.view.toPlane(...pointerIn(this.plot.svg, event));
    this.board.zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), about);
  }

  carry(live) {
    const { id, index, at, offset } = this.current;
    const point = this.valuesAt(at.map((value, axis) => value + offset[axis]));
    send("move_point", { index, point }, { gesture: id, live });
  }

  spray() {
    const { id, at } = this.current;
    const points = puff(at, SPRAY.points).map((pixel) => this.valuesAt(pixel));
    send("add_points", { points }, { gesture: id, live: true });
  }

  valuesAt(pixel) {
    return this.board.valuesAt(pixel, this.current.axes);
  }
}
