// Names the clusters where their points are too small to show a shape.

import { Labels } from "./labels.js";

const SAMPLED = 240; // so that a frame costs the same however large the crowd is
const MOST_TAGGED = 12;
const MOST_KEPT_CLEAR = 400; // in a larger crowd, a label hides no point that could be told apart

/**
 * A label for each of the largest clusters: beside one of its points if `room` has few points to
 * keep clear, and otherwise on one. `labelOf(point)` is falsy for a point to pass over, and
 * `names[label]` is shown in place of a number.
 */
export function clusterTags(count, labelOf, pixelOf, names, room = new Labels()) {
  const clusters = new Map();
  for (let draw = 0; draw < Math.min(count, SAMPLED); draw++) {
    // By the golden ratio, since an even stride can miss a cluster whose rows alternate.
    const point = count <= SAMPLED ? draw : Math.floor(((draw * 0.6180339887) % 1) * count);
    const label = labelOf(point);
    if (!label) continue;
    if (!clusters.has(label)) clusters.set(label, []);
    clusters.get(label).push(pixelOf(point));
  }
  if (clusters.size < 2) return [];
  const largestFirst = [...clusters].sort((a, b) => b[1].length - a[1].length);
  return largestFirst.slice(0, MOST_TAGGED).flatMap(([label, pixels]) => {
    const text = String(names?.[label] ?? label);
    const places = middleFirst(pixels);
    const few = room.points.length > 0 && count <= MOST_KEPT_CLEAR;
    for (const at of few ? places : []) {
      const tag = room.beside(at, text, "cluster-tag");
      if (tag) return tag;
    }
    return room.upon(places, text, "cluster-tag", { overPoints: true }) ?? [];
  });
}

function middleFirst(pixels) {
  const [x, y] = [0, 1].map(
    (axis) => pixels.reduce((sum, at) => sum + at[axis], 0) / pixels.length,
  );
  const aside = (at) => Math.abs(at[0] - x) + Math.abs(at[1] - y);
  return pixels.sort((a, b) => aside(a) - aside(b));
}

/** Dark on a pale outline, which reads over any cluster's colour in both themes. */
export function paintTags(pen, tags, width) {
  Object.assign(pen, { font: "bold 12px sans-serif", textAlign: "center", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: "#fff", fillStyle: "#000", lineWidth: 3 });
  for (const { text, x, y, box } of tags) {
    const across = Math.min(Math.max(x, box[2] / 2), width - box[2] / 2);
    pen.strokeText(text, across, y);
    pen.fillText(text, across, y);
  }
}
