// The centres on the board: their regions, spokes and trails, and a handle to drag each by.

import { newGesture } from "../../drawing/board/gestures.js";
import { circleAt, colourOf } from "../../drawing/looks.js";
import { pending, send } from "../../live/channel.js";
import { html, pointerIn, px, redraw, set, svg } from "../../live/dom.js";
import { ARROWS, reminderOf } from "../../live/keys.js";

const RADIUS = 11;
const DRAG_PIXELS = 4;
const KEY_PIXELS = 10;
const GLIDE_MS = 600;

/** @typedef {labs.k_means.scene.Frame} Frame */

export class Centres {
  badges = svg("g", { class: "badges" });
  figures = svg("g", { class: "badge-figures" });
  reminder = reminderOf("Arrows: move this centre · Shift: farther · Enter: select it");
  handles = html("div", { class: "handles", "data-piece": "drag" });
  /** @type {number[][]} where each is drawn, in pixels */
  pixels = [];
  /** @type {{ from: number[][], began: number }} */
  glide = null;
  /** @type {{ index: number, gesture: string, start: number[], offset: number[], moved: boolean }} */
  drag = null;
  /** @type {Frame} */
  frame = null;
  selected = -1;
  /** @type {import("../../drawing/board/board.js").Board} */
  board = null;

  /** @param {{ onTap(index: number): void, onMove(): void }} listener */
  constructor(listener) {
    this.listener = listener;
    set(this.handles, {
      onpointerdown: (event) => this.down(event),
      onpointermove: (event) => this.carry(event, true),
      onpointerup: (event) => this.up(event),
      onpointercancel: () => this.letGo(),
      onkeydown: (event) => this.key(event),
      onclick: ({ target, detail }) => detail === 0 && listener.onTap(Number(target.value)),
    });
  }

  /** @param {import("../../drawing/board/board.js").Board} board */
  attach(board) {
    this.board = board;
    board.plot.content.append(this.badges, this.figures);
    board.plot.element.append(this.handles, this.reminder);
  }

  /** Centres glide between the frames of one run. @param {Frame} frame @param {number} selected */
  show(frame, selected) {
    const [before, after] = [this.frame?.centres ?? [], frame.centres];
    const sameRun = (centre, index) => `${centre.trail[0]}` === `${before[index]?.trail[0]}`;
    const moved = after.every(sameRun) && after[0]?.trail.length !== before[0]?.trail.length;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches || this.board.plot.crowded;
    Object.assign(this, { frame, selected });
    if (!moved || still || after.length !== before.length) return;
    this.glide = { from: before.map(({ trail }) => trail.at(-1)), began: performance.now() };
    const tick = () => {
      if (this.glide && performance.now() - this.glide.began >= GLIDE_MS) this.glide = null;
      if (this.board.plot.room) this.board.plot.drawMarks();
      if (this.glide) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** Where a centre is now: under the hand, on its way, or where Python has it. */
  placeOf(index) {
    const isItsMove = (one) => one.name === "move_centre" && one.arguments.index === index;
    const to = this.frame.centres[index].trail.at(-1);
    const ahead = pending().findLast(isItsMove)?.arguments.at;
    if (ahead || !this.glide?.from[index]) return ahead ?? to;
    const time = Math.min((performance.now() - this.glide.began) / GLIDE_MS, 1);
    const share = time * time * (3 - 2 * time);
    return this.glide.from[index].map((from, axis) => from + share * (to[axis] - from));
  }

  /** A kind of mark, as in drawing/marks.js. */
  mark = (_, { view, where, board }, drawn) => {
    const { centres, labels, spokes } = this.frame;
    const pixel = ([x, y]) => [px(view.x(x)), px(view.y(board.y ? y : 0))];
    const corner = ([x, y]) => [px(view.x(x)), px(view.y(y))];
    this.pixels = centres.map((_, index) => pixel(this.placeOf(index)));
    const lines = centres.map(() => "");
    (spokes ? where : []).forEach((from, point) => {
      const own = labels[point] - 1;
      lines[own] += `M${from}L${this.pixels[own]}`;
    });
    centres.forEach(({ trail, region, look }, index) => {
      const color = colourOf(look);
      const outline = region.length && !this.glide ? `M${region.map(corner).join("L")}z` : "";
      const past = trail.slice(0, -1).map(pixel);
      const stops = past.map(([x, y]) => circleAt(x, y, 2.5)).join("");
      drawn.regions.push({ class: "territory", color, d: outline });
      drawn.lines.push({ class: "spoke", color, d: lines[index] });
      drawn.over.push({ class: "trail", d: `M${[...past, this.pixels[index]].join("L")}${stops}` });
      const [x, y] = this.pixels[index];
      drawn.taken.push([x - 6, y - 6], [x + 6, y - 6], [x - 6, y + 6], [x + 6, y + 6]);
    });
    // A tap shows at once, as a plain ring, until Python has answered it.
    const awaited = pending().filter(({ name }) => ["place_centre", "predict_mean"].includes(name));
    const rings = awaited
      .map(({ arguments: { at } }) => pixel(at))
      .map(([x, y]) => circleAt(x, y, RADIUS));
    drawn.over.push({ class: "trail", d: rings.join("") });
    this.drawBadges(view);
  };

  drawBadges(view) {
    const { centres } = this.frame;
    redraw(this.badges, "circle", this.pixels, ([cx, cy], index) => ({
      cx,
      cy,
      r: RADIUS,
      stroke: colourOf(centres[index].look),
      "data-centre": index + 1,
      "data-worked": index === this.selected && this.frame.story.arithmetic.length > 0,
    }));
    redraw(this.figures, "text", this.pixels, ([x, y], index) => ({
      x,
      y: y + 5,
      text: `${index + 1}`,
    }));
    redraw(this.handles, "button", this.pixels, ([x, y], index) => ({
      type: "button",
      value: index,
      hidden: !view.holds([x, y]),
      "aria-label": centres[index].about,
      "aria-describedby": this.reminder.id,
      style: `translate:${x}px ${y}px`,
    }));
  }

  down(event) {
    if (event.button !== 0 || this.drag) return;
    const index = Number(event.target.value);
    const start = pointerIn(this.board.plot.svg, event);
    const offset = this.pixels[index].map((value, axis) => value - start[axis]);
    this.drag = { index, gesture: newGesture(), start, offset, moved: false };
    event.target.setPointerCapture(event.pointerId);
  }

  carry(event, live) {
    const { drag } = this;
    if (!drag) return;
    const at = pointerIn(this.board.plot.svg, event);
    drag.moved ||= Math.hypot(at[0] - drag.start[0], at[1] - drag.start[1]) > DRAG_PIXELS;
    const pixel = at.map((value, axis) => value + drag.offset[axis]);
    if (drag.moved) this.move(drag.index, pixel, { gesture: drag.gesture, live });
  }

  up(event) {
    if (this.drag && !this.drag.moved) this.listener.onTap(this.drag.index);
    else this.carry(event, false);
    this.drag = null;
  }

  /** The browser took the gesture away, so it ends where the centre is. */
  letGo() {
    const { index, gesture, moved } = this.drag ?? {};
    if (moved) this.move(index, this.pixels[index], { gesture });
    this.drag = null;
  }

  key(event) {
    if (!(event.key in ARROWS) || !event.target.matches(":focus-visible")) return;
    event.preventDefault();
    const [index, [across, up]] = [Number(event.target.value), ARROWS[event.key]];
    const grid = this.board.snap ? this.board.plot.view.gridStep * this.board.plot.view.scale : 0;
    const stride = (grid || KEY_PIXELS) * (event.shiftKey ? 5 : 1);
    const [x, y] = this.pixels[index];
    this.move(index, [x + across * stride, y - up * stride], {});
  }

  move(index, pixel, how) {
    this.glide = null;
    this.listener.onMove();
    send("move_centre", { index, at: this.placeAt(pixel) }, how);
  }

  /** A pixel as a place in the drawn units. @returns {[number, number]} */
  placeAt(pixel) {
    const asDrawn = { shift: 0, scale: 1 };
    const [x, y] = this.board.valuesAt(pixel, [asDrawn, asDrawn]);
    return [x, y];
  }
}
