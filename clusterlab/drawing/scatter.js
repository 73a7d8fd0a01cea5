// @ts-nocheck
// Draws points and their marks. It knows nothing of editing or of any algorithm.

import { html, redraw, set, svg, watchSize } from "../live/dom.js";
import { Axes, labelWidth, niceStep } from "./axes.js";
import { Crowd } from "./canvas_points.js";
import { clusterTags } from "./cluster_tags.js";
import { Labels, labelAttributes, leadersOf, overlap } from "./labels.js";
import { circleAt, dotAt } from "./looks.js";
import { MARKS } from "./marks.js";
import { placeNumbers } from "./numbers.js";
import { countLabels, stacksOf } from "./stacks.js";
import { Viewport } from "./viewport.js";

const MOST_NUMBERED = 60;
const MOST_EASED = 300;
const MOST_IN_SVG = 600;
const MOST_LAID_OUT = 5000;
const LEAST_SHAPED = 4; // a smaller point's shape cannot be made out
const REST_MS = 200;
const GLIDE_MS = 450; // as in plots.css
// From the bottom up. A mark adds the attributes of a path to any of them but the points' own.
const UNDER = ["regions", "hulls", "circles", "under", "lines", "radii", "sides", "halos"];
const OVER = ["rings", "over"];
// How many points are in view, at most, and their size.
const SIZES = [
  [MOST_NUMBERED, 5.5],
  [400, 4],
  [5000, 2.5],
  [Infinity, 1.4],
];

let plots = 0;

export class Scatter {
  view = new Viewport();
  crowd = new Crowd();
  points = []; // { at: [x, y], origin }: origin is the index that marks and looks use
  pixels = [];
  numbers = [];
  dots = []; // each point's element, and how it was last drawn
  board = null;
  /** @type {Record<string, any>} see `colour` */
  paint = { marks: [] };
  lit = null;
  sweep = 0; // recolourings in quick succession

  /**
   * `named` gives each point the data- attributes that tests and other tools rely on.
   * `marks` are a lab's own kinds of mark, each written like those of marks.js.
   */
  constructor(label, { named = false, numbered = named, marks = {} } = {}) {
    Object.assign(this, { named, wantsNumbers: numbered, kinds: { ...MARKS, ...marks } });
    this.axes = new Axes();
    this.clip = svg("rect");
    const layers = [
      ...UNDER,
      "points",
      ...OVER,
      "leaders",
      "numbers",
      "tags",
      "clusters",
      "pointed",
    ];
    this.layers = Object.fromEntries(layers.map((name) => [name, svg("g", { class: name })]));
    set(this.layers.clusters, { class: "tags" });
    const id = `plot-${++plots}`;
    this.content = svg("g", {}, ...Object.values(this.layers));
    this.svg = svg(
      "svg",
      { role: "img", "aria-label": label, "data-board": named },
      svg("clipPath", { id }, this.clip),
      this.axes.element,
      svg("g", { "clip-path": `url(#${id})`, "aria-hidden": "true" }, this.content),
    );
    this.element = html("div", { class: "plot scatter" }, this.crowd.element, this.svg);
    watchSize(this.element, (width, height) => {
      this.family = getComputedStyle(this.element).fontFamily;
      this.view.resize(width, height);
      this.place();
    });
    // A point must be where it shows before it is grabbed.
    this.svg.addEventListener("pointerdown", () => this.glide?.finish());
  }

  /** Show a board's scene. `rows` are its points in the table's units, edits included. */
  show(board, rows, { keepView = false, refit = false } = {}) {
    const fresh = refit || board.subject !== this.board?.subject;
    Object.assign(this, { board, rows });
    const axes = [board.x, board.y];
    this.points = rows.map(({ values, origin }) => ({
      at: axes.map((axis, index) => (axis ? (values[index] - axis.shift) / axis.scale : 0)),
      origin,
    }));
    this.stacks = stacksOf(this.points);
    const { view } = this;
    const hidden = ({ at }) => view.width && !view.holds([view.x(at[0]), view.y(at[1])]);
    if (keepView && view.stretched) this.place();
    else if (fresh || (!keepView && this.points.some(hidden))) this.fit();
    else this.place();
  }

  fit() {
    const blank = this.board.standardized ? [0, 2.5] : [5, 5.5];
    // More where points will be added, or labels written under them.
    const roomy = this.board.editable || this.points.length <= MOST_NUMBERED;
    const room = roomy && this.wantsNumbers ? 0.24 : 0.18;
    const places = this.points.map(({ at }) => at);
    this.view.fit(places, room, blank);
    if (!this.board.y) {
      // Points on a line need no height, and asking for some would shrink them in a low box.
      this.view.reach[1] = this.view.reach[0] / 100;
      this.view.measure();
    }
    const { centre, reach } = this.view;
    const extent = this.paint.extent ?? [];
    if (
      extent.some((at) => at.some((value, axis) => Math.abs(value - centre[axis]) > reach[axis]))
    ) {
      const corners = [-0.9, 0.9].map((way) => centre.map((at, axis) => at + way * reach[axis]));
      this.view.fit([...corners, ...extent], 0.03, blank);
    }
    this.place();
  }

  /** Whether part of the paint's extent is out of view. */
  get overflows() {
    const { view } = this;
    return Boolean(this.paint.extent?.some(([x, y]) => !view.holds([view.x(x), view.y(y)])));
  }

  /** Fit the view to this paint's extent, and let the picture glide there. */
  glideTo({ extent }) {
    const { view } = this;
    const frame = () => [view.scale, view.x(0), view.y(0)];
    const [before, x, y] = frame();
    this.paint = { ...this.paint, extent };
    this.fit();
    const [after, toX, toY] = frame();
    if (this.crowded || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const k = before / after;
    const transform = [`matrix(${k},0,0,${k},${x - k * toX},${y - k * toY})`, "none"];
    this.glide = this.content.animate({ transform }, { duration: GLIDE_MS, easing: "ease" });
    this.axes.element.animate({ opacity: [0, 1] }, { duration: GLIDE_MS, easing: "ease-in" });
    getComputedStyle(this.content).opacity; // or the marks would set out from the old view
  }

  /**
   * `paint` is { labels, lookOf, marks, names }: cluster numbers, a point's look, Python's marks,
   * and any names to show in place of the numbers. It may also have `formOf`, a point's form as in
   * looks.js; `extent`, the places that `fit` keeps in view; and `eases`, to move into this state.
   */
  colour(paint) {
    set(this.svg, { "data-eases": Boolean(paint.eases) && this.points.length <= MOST_EASED });
    const marksChange = paint.marks.length || this.paint.marks.length;
    this.paint = paint;
    if (!this.room) return;
    if (marksChange) this.drawMarks();
    this.drawPoints({ recoloured: true });
  }

  /** Light up a set of points and fade the others; null for none. */
  light(origins) {
    if (origins === this.lit) return;
    this.lit = origins;
    if (this.room) this.drawPoints();
  }

  /** Ring and number these points, even where the rest are too many to number. */
  pointAt(indices) {
    if (!indices.length && this.pointed?.length === 0) return;
    this.pointed = indices;
    const shown = indices.filter((index) => this.pixels[index]);
    const rings = shown.map((index) => circleAt(...this.pixels[index], this.size + 4)).join("");
    const room = this.room?.branch();
    const labels = [...new Set(shown)]
      .filter((index) => !this.numbers.some((label) => label.indices.includes(index)))
      .flatMap((index) => {
        const about = [this.pixels[index], String(index + 1), "large"];
        const label = room.beside(...about) ?? room.beside(...about, { overPoints: true });
        return label ? svg("text", labelAttributes(label)) : [];
      });
    this.layers.pointed.replaceChildren(svg("path", { d: rings }), ...labels);
  }

  /** The index of the point under the pointer, or null. */
  nearest(/** @type {number[]} */ [x, y], slack) {
    let best = null;
    let least = this.size + slack;
    this.pixels.forEach((pixel, index) => {
      const gap = Math.hypot(pixel[0] - x, pixel[1] - y);
      if (gap < least) [best, least] = [index, gap];
    });
    return best;
  }

  drawAxes() {
    const { view, board } = this;
    const showing = `${board.subject} ${view.area.left} ${view.width} ${view.height} ${view.centre} ${view.scale} ${view.scaleUp} ${board.x.title} ${board.y?.title}`;
    if (showing === this.showing) return;
    this.showing = showing;
    const { left, right, top, bottom } = view.area;
    set(this.clip, { x: left, y: 0, width: right - left + 8, height: bottom });
    const room = labelWidth(view.ticks(0, view.tickStep)) + 12;
    const across = niceStep(Math.max(view.tickStep, room / view.scale));
    const axis = (index, at, step) => ({
      title: [board.x, board.y][index].title,
      at,
      // A label at the very end of the x axis would be cut off.
      ticks: view
        .ticks(index, step)
        .filter((tick) => index || at(tick) + labelWidth([tick]) / 2 < view.width),
      grid: view.ticks(index, view.stretched ? step : view.gridStep),
    });
    const line = { at: view.y, ticks: [], grid: [0] };
    const up = board.y ? axis(1, view.y, view.tickStepUp) : line;
    this.axes.draw({ left, right, top, bottom }, axis(0, view.x, across), up);
  }

  place() {
    const { view } = this;
    if (!view.width || !this.board) return;
    this.drawAxes();
    this.pixels = this.points.map(({ at }) => [view.x(at[0]), view.y(at[1])]);
    this.inView = this.pixels.filter((pixel) => view.holds(pixel));
    const visible = this.inView.length;
    const mostLarge = view.height < 300 || this.board.names ? 10 : 25;
    this.size =
      visible <= mostLarge ? this.largestSize() : SIZES.find(([most]) => visible <= most)[1];
    this.numbered = this.wantsNumbers && visible <= MOST_NUMBERED;
    this.crowded = this.points.length > MOST_IN_SVG;
    this.where = [];
    this.points.forEach(({ origin }, index) => {
      if (origin !== null) this.where[origin] = this.pixels[index];
    });
    set(this.svg, {
      class: this.crowded ? "crowded" : visible > 25 ? "busy" : null,
      "data-eases": false,
    });
    this.drawMarks();
    this.drawPoints();
    this.pointAt(this.pointed ?? []);
  }

  /** A few points are drawn large, unless a small plot would press them together. */
  largestSize() {
    const { left, right, top, bottom } = this.view.area;
    const room = Math.min(right - left, bottom - top) * (this.paint.extent?.length ? 0.6 : 1);
    return room < 120 ? 4.5 : room < 200 ? 5.5 : 7;
  }

  drawPoints({ recoloured = false } = {}) {
    const { lookOf, formOf, marks } = this.paint;
    set(this.crowd.element, { hidden: !this.crowded });
    clearTimeout(this.later);
    if (!this.crowded) return this.drawElements();
    this.crowd.draw({ ...this, lookOf, formOf, marks: marks.filter(Crowd.takes) });
    // Nobody sees a crowd's elements or reads its tags in a sweep, so they wait for the hand to rest.
    const inARow = recoloured && performance.now() - this.painted < REST_MS;
    this.sweep = inARow ? this.sweep + 1 : 0;
    if (this.sweep < 3) this.drawElements();
    else for (const name of ["points", "clusters"]) set(this.layers[name], { "data-parked": true });
    this.keepSweeping();
  }

  /** The hand is still moving, whether or not the colours have changed. */
  keepSweeping() {
    this.painted = performance.now();
    clearTimeout(this.later);
    if (this.sweep < 3) return;
    this.later = setTimeout(() => {
      this.sweep = 0;
      this.drawElements();
    }, REST_MS);
  }

  drawClusterTags() {
    const { points, pixels, view } = this;
    const { labels, names } = this.paint;
    const labelOf = (index) => view.holds(pixels[index]) && labels[points[index].origin];
    const shapeless = labels && this.size < LEAST_SHAPED;
    const tags = shapeless
      ? clusterTags(points.length, labelOf, (index) => pixels[index], names, this.room.branch())
      : [];
    set(this.layers.clusters, { "data-parked": false });
    redraw(this.layers.clusters, "text", tags, labelAttributes);
  }

  drawElements() {
    const { labels, lookOf, formOf } = this.paint;
    const { named, size, pixels } = this;
    this.drawClusterTags();
    const layer = set(this.layers.points, {
      "data-faded": Boolean(this.lit) && !this.crowded,
      "data-parked": this.points.length > MOST_LAID_OUT,
    });
    // Thousands of points go through here in each frame of a drag, and few of them change.
    this.points.forEach(({ origin }, index) => {
      this.dots[index] ??= {
        element: layer.appendChild(svg("path", { "data-point": named && index + 1 })),
      };
      const dot = this.dots[index];
      const [x, y] = pixels[index];
      // In a crowd the element is only a handle, with no paint of its own.
      const look = this.crowded ? "none" : origin === null ? null : lookOf?.(origin);
      const cluster = named && labels?.[origin];
      const lit = Boolean(this.lit?.has(origin));
      const form = origin === null ? undefined : formOf?.(origin);
      if (
        x !== dot.x ||
        y !== dot.y ||
        look !== dot.look ||
        size !== dot.size ||
        form !== dot.form
      ) {
        const handle = this.crowded && { d: circleAt(x, y, size), fill: "none", "data-form": form };
        set(dot.element, handle || dotAt(look, x, y, size, form));
        Object.assign(dot, { x, y, look, size, form });
      }
      if (cluster !== dot.cluster || lit !== dot.lit) {
        set(dot.element, { "data-cluster": cluster, "data-lit": lit });
        Object.assign(dot, { cluster, lit });
      }
    });
    for (const { element } of this.dots.splice(this.points.length)) element.remove();
  }

  /** The numbers have first choice of the room, so that they stay put while the marks change. */
  drawLabels(tags, taken) {
    const { view, pixels, size, family, inView } = this;
    const style = size > 6 && !this.board.names ? "large" : "small";
    const nameOf = (index) => this.board.names?.[this.points[index].origin];
    const points = inView.length > MOST_IN_SVG ? taken : [...inView, ...taken];
    const number = (labels) =>
      this.numbered
        ? placeNumbers(labels, { view, pixels, style, nameOf })
        : countLabels(labels, this.stacks, this);

    this.room = new Labels({ area: view.area, points, size, family });
    this.numbers = number(this.room);
    let placed = tags.map((tag) => tag(this.room));
    // But a step's own label matters more than a number does.
    if (this.numbered && placed.includes(null)) {
      this.room = new Labels(this.room);
      placed = tags.map((tag) => tag(this.room));
      this.numbers = number(this.room);
    }
    redraw(this.layers.numbers, "text", this.numbers, labelAttributes);
    redraw(this.layers.tags, "text", placed.filter(Boolean), labelAttributes);
    redraw(this.layers.leaders, "path", [{ d: leadersOf(this.room.placed) }]);
  }

  /** The index of the point whose number is under the pointer, or null. */
  numberAt([x, y]) {
    return this.numbers.find(({ box }) => overlap(box, [x, y, 0, 0]))?.indices[0] ?? null;
  }

  drawMarks() {
    const lists = [...UNDER, ...OVER, "tags", "taken"];
    const drawn = Object.fromEntries(lists.map((name) => [name, []]));
    const plot = { ...this, lookOf: this.paint.lookOf };
    for (const mark of this.paint.marks) {
      if (!this.crowded || !Crowd.takes(mark)) this.kinds[mark.kind](mark, plot, drawn);
    }
    const { tags, taken, ...shapes } = drawn;
    for (const [name, items] of Object.entries(shapes)) {
      redraw(this.layers[name], name === "circles" ? "circle" : "path", items);
    }
    this.drawLabels(tags, taken);
  }
}

/** A board's points as Scatter.show takes them. */
export const rowsOf = ({ x, y }) =>
  Array.from(x.values, (value, origin) => ({
    values: y ? [value, y.values[origin]] : [value],
    origin,
  }));
