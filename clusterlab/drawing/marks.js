// Turns the marks of marks.py into SVG attributes, layer by layer.

import { px } from "../live/dom.js";
import { apart, between, fromLine, SIDES } from "./labels.js";
import { circleAt, colourOf } from "./looks.js";

const RING_GAP = { hub: 4, moved: 8, beyond: 6, "on-radius": 6, farthest: 8 };
const HALOS = new Set(["moved", "farthest"]); // filled, so they go under the points

const MOST_LED = 12; // labels of one mark; more lines to them would hide the points
const CLOUD = 60; // deep among more points than this, a mark's label may have to cover some
const ALONG = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
const MOST_SWUNG = 60; // spokes; each has its own path, so that it can swing to another hub
const SQUARE = 9; // the side of the sign for a right angle
const sides = SIDES.below;

/** A line's length: on the line if that leaves its ends in sight, or else off to one side. */
export const lengthLabel =
  (from, to, text, style = "length") =>
  (labels) => {
    const onLine = ALONG.map((share) => between(from, to, share));
    return (
      labels.upon(apart(from, to) < 70 ? [] : onLine, text, style) ??
      onLine.reduce((label, at) => label ?? labels.led(at, text, style, { sides }), null) ??
      labels.upon(onLine, text, style, { overPoints: labels.points.length > CLOUD })
    );
  };

export const ringLabel = (at, text, style, few) => (labels) =>
  labels.beside(at, text, style, { sides }) ??
  (few ? labels.led(at, text, style, { sides }) : null) ??
  labels.beside(at, text, style, { sides, overPoints: labels.points.length > CLOUD });

/** A line's length, beside it and away from the place `opposite`. */
const sideLabel =
  (from, to, opposite, text, style = "length") =>
  (labels) => {
    const normal = [to[1] - from[1], from[0] - to[0]].map(
      (value) => value / (apart(from, to) || 1),
    );
    const inward = normal[0] * (opposite[0] - from[0]) + normal[1] * (opposite[1] - from[1]) > 0;
    const gap = (inward ? -1 : 1) * (13 + 4 * text.length * Math.abs(normal[0]));
    const beside = (share) => between(from, to, share).map((at, axis) => at + gap * normal[axis]);
    return (
      labels.upon(ALONG.map(beside), text, style) ?? lengthLabel(from, to, text, style)(labels)
    );
  };

/** Of these circles' radii, one that is in view and points away from the other points. */
function clearestRadius(centres, radius, { view, inView }) {
  const near = inView.length > CLOUD ? centres : inView;
  const radii = [0, 4, 6, 2, 7, 5, 1, 3].flatMap((eighth) =>
    centres.slice(0, MOST_LED).map((from) => {
      const angle = (eighth * Math.PI) / 4;
      const to = [from[0] + radius * Math.cos(angle), from[1] + radius * Math.sin(angle)];
      const ray = [between(from, to, 0.4), between(from, to, 2.5)];
      const gaps = near.map((point) => fromLine(ray, point));
      return { from, to, room: view.holds(to) ? Math.min(0.35 * radius, ...gaps) : -1 };
    }),
  );
  return radii.reduce((best, one) => (one.room > best.room ? one : best));
}

const highlight = (from, to) =>
  ["edge", "marked"].map((style) => ({ class: style, d: `M${from.map(px)}L${to.map(px)}` }));

/**
 * Each takes a mark, the plot with its `lookOf`, and the lists to add to. A tag is a function that
 * asks the plot's Labels for room.
 */
export const MARKS = {
  circles({ at, radius, label }, plot, drawn) {
    const { view, where, lookOf } = plot;
    const shown = [...at].filter((index) => where[index]);
    for (const origin of shown) {
      const [cx, cy] = where[origin].map(px);
      const color = colourOf(lookOf(origin));
      drawn.circles.push({ cx, cy, r: px(radius * view.scale), color, "data-radius": radius });
    }
    if (!label || !shown.length || !radius) return;
    const centres = shown.map((origin) => where[origin]);
    const { from, to } = clearestRadius(centres, radius * view.scale, plot);
    drawn.radii.push({ d: `M${from.map(px)}L${to.map(px)}${circleAt(...to, 1.5)}` });
    drawn.tags.push(sideLabel(between(from, to, 0.3), to, [from[0] - 1, from[1] + 9], label));
  },

  hulls({ loops }, { where, size, lookOf }, drawn) {
    for (const loop of loops) {
      const corners = loop.filter((origin) => where[origin]).map((origin) => where[origin].map(px));
      if (!corners.length) continue;
      const color = colourOf(lookOf(loop[0]));
      drawn.hulls.push({ d: `M${corners.join("L")}h0z`, color, "stroke-width": size * 5 });
    }
  },

  lines({ style, start, end, labels }, { where, lookOf }, drawn) {
    const paths = new Map(); // one for each colour
    start.forEach((origin, index) => {
      const [from, to] = [where[origin], where[end[index]]];
      if (!from || !to) return;
      const color = style === "spoke" ? colourOf(lookOf(origin)) : null;
      if (color && start.length <= MOST_SWUNG) {
        drawn.lines.push({ class: style, color, d: `M${from.map(px)}L${to.map(px)}` });
        return;
      }
      if (from === to) return;
      if (style === "farthest" && start.length <= MOST_LED)
        drawn.under.push(...highlight(from, to));
      paths.set(color, `${paths.get(color) ?? ""}M${from.map(px)}L${to.map(px)}`);
      if (!labels[index]) return;
      const below = [from[0] - 1, from[1] + 9];
      const aside = style === "farthest" && sideLabel(from, to, below, labels[index]);
      drawn.tags.push(aside || lengthLabel(from, to, labels[index]));
    });
    for (const [color, d] of paths) drawn.lines.push({ class: style, color, d });
  },

  triangle({ start, end, label, legs }, { where }, drawn) {
    if (!where[start] || !where[end]) return;
    const [top, bottom] = [where[start], where[end]].sort((a, b) => a[1] - b[1]);
    drawn.under.push(...highlight(top, bottom));
    drawn.sides.push({ class: "long", d: `M${top.map(px)}L${bottom.map(px)}` });
    const corner = [top[0], bottom[1]];
    const shortest = Math.min(apart(corner, top), apart(corner, bottom));
    const below = [top[0] - 9, top[1] + 99];
    if (!legs.length || shortest < 1)
      return drawn.tags.unshift(sideLabel(top, bottom, below, label, "side"));
    const side = Math.min(SQUARE, shortest / 2);
    const square = `M${corner.map(px)}m0 ${-side}h${Math.sign(bottom[0] - top[0]) * side}v${side}`;
    drawn.sides.push({ class: "legs", d: `M${top.map(px)}L${corner.map(px)}L${bottom.map(px)}` });
    drawn.sides.push({ class: "square", d: square });
    drawn.tags.unshift(
      sideLabel(top, bottom, corner, label, "side"),
      sideLabel(corner, bottom, top, legs[0], "side"),
      sideLabel(top, corner, bottom, legs[1], "side"),
    );
  },

  bridge({ ends, label }, { view }, drawn) {
    const [from, to] = ends.map(([x, y]) => [px(view.x(x)), px(view.y(y))]);
    const crosses = [from, to].map(([x, y]) => `M${x - 6} ${y - 6}l12 12m0 -12l-12 12`).join("");
    drawn.rings.push({ class: "bridge", d: `M${from}L${to}${crosses}` });
    drawn.tags.push(lengthLabel(from, to, label));
  },

  rings({ style, at, labels }, { view, where, size }, drawn) {
    const gap = RING_GAP[style] * (style === "hub" ? 1 : Math.min(1, size / 9 + 0.2));
    let d = "";
    at.forEach((origin, index) => {
      if (!where[origin]) return;
      const [x, y] = where[origin];
      d += circleAt(x, y, px(size + gap));
      if (!labels[index] || !view.holds(where[origin])) return;
      drawn.tags.push(ringLabel(where[origin], labels[index], style, at.length <= MOST_LED));
    });
    drawn[HALOS.has(style) ? "halos" : "rings"].push({ class: style, d });
  },
};

/** Two corners of the box around each of these marks' circles, for a paint's `extent`. */
export function extentOf(circles, { x, y }) {
  const drawn = (axis, point) => (axis ? (axis.values[point] - axis.shift) / axis.scale : 0);
  return circles.flatMap(({ at, radius }) =>
    [...at].flatMap((point) =>
      [-radius, radius].map((reach) => [drawn(x, point) + reach, drawn(y, point) + reach]),
    ),
  );
}
