// Turns the marks of scene.py into SVG attributes, layer by layer.

import { px } from "./dom.js";
import { circleAt, colourOf } from "./looks.js";
import { overlap } from "./numbers.js";

const RING_GAP = { hub: 4, moved: 8, beyond: 6, "on-radius": 6, farthest: 8 };
const HALOS = new Set(["moved", "farthest"]); // filled, so they go under the points

const isShort = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]) < 75;

const labelBetween = (from, to, text) => ({
  class: "length",
  x: px((from[0] + to[0]) / 2),
  // Beside a line that is too short to carry it.
  y: px((from[1] + to[1]) / 2 + (isShort(from, to) ? 34 : 4)),
  text,
});

/** Below a ring, unless a numbered point, a number or the edge of the plot is in the way there. */
function labelPlace([x, y], radius, { view, numbers, pixels, size }) {
  const below = y + radius + 14;
  const places = [
    [x, below],
    [x - 16, below],
    [x - radius - 21, y + 5],
    [x + radius + 21, y + 5],
  ];
  const taken = numbers.flatMap(({ box, indices: [point] }) => [
    box,
    [pixels[point][0] - size, pixels[point][1] - size, 2 * size, 2 * size],
  ]);
  const isFree = ([across, down]) =>
    view.holds([across - 18, down]) &&
    view.holds([across + 18, down - 10]) &&
    !taken.some((box) => overlap(box, [across - 18, down - 10, 36, 10]));
  return places.find(isFree) ?? places[0];
}

/** Each takes a mark, the plot with its `lookOf`, and the lists to add to. */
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
      const crowded = labels.length > 1 && isShort(from, to);
      if (labels[index] && !crowded) drawn.tags.push(labelBetween(from, to, labels[index]));
    });
    for (const [color, d] of paths) drawn.lines.push({ class: style, color, d });
  },

  bridge({ ends, label }, { view }, drawn) {
    const [from, to] = ends.map(([x, y]) => [px(view.x(x)), px(view.y(y))]);
    const crosses = [from, to].map(([x, y]) => `M${x - 6} ${y - 6}l12 12m0 -12l-12 12`).join("");
    drawn.rings.push({ class: "bridge", d: `M${from}L${to}${crosses}` });
    drawn.tags.push(labelBetween(from, to, label));
  },

  rings({ style, at, labels }, plot, drawn) {
    const { where, size } = plot;
    const gap = RING_GAP[style] * (style === "hub" ? 1 : Math.min(1, size / 9 + 0.2));
    let d = "";
    at.forEach((origin, index) => {
      if (!where[origin]) return;
      const [x, y] = where[origin];
      d += circleAt(x, y, px(size + gap));
      if (!labels[index]) return;
      const [across, down] = labelPlace([x, y], size + gap, plot);
      drawn.tags.push({ class: style, x: px(across), y: px(down), text: labels[index] });
    });
    drawn[HALOS.has(style) ? "halos" : "rings"].push({ class: style, d });
  },
};
