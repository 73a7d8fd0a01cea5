// @ts-nocheck
// Draws the dendrogram that Python laid out, in the colours of a cut.

import { clamp, html, pointerIn, px, redraw, set, svg, watchSize } from "../../live/dom.js";
import { Axes, labelWidth, niceStep, numeral, ticks } from "../axes.js";
import { Labels, labelAttributes, measure } from "../labels.js";
import { circleAt, colourOf } from "../looks.js";
import { BranchKeys } from "./branch_keys.js";
import { membersOf } from "./cut.js";

const STRIP = 17;
// Where a link's label may stand, from the middle of its bar.
const ABOVE = [
  [0, -15],
  [-22, -15],
  [22, -15],
  [0, 15],
];
const BELOW = [
  [0, 13],
  [22, -13],
  [-22, -13],
];

export class Dendrogram {
  stripColours = [];

  /** Calls `onPoint(node)`, `onPick(node)`, `onOpen(node)` and `onLevel(height, live)`.
   * `picking` says what a pick does, for the reminder of the keys. */
  constructor(handlers) {
    this.axes = new Axes();
    const names = [
      "glow",
      "folds",
      "stems",
      "strip",
      "names",
      "level",
      "marks",
      "numbers",
      "tags",
      "targets",
    ];
    this.layers = Object.fromEntries(
      names.map((name) => [name, svg("g", { class: name, "aria-hidden": "true" })]),
    );
    set(this.layers.numbers, { class: "tags" });
    this.grip = svg("path", { class: "grip" });
    this.ring = svg("path", { class: "keyed" });
    this.knob = svg("rect", { class: "knob", width: 16, height: 26, rx: 6 });
    this.svg = svg(
      "svg",
      { "aria-label": "The cluster tree", "data-dendrogram": true },
      this.axes.element,
      ...Object.values(this.layers),
      this.ring,
      this.knob,
    );
    this.layers.targets.before(this.grip);
    this.element = html("div", { class: "plot dendrogram" }, this.svg);
    watchSize(this.element, (width, height) => {
      const family = getComputedStyle(this.element).fontFamily;
      Object.assign(this, { width, height, family, placed: null });
      if (this.content) this.draw(this.content);
    });
    this.listen(handlers);
    this.keys = new BranchKeys(this, handlers);
  }

  listen({ onPoint, onPick, onOpen, onLevel }) {
    const nodeOf = ({ target }) => (target.dataset.node ? Number(target.dataset.node) - 1 : null);
    const heightAt = (event) => {
      const { top, bottom } = this.area;
      return (this.ceiling * (bottom - pointerIn(this.svg, event)[1])) / (bottom - top);
    };
    const isLine = ({ target }) => target === this.grip || target === this.knob;
    let dragging = false;
    this.svg.onpointerdown = (event) => {
      dragging = isLine(event) && event.button === 0;
      if (dragging) event.target.setPointerCapture(event.pointerId);
    };
    this.svg.onpointermove = (event) =>
      dragging ? onLevel(heightAt(event), true) : onPoint(nodeOf(event));
    this.svg.onpointerup = this.svg.onpointercancel = () => {
      if (dragging) onLevel(null, false);
      dragging = false;
    };
    this.svg.onpointerleave = () => onPoint(null);
    this.svg.onclick = (event) => {
      if (isLine(event)) return;
      if ("folded" in event.target.dataset) onOpen(nodeOf(event));
      else onPick(nodeOf(event));
    };
    const holdStill = (event) => isLine(event) && event.cancelable && event.preventDefault();
    this.svg.addEventListener("touchstart", holdStill, { passive: false });
  }

  /** `level` is the line's height or null; `fails(node)` marks a link; `lit` are nodes;
   * `plain` leaves out the strip of cluster numbers. */
  draw(content) {
    this.content = content;
    if (!this.width) return;
    const moved = content.layout !== this.placed;
    if (moved) this.place(content.layout);
    if (moved || content.cut !== this.coloured) {
      this.coloured = content.cut;
      this.drawBranches(content);
      if (!content.plain) this.drawStrip(content);
    }
    this.drawCrosses(content);
    this.drawLevel(content);
    this.drawLights(content);
    const keyed = this.keys.keys.active && this.keys.spot;
    set(this.ring, { d: keyed ? circleAt(keyed.x, keyed.y, 9) : "" });
    this.keys.tell();
  }

  place(layout) {
    const { tree } = this.content;
    this.placed = layout;
    this.ceiling = layout.top * 1.09 || 1;
    const nameOf = (tip) => (tree.sizes[tip.node] > 1 ? `(${tree.sizes[tip.node]})` : tip.label);
    const names = layout.nodes.filter((node) => !node.children).map(nameOf);
    const longest = (size) =>
      Math.max(...names.map((name) => measure(name, size, 400, this.family).width));
    const turned = 1.25 * longest(15) > (this.width - 70) / layout.tips;
    const under = turned ? Math.max(32, longest(11) + 8) : 32;
    const [top, bottom, right] = [8, Math.round(this.height - STRIP - under), this.width - 20];
    const heights = ticks(0, this.ceiling, niceStep((this.ceiling * 40) / (bottom - top)));
    const left = Math.round(26 + labelWidth(heights));
    this.area = { left, right, top, bottom };
    this.slot = (right - left - 6) / layout.tips;
    this.y = (height) => px(bottom - (height / this.ceiling) * (bottom - top));
    this.axes.draw(this.area, { ticks: [] }, { title: "height", at: this.y, ticks: heights });

    const spots = layout.nodes.map((node) => ({
      ...node,
      x: px(left + 6 + (node.x + 0.5) * this.slot),
      y: this.y(node.height),
      folded: !node.children && tree.sizes[node.node] > 1,
    }));
    this.spots = new Map(spots.map((spot) => [spot.node, spot]));
    this.links = spots.filter((spot) => spot.children);
    this.tips = spots.filter((spot) => !spot.children);

    redraw(this.layers.names, "text", this.tips, (tip, index) => ({
      text: names[index],
      class: turned ? "turned" : null,
      "font-size": turned ? clamp(this.slot, 7, 11) : 15,
      transform: turned
        ? `translate(${tip.x + 3.5} ${bottom + 3}) rotate(-90)`
        : `translate(${tip.x} ${bottom + 18})`,
    }));
    const half = this.slot / 2;
    redraw(this.layers.targets, "path", [...this.links.toReversed(), ...this.tips], (spot) => ({
      d: spot.children
        ? this.bar(spot)
        : `M${px(spot.x - half)} ${Math.min(spot.y + 4, bottom + 2)}h${px(this.slot)}V${bottom + 30}h${px(-this.slot)}z`,
      class: spot.children ? "link" : "tip",
      "data-node": spot.node + 1,
      "data-folded": spot.folded,
    }));
  }

  ends = (link) => link.children.map((child) => this.spots.get(child));

  bar = (link) => `M${this.ends(link)[0].x} ${link.y}H${this.ends(link)[1].x}`;

  arch(link) {
    const [left, right] = this.ends(link);
    return `M${left.x} ${left.y}V${link.y}H${right.x}V${right.y}`;
  }

  fold({ x, y }) {
    const half = px(this.slot * 0.42);
    return `M${x} ${y}L${px(x + half)} ${this.area.bottom}h${-2 * half}z`;
  }

  drawBranches({ cut }) {
    const paths = new Map(); // one for each colour
    const add = (node, d) => {
      const color = colourOf(cut.lookOfNode(node));
      paths.set(color, (paths.get(color) ?? "") + d);
    };
    for (const link of this.links) {
      // The dot tells apart links that tie, whose bars run into one another.
      add(link.node, this.bar(link) + (this.slot > 24 ? circleAt(link.x, link.y, 1.5) : ""));
      for (const end of this.ends(link)) add(end.node, `M${end.x} ${end.y}V${link.y}`);
    }
    redraw(this.layers.stems, "path", [...paths], ([color, d]) => ({ color, d }));
    const folds = this.tips.filter((tip) => tip.folded);
    redraw(this.layers.folds, "path", folds, (tip) => ({
      d: this.fold(tip),
      color: colourOf(cut.lookOfNode(tip.node)),
    }));
  }

  drawCrosses({ fails }) {
    const size = this.slot > 24 ? 5 : 3.5;
    const joins = [...this.links, ...this.tips.filter((tip) => tip.folded)];
    const failing = joins.filter(({ node }) => fails(node));
    redraw(this.layers.marks, "path", failing, ({ node, x, y }) => ({
      d: `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
      "data-fails": node + 1,
    }));
  }

  /** A band under the tips that shows every point's cluster, inside folded branches too. */
  drawStrip({ tree, cut }) {
    const runs = [];
    for (const tip of this.tips) {
      const members = membersOf(tree, tip.node);
      const share = this.slot / members.length;
      members.forEach((point, index) => {
        const from = tip.x - this.slot / 2 + index * share;
        const last = runs.at(-1);
        if (last && (last.number === cut.labels[point] || last.width < 1)) last.width += share;
        else runs.push({ from, width: share, number: cut.labels[point], look: cut.lookOf(point) });
      });
    }
    const y = this.height - STRIP - 1;
    // One path for each colour, since there may be hundreds of slivers. Each keeps its colour.
    const paths = new Map(this.stripColours.map((fill) => [fill, ""]));
    for (const { from, width, look } of runs) {
      const [fill, across] = [colourOf(look), px(width > 4 ? width - 1 : width)];
      paths.set(fill, `${paths.get(fill) ?? ""}M${px(from)} ${y}h${across}v${STRIP}h${-across}z`);
    }
    this.stripColours = [...paths.keys()];
    redraw(this.layers.strip, "path", [...paths], ([fill, d]) => ({ fill, d }));
    const numbers = runs
      .filter(({ width, number }) => width >= 7.5 * String(number).length + 1)
      .map(({ from, width, number }) => ["cluster", from + width / 2, y + 13, number]);
    const tags = [...numbers, ["caption", this.area.left + 2, y + 13, "cluster"]];
    redraw(this.layers.numbers, "text", tags, ([style, x, y, text]) => ({
      class: style,
      x: px(x),
      y,
      text,
    }));
  }

  drawLevel({ level }) {
    const { left, right, top, bottom } = this.area;
    // Above an opened branch there is no true place for it. Above the whole tree it waits at the top.
    const y =
      level === null || (this.placed.opened && level > this.ceiling)
        ? null
        : clamp(this.y(level), top, bottom);
    const d = y === null ? "" : `M${left} ${y}H${right}`;
    redraw(this.layers.level, "path", y === null ? [] : [{ d, "data-level": level }]);
    set(this.grip, { d });
    set(this.knob, { x: right, y: (y ?? 0) - 13, display: y === null && "none" });
  }

  drawLights(content) {
    const { tree, lit, selected, pointed } = content;
    const outline = (spot) =>
      spot.children ? this.arch(spot) : spot.folded ? this.fold(spot) : circleAt(spot.x, spot.y, 3);
    const spots = [...this.spots.values()];
    const within = (outer, inner) =>
      tree.starts[inner] >= tree.starts[outer] &&
      tree.starts[inner] + tree.sizes[inner] <= tree.starts[outer] + tree.sizes[outer];
    // A link lights all that hangs from it, and a point lights its way up to the root.
    let trail = "";
    if (pointed !== null && tree.sizes[pointed] > 1) {
      trail = spots
        .filter(({ node }) => within(pointed, node))
        .map(outline)
        .join("");
    } else if (pointed !== null) {
      const way = spots.filter(({ node }) => within(node, pointed));
      trail = way
        .map((spot, index) => (index ? `V${spot.y}H${spot.x}` : `M${spot.x} ${this.area.bottom}`))
        .join("");
    }
    const shown = lit.map((node) => this.spots.get(node)).filter(Boolean);
    const glows = shown.map((spot) => ({
      class: spot.node === selected ? "selected" : "within",
      d: spot.children ? this.bar(spot) : outline(spot),
      "data-lit-link": spot.node + 1,
    }));
    redraw(this.layers.glow, "path", [
      { class: "pointed", d: trail, "data-lit-link": null },
      ...glows.map((glow) => ({ ...glow, class: `${glow.class} edge`, "data-lit-link": null })),
      ...glows,
    ]);
    this.drawTags(content, shown);
  }

  /** The labels that matter most are placed first. One that finds no room is left out. */
  drawTags({ tree, pointed, level, levelName }, lit) {
    const { left, right, top, bottom } = this.area;
    const labels = new Labels({ area: this.area, family: this.family });
    const near = ({ x, y }, steps) => steps.map(([across, down]) => [x + across, y + down]);
    const joins = [...this.spots.values()].filter(({ node }) => tree.sizes[node] > 1);
    const named = this.slot > 36 || lit.length <= 7 ? lit : [];
    for (const spot of joins.filter((one) => one.node === pointed || named.includes(one))) {
      labels.upon(near(spot, ABOVE), spot.label, "height");
    }
    if (level !== null) {
      const text = `${levelName ?? numeral(level)}${level > this.ceiling ? " (higher up ↑)" : ""}`;
      const y = clamp(this.y(level), top + 16, bottom) - 11;
      const end = right - 4 - measure(text, 13, 600, this.family).width / 2;
      labels.upon(
        [0, 0.2, 0.4, 0.6, 0.8].map((share) => [end - share * (end - left), y]),
        text,
        "level",
      );
    }
    for (const spot of joins.filter(({ inverted }) => inverted)) {
      labels.upon(near(spot, BELOW), "inversion", "inversion");
    }
    for (const spot of this.slot > 42 ? this.links : []) {
      labels.upon(near(spot, BELOW), `link ${spot.node + 1}`, "node");
    }
    redraw(this.layers.tags, "text", labels.placed, labelAttributes);
  }
}
