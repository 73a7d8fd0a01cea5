// Writes on a dendrogram's links, wherever a label covers neither a branch nor another label.

import { px, redraw, svg } from "../../live/dom.js";
import { measure, overlap } from "../labels.js";

const HEIGHT = 11;
const PILL = 18;

export class LinkLabels {
  pills = svg("g", { class: "pills" });
  words = svg("g", { class: "tags" });
  crosses = svg("g", { class: "marks" });
  pointed = svg("g", { class: "tags pointed" });
  element = svg("g", { "aria-hidden": "true" }, this.pills, this.words, this.crosses, this.pointed);
  reasons = [];
  joins = []; // the links and folded branches
  failing = [];
  judged = false;

  /** @param {import("./dendrogram.js").Dendrogram} dendrogram */
  constructor(dendrogram) {
    this.dendrogram = dendrogram;
  }

  /**
   * `coefficients` are [node, text], the most important first. The `lit` links show their heights,
   * and with `heights` all do. With `numbered`, links show their numbers.
   */
  draw(content) {
    const { coefficients, band, lit, heights, numbered, fails, pointed } = content;
    const { spots } = this.dendrogram;
    // A moving cutoff changes none of these, so it never waits for labels to find room.
    const reasons = [spots, coefficients, band, lit.join(), heights, numbered];
    const fresh = reasons.some((reason, index) => reason !== this.reasons[index]);
    if (fresh) this.place(content);
    this.reasons = reasons;
    const failing = this.joins.map(({ node }) => fails(node));
    if (fresh || failing.some((fails, index) => fails !== this.failing[index])) this.mark(fails);
    this.failing = failing;
    redraw(this.pointed, "text", this.about(spots.get(pointed), content), attributesOf);
  }

  /** Each link keeps its own elements, so that a cutoff repaints only those that it passes. */
  mark(fails) {
    const isPill = ({ style }) => style === "coefficient";
    const pills = new Map(this.placed.filter(isPill).map(({ node, box }) => [node, box]));
    redraw(this.pills, "path", [...pills], ([node, box]) => ({
      d: pillAt(box),
      class: fails(node) ? "fails" : null,
    }));
    redraw(this.words, "text", this.placed, (label) => ({
      ...attributesOf(label),
      class: isPill(label) && fails(label.node) ? "coefficient fails" : label.style,
    }));
    const size = this.dendrogram.slot > 24 ? 4.5 : 3.5;
    const cross = `m${-size} ${-size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
    redraw(this.crosses, "path", this.judged ? this.joins : [], ({ node, x, y }) => {
      const box = pills.get(node);
      const at = box ? [box[0] - size - 3, box[1] + PILL / 2] : [x, y];
      return { d: fails(node) ? `M${at}${cross}` : "", "data-fails": fails(node) && node + 1 };
    });
  }

  /** What the node under the pointer had no room to show. */
  about(spot, { tree, coefficients }) {
    if (!spot || (tree.sizes[spot.node] === 1 && this.dendrogram.slot >= 8)) return [];
    const has = (style) => this.placed.some((one) => one.node === spot.node && one.style === style);
    const coefficient = coefficients?.find(([node]) => node === spot.node);
    const hidden = coefficient && !has("coefficient");
    if (!hidden && has("height")) return [];
    const text = hidden ? `coefficient ${coefficient[1]}` : spot.label;
    const label = this.fit(text, "height", spot.node, beside(spot), this.placed);
    return label ? [label] : [];
  }

  /** The labels that matter most are placed first. One that finds no room is left out. */
  place({ tree, coefficients, band, lit, heights, numbered }) {
    const { spots, links, slot, bandSpan, y, ends } = this.dendrogram;
    const branches = links.flatMap((link) => {
      const [left, right] = ends(link);
      const glow = lit.includes(link.node) ? 5 : 0;
      return [
        {
          node: link.node,
          box: [left.x - glow, link.y - glow, right.x - left.x + 2 * glow, 2 * glow],
        },
        ...[left, right].map((end) => ({
          node: end.node,
          box: [end.x, Math.min(link.y, end.y), 0, Math.abs(end.y - link.y)],
        })),
      ];
    });
    this.placed = [];
    const put = (text, style, node, places, avoided = branches) => {
      const label = this.fit(text, style, node, places, [...this.placed, ...avoided]);
      if (label) this.placed.push(label);
      return label;
    };

    for (const [node, text] of coefficients ?? []) {
      const spot = spots.get(node);
      if (!spot || (!spot.children && slot < 44)) continue;
      // A pill sits on its own link. Among few leaves it may touch its neighbours' too.
      if (slot > 24) put(text, "coefficient", node, upon(spot), []);
      else {
        const others = branches.filter((branch) => branch.node !== node);
        put(text, "coefficient", node, () => [[spot.x, spot.y]], others);
      }
    }
    const joins = [...spots.values()].filter(({ node }) => tree.sizes[node] > 1).reverse();
    [this.joins, this.judged] = [joins.toReversed(), Boolean(coefficients)];
    const few = slot > 36 || lit.length <= 7;
    for (const spot of joins.filter(({ node }) => heights || (few && lit.includes(node)))) {
      const text = coefficients ? `height ${spot.label}` : spot.label;
      put(text, "height", spot.node, beside(spot)) ??
        put(spot.label, "height", spot.node, beside(spot));
    }
    if (bandSpan) {
      const { mean, deviation, names } = band;
      const lines = [mean, mean + deviation, mean - deviation].slice(0, deviation ? 3 : 1);
      lines.forEach((height, index) => {
        put(names[index], "statistic", null, along(bandSpan[0], bandSpan[1], y(height)));
      });
    }
    for (const spot of joins.filter(({ inverted }) => inverted)) {
      put("inversion", "inversion", spot.node, under(spot)) ??
        put("inversion", "inversion", spot.node, beside(spot), []);
    }
    for (const spot of numbered && slot > 24 ? links.toReversed() : []) {
      const number = spot.node + 1;
      put(`link ${number}`, "node", spot.node, under(spot)) ??
        put(`${number}`, "node", spot.node, under(spot));
    }
  }

  /** `places(half)` gives the centres to try for a label that reaches `half` to either side. */
  fit(text, style, node, places, avoided) {
    const { area, family, width: edge } = this.dendrogram;
    const [size, weight] = style === "node" ? [12, 400] : [13, 600];
    const pill = style === "coefficient";
    const width = measure(text, size, weight, family).width + (pill ? 11 : 0);
    const height = pill ? PILL : HEIGHT;
    const box = places(width / 2)
      .map(([x, y]) => [px(x - width / 2), px(y - height / 2), px(width), height])
      .find(
        (box) =>
          box[0] > area.left &&
          box[0] + width < edge &&
          box[1] >= 0 &&
          box[1] + height < area.bottom + (pill ? 6 : 0) &&
          !avoided.some((other) => overlap(box, other.box)),
      );
    return box && { text, style, node, box, size, weight };
  }
}

/** A box with round ends. It is a path, as a saved picture keeps only the styles of those. */
export function pillAt([x, y, width, height]) {
  const [end, side] = [`a${height / 2} ${height / 2} 0 0 1 0`, Math.max(width - height, 0)];
  return `M${px(x + (width - side) / 2)} ${y}h${px(side)}${end} ${height}h${px(-side)}${end} ${-height}z`;
}

const attributesOf = ({ text, style, node, box: [x, y, width, height], size, weight }) => ({
  text,
  class: style,
  x: px(x + width / 2),
  y: px(y + height / 2 + 0.34 * size),
  "font-size": size,
  "font-weight": weight,
  "data-of": node === null ? null : node + 1,
});

/** Places at each of these distances below a link's middle: in line, then to either side. */
const around =
  (...drops) =>
  ({ x, y }) =>
  (half) =>
    drops.flatMap((drop) => [0, half + 5, -half - 5].map((aside) => [x + aside, y + drop]));

const beside = around(-16, -20, 16, 20);
const under = around(12, 20, -12, -20);

const upon =
  ({ x, y }) =>
  () =>
    [0, -12, 12, -21].flatMap((drop) => [0, -12, 12].map((aside) => [x + aside, y + drop]));

/** Places by a level line: past either end, and then along it. */
const along = (from, to, y) => (half) => [
  [to + half + 5, y],
  [from - half - 5, y],
  ...[-9, 10].flatMap((drop) =>
    Array.from({ length: 12 }, (_, step) => [
      to - half - (step / 11) * (to - from - 2 * half),
      y + drop,
    ]),
  ),
];
