// Turns the marks of scene.py into SVG attributes, layer by layer.

import { px } from "../live/dom.js";
import { apart, between, SIDES } from "./labels.js";
import { circleAt, colourOf } from "./looks.js";

const RING_GAP = { hub: 4, moved: 8, beyond: 6, "on-radius": 6, farthest: 8 };
const HALOS = new Set(["moved", "farthest"]); // filled, so they go under the points

const MOST_LED = 12; // labels of one mark; more lines to them would hide the points
const CLOUD = 60; // deep among more points than this, a mark's label may have to cover some
const ALONG = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
const sides = SIDES.below;

/** A line's length: on the line if that leaves its ends in sight, or else off to one side. */
const lengthLabel = (from, to, text) => (labels) => {
  const onLine = ALONG.map((share) => between(from, to, share));
  return (
    labels.upon(apart(from, to) < 70 ? [] : onLine, text, "length") ??
    onLine.reduce((label, at) => label ?? labels.led(at, text, "length", { sides }), null) ??
    labels.upon(onLine, text, "length", { overPoints: labels.points.length > CLOUD })
  );
};

const ringLabel = (at, text, style, few) => (labels) =>
  labels.beside(at, text, style, { sides }) ??
  (few ? labels.led(at, text, style, { sides }) : null) ??
  labels.beside(at, text, style, { sides, overPoints: labels.points.length > CLOUD });

/**
 * Each takes a mark, the plot with its `lookOf`, and the lists to add to. A tag is a function that
 * asks the plot's Labels for room.
 */
export const MARKS = {
  circles({ at, radius }, { view, where, lookOf }, drawn) {
    for (const origin of at.filter((index) => where[index])) {
      const [cx, cy] = where[origin].map(px);
      const color = colourOf(lookOf(origin));
      drawn.circles.push({ cx, cy, r: px(radius * view.scale), color, "data-radius": radius });
    }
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
      if (!from || !to || from === to) return;
      const color = style === "spoke" ? colourOf(lookOf(origin)) : null;
      paths.set(color, `${paths.get(color) ?? ""}M${from.map(px)}L${to.map(px)}`);
      if (labels[index]) drawn.tags.push(lengthLabel(from, to, labels[index]));
    });
    for (const [color, d] of paths) drawn.lines.push({ class: style, color, d });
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
