// What the board draws: each point's look and form, and the circles of radius ε.

import { numeral } from "../../drawing/axes.js";
import { circleAt, colourOf } from "../../drawing/looks.js";
import { ringLabel } from "../../drawing/marks.js";
import { px } from "../../live/dom.js";

const MOST_OUTLINED = 200; // circles; more outlines would blur, and slow the slider

export const FORMS = { core: undefined, border: "hollow", noise: "cross" };

export const kindOf = ({ labels, core }, point) =>
  core[point] ? "core" : labels[point] ? "border" : "noise";

export const OWN_MARKS = {
  /** One path for each colour, so that overlapping circles make one even patch. */
  discs({ at, radius, filled }, { view, where, lookOf }, drawn) {
    const paths = new Map();
    // A browser cannot fill circles that are millions of pixels wide.
    const r = px(Math.min(radius * view.scale, 20000));
    for (const point of at.filter((index) => where[index])) {
      const color = colourOf(filled ? lookOf(point) : null);
      paths.set(color, (paths.get(color) ?? "") + circleAt(where[point][0], where[point][1], r));
    }
    const style = !filled ? "sparse" : at.length > MOST_OUTLINED ? "dense solid" : "dense";
    for (const [color, d] of paths) drawn.regions.push({ class: style, color, d });
  },

  /** A label at the rim of a point's circle, or as near to it as the view allows. */
  tally({ at, radius, label }, { view, where }, drawn) {
    if (!where[at]) return;
    const [x, y] = where[at];
    const [r, { top, bottom }] = [radius * view.scale, view.area];
    const rim = [x, y + r < bottom - 30 ? y + r : Math.max(y - r - 34, top)];
    drawn.tags.unshift(ringLabel(rim, label, "hub", true));
  },
};

/**
 * `step` is how far the clusters have grown, or null for the finished ones. `shows(piece)` says
 * whether a lesson's step is ready for the clusters, or for the tally of a point's neighbours.
 * @param {Clustering} clustering
 */
export function paintOf(clustering, found, { eps, step, selected, shows }) {
  const { growth, looks, most_circles } = clustering;
  const { core } = found;
  const labels = step
    ? found.labels.map((label, point) => (growth.joins_at[point] <= step ? label : 0))
    : found.labels;
  const everyone = [...labels.keys()];
  const measured = shows("tally") ? clustering.selected : null;
  const counting = selected === null ? [] : neighbourMarks(measured, selected, everyone, eps);
  if (!shows("clusters")) return { labels: null, lookOf: () => null, marks: counting };
  const lookOfCluster = [];
  for (const point of everyone) {
    const label = found.labels[point];
    lookOfCluster[label] = Math.min(lookOfCluster[label] ?? Infinity, looks[point]);
  }
  const stride = Math.ceil(labels.length / most_circles);
  const circled = everyone.filter((point) => point % stride === 0);
  const spreads = (point) => core[point] && labels[point];
  const sparse = step || selected !== null ? [] : circled.filter((point) => !core[point]);
  return {
    labels,
    lookOf: (point) => (labels[point] ? lookOfCluster[labels[point]] : null),
    formOf: (point) => (step && !labels[point] ? undefined : FORMS[kindOf(found, point)]),
    marks: [
      { kind: "discs", at: sparse, radius: eps, filled: false },
      { kind: "discs", at: circled.filter(spreads), radius: eps, filled: true },
      ...(step ? growthMarks(growth, core, everyone, eps, step) : []),
      ...counting,
    ],
  };
}

const FEW = 12; // more bold circles than this would hide the points

function growthMarks({ joins_at, found_by }, core, everyone, radius, step) {
  const fresh = everyone.filter((point) => joins_at[point] === step);
  const spreading = fresh.filter((point) => core[point]);
  return [
    { kind: "circles", at: spreading.length <= FEW ? spreading : [], radius },
    { kind: "lines", style: "spoke", start: fresh, end: fresh.map((p) => found_by[p]), labels: [] },
    { kind: "rings", style: "farthest", at: fresh, labels: [] },
  ];
}

/** The circle is drawn at once, and the neighbours when Python has measured them. */
function neighbourMarks(measured, selected, everyone, radius) {
  const circle = { kind: "circles", at: [selected], radius, label: "ε" };
  if (measured?.index !== selected) return [circle];
  const near = everyone.filter((point) => measured.neighbour_from[point] <= radius);
  const count = `${numeral(near.length)} ${near.length === 1 ? "point" : "points"}`;
  return [
    { kind: "rings", style: "farthest", at: near, labels: [] },
    { kind: "tally", at: selected, radius, label: count },
    circle,
  ];
}
