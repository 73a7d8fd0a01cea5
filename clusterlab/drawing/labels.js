// @ts-nocheck
// Finds room for every label of a plot, so that none covers a point or another label.
// A box is [x, y, width, height], and a place is [x, y].

import { clamp, html, px } from "../live/dom.js";

// The size and weight of each kind of label. Any other kind is 13 and 600.
const FONTS = {
  large: [15, 600],
  small: [12, 400],
  length: [15, 600],
  side: [15, 700],
  "cluster-tag": [15, 600],
  node: [12, 400],
};
const PADDING = 3;
const FEW = 12;
const LEADERS = [20, 32, 46, 64, 88, 116, 150]; // how far a label may stand off, at the end of a line
const ANYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

// The sides of a point, in the order in which they are tried.
const [N, E, S, W] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const [NE, SE, SW, NW] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
export const SIDES = {
  corner: [NE, NW, SE, SW, E, W, N, S],
  above: [N, NE, NW, S, SE, SW, E, W],
  below: [S, SE, SW, E, W, N, NE, NW],
};
// The directions in between, for when lines to labels have to fan out.
const SLANTS = [2, 1 / 2, 5, 1 / 5, 3, 1.4, 10].flatMap((run) =>
  [NE, NW, SE, SW].map(([x, y]) => [run * x, y]),
);

const pen = html("canvas").getContext("2d");
let penFont = "";

/** How much room a text takes, as the browser's own font draws it. */
export function measure(text, size, weight, family) {
  const font = `${weight} ${size}px ${family}`;
  if (font !== penFont) pen.font = penFont = font;
  const {
    width,
    actualBoundingBoxAscent: up,
    actualBoundingBoxDescent: down,
  } = pen.measureText(text);
  return { width, up: Math.max(up, 0.68 * size), down: Math.max(down, 0) };
}

/** The labels of one plot. Each is { text, style, x, y, box, leader }, or null if it has no room. */
export class Labels {
  placed = [];

  /** `points` are the places to keep clear, each of radius `size`. */
  constructor({ area = ANYWHERE, points = [], size = 0, family = "sans-serif" } = {}) {
    Object.assign(this, { area, size, family });
    this.points = points;
    this.reach = 1.3 * size; // of the widest shape
  }

  /** A copy, for labels that will be placed again while these stay. */
  branch() {
    return Object.assign(new Labels(this), { placed: [...this.placed] });
  }

  /** Centred on the first of these places that is free. `overPoints` lets it cover points. */
  upon(places, text, style, { overPoints = false } = {}) {
    const make = this.maker(text, style);
    for (const place of places) {
      const label = make(place, [0, 0]);
      if (this.isFree(label) && (overPoints || !this.covers(label))) return this.keep(label);
    }
    return null;
  }

  /** Next to its `own` points, and plainly nearer to them than to any other, unless `overPoints`. */
  beside(at, text, style, { sides = SIDES.corner, own = [at], overPoints = false } = {}) {
    const spread = Math.max(...own.map((point) => apart(point, at)));
    const gap = this.size + spread + 7; // clear of a hub's ring
    const make = this.maker(text, style);
    const others = overPoints ? [] : this.points.filter((point) => !own.includes(point));
    let second = null;
    for (const side of sides) {
      const step = side[0] && side[1] ? Math.max(gap * 0.72, this.reach + spread + 0.5) : gap;
      const label = make([at[0] + side[0] * step, at[1] + side[1] * step], side);
      const doubt = fromBox(label.box, at) * 1.2 + 2;
      const isNear = (point) => fromBox(label.box, point) < doubt;
      if (!this.isFree(label) || others.some(isNear)) continue;
      // Lines will be drawn from point to point, so among a few points it keeps out of their way.
      const isInTheWay = (point) => strikes([at, point], label.box);
      if (others.length > FEW || !others.some(isInTheWay)) return this.keep(label);
      second ??= label;
    }
    return second && this.keep(second);
  }

  /** Farther off, with a line back to its place. A `tidy` line is short and crosses no point. */
  led(at, text, style, { sides = SIDES.corner, tidy = false } = {}) {
    const make = this.maker(text, style);
    const near = this.points.filter((point) => apart(point, at) < 300);
    let second = null;
    for (const length of tidy ? LEADERS.slice(0, 3) : LEADERS) {
      for (const [dx, dy] of [...sides, ...SLANTS]) {
        const along = (far) => [dx, dy].map((d, axis) => at[axis] + (d * far) / Math.hypot(dx, dy));
        const label = make(along(length + PADDING), [Math.sign(dx), Math.abs(dx) > 1 ? 0 : dy]);
        label.leader = [at, along(length)];
        const isNear = (point) => fromBox(label.box, point) < 1.5 * this.reach + PADDING;
        if (!this.isFree(label) || near.some(isNear)) continue;
        const isCrossed = (point) =>
          fromLine(label.leader, point) < Math.min(this.reach, apart(point, at) - 0.1);
        if (!near.some(isCrossed)) return this.keep(label);
        if (!tidy) second ??= label;
      }
    }
    return second && this.keep(second);
  }

  /** A function that puts this text on one side of a place. */
  maker(text, style) {
    const font = FONTS[style] ?? [13, 600];
    const { width, up, down } = measure(text, ...font, this.family);
    return ([x, y], [across, below]) => {
      const [left, top] = [x + ((across - 1) * width) / 2, y + ((below - 1) * (up + down)) / 2];
      const box = [left, top, width, up + down];
      return { text, style, font, box, x: left + width / 2, y: top + up };
    };
  }

  isFree({ box, leader }) {
    const { left, right, top, bottom } = this.area;
    const [x, y, width, height] = box;
    if (x < left + 1 || x + width > right + 6 || y < top - 4 || y + height > bottom - 1)
      return false;
    return !this.placed.some(
      (other) =>
        overlap(box, other.box) ||
        (other.leader && strikes(other.leader, box)) ||
        (leader && other.text && strikes(leader, other.box)),
    );
  }

  covers({ box }) {
    const { reach } = this;
    return this.points.some(([x, y]) => overlap(box, [x - reach, y - reach, 2 * reach, 2 * reach]));
  }

  keep(label) {
    this.placed.push(label);
    return label;
  }
}

export const labelAttributes = ({ text, style, font: [size, weight], x, y, indices }) => ({
  class: style,
  x: px(x),
  y: px(y),
  "font-size": size,
  "font-weight": weight,
  "data-names": indices?.map((index) => index + 1).join(" "),
  text,
});

/** The labels' lines as one path. Each starts with a dot, which shows where it points in a heap. */
export const leadersOf = (labels) =>
  labels
    .filter(({ leader }) => leader)
    .map(
      ({ leader: [from, to] }) =>
        `M${to.map(px)}L${from.map(px)}m-1 0a1 1 0 0 0 2 0a1 1 0 0 0 -2 0`,
    )
    .join("");

export const overlap = ([x, y, width, height], [a, b, c, d]) =>
  x < a + c + PADDING && a < x + width + PADDING && y < b + d + PADDING && b < y + height + PADDING;

export const apart = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a, b, share) => a.map((value, axis) => value + share * (b[axis] - value));

const fromBox = ([x, y, width, height], at) =>
  apart(at, [clamp(at[0], x, x + width), clamp(at[1], y, y + height)]);

export function fromLine(/** @type {number[][]} */ [from, to], at) {
  const onward = (at[0] - from[0]) * (to[0] - from[0]) + (at[1] - from[1]) * (to[1] - from[1]);
  return apart(at, between(from, to, clamp(onward / apart(from, to) ** 2, 0, 1)));
}

/** Whether a line runs through a box: whether it is ever within both of the box's spans at once. */
function strikes([from, to], box) {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const run = to[axis] - from[axis] || 1e-9;
    const low = (box[axis] - 1 - from[axis]) / run;
    const high = (box[axis] + box[axis + 2] + 1 - from[axis]) / run;
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return enters < leaves;
}
