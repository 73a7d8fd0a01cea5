// @ts-nocheck
// Draws the dendrogram that Python laid out, in the colours of a cut.

import { clamp, html, pointerIn, px, redraw, set, svg, watchSize } from "../../live/dom.js";
import { Axes, labelWidth, niceStep, numeral, ticks } from "../axes.js";
import { measure } from "../labels.js";
import { circleAt, colourOf } from "../looks.js";
import { BranchKeys } from "./branch_keys.js";
import { membersOf } from "./cut.js";
import { LinkLabels, pillAt } from "./link_labels.js";

const STRIP = 17;
const HANDLE = 46; // the margin in which the line's handle slides
const NARROWEST = 4; // pixels a leaf, below which a large tree is folded
const GLIDE_MS = 450;
const LAYERS = ["band", "glow", "folds", "stems", "joining", "strip", "names", "level", "numbers"];

export class Dendrogram {
  stripColours = [];
  width = 0;
  family = "";

  /** Calls `onPoint(node)`, `onPick(node)`, `onOpen(node)` and `onLevel(height, live)`.
   * `picking` says what a pick does, for the reminder of the keys. `onFold()` hears that `placed`,
   * the layout in use, has changed. */
  constructor(handlers) {
    this.onFold = handlers.onFold;
    this.axes = new Axes();
    this.layers = Object.fromEntries(
      [...LAYERS, "targets"].map((name) => [
        name,
        svg("g", { class: name, "aria-hidden": "true" }),
      ]),
    );
    this.labels = new LinkLabels(this);
    set(this.layers.numbers, { class: "tags" });
    this.line = svg("path", { class: "line" });
    this.handle = svg(
      "g",
      { class: "handle" },
      svg("path"),
      svg("path", { d: "M-5 -14l5 -6l5 6zM-5 14l5 6l5 -6z" }),
      svg("text", { y: 4.5 }),
    );
    this.layers.level.append(this.line, this.handle);
    this.grip = svg("path", { class: "grip" });
    this.ring = svg("path", { class: "keyed" });
    this.knob = svg("rect", { class: "knob", width: HANDLE, height: 44 });
    this.svg = svg(
      "svg",
      { "aria-label": "The cluster tree", "data-dendrogram": true },
      this.axes.element,
      ...Object.values(this.layers),
      this.ring,
      this.knob,
    );
    this.layers.targets.before(this.labels.element, this.grip);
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

  /**
   * `content.layout` is drawn, or `unfolded` where it has room. `level` is the line's height or null,
   * and `gap` the heights between which it can move. `fails(node)` marks a link, and `lit` are nodes.
   * `planned` is a link still to be made, and `joining` one that is seen to grow. With `glides`,
   * branches move to their new places. `plain` is a tree with no cut. LinkLabels reads the rest.
   */
  draw(content) {
    this.content = content;
    if (!this.width) return;
    const roomy = content.unfolded && (this.width - 100) / content.unfolded.tips >= NARROWEST;
    const layout = roomy ? content.unfolded : content.layout;
    if (content.glides && this.placed && layout !== this.placed) this.startGlide(layout);
    const moved = layout !== this.placed || content.plain !== this.plain || Boolean(this.glide);
    if (moved) this.place(layout);
    if (moved || content.cut !== this.coloured) {
      this.coloured = content.cut;
      this.drawBranches(content);
      this.drawJoining(content);
      if (!content.plain) this.drawStrip(content);
    }
    this.drawBand(content);
    this.drawLevel(content);
    this.drawLights(content);
    this.labels.draw(content);
    const keyed = this.keys.keys.active && this.keys.spot;
    set(this.ring, { d: keyed ? circleAt(keyed.x, keyed.y, 9) : "" });
    this.keys.tell();
  }

  startGlide({ nodes }) {
    const from = new Map([...this.spots.values()].map(({ node, place }) => [node, place]));
    const still = nodes.every(({ node, x }) => (from.get(node) ?? x) === x);
    if (still || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.glide = { from, began: performance.now() };
  }

  /** How far along the leaves a node stands in this frame. */
  glided() {
    if (!this.glide) return ({ x }) => x;
    const { from, began } = this.glide;
    const time = Math.min((performance.now() - began) / GLIDE_MS, 1);
    cancelAnimationFrame(this.nextFrame);
    if (time < 1) this.nextFrame = requestAnimationFrame(() => this.draw(this.content));
    else this.glide = null;
    const left = (1 + Math.cos(Math.PI * time)) / 2;
    return ({ node, x }) => x + left * ((from.get(node) ?? x) - x);
  }

  place(layout) {
    const { tree, plain } = this.content;
    [this.placed, this.plain] = [layout, plain];
    for (const layer of [this.layers.strip, this.layers.numbers]) {
      set(layer, { display: plain && "none" });
    }
    this.onFold?.();
    this.ceiling = layout.top * 1.09 || 1;
    const right = this.width - (plain ? 6 : HANDLE);
    const nameOf = (tip) => (tree.sizes[tip.node] > 1 ? `(${tree.sizes[tip.node]})` : tip.label);
    const names = layout.nodes.filter((node) => !node.children).map(nameOf);
    const widths = names.map((name) => measure(name, 15, 400, this.family).width);
    const room = (right - 50) / layout.tips;
    const turned = 1.25 * Math.max(...widths) > room;
    // Names that could not be read are left out. Pointing at a leaf still gives its name.
    const size = turned ? Math.min(room + 1, 13) : 15;
    const named = size >= 8;
    const under = !named ? 5 : turned ? (Math.max(...widths) * size) / 15 + 9 : 26;
    const [top, bottom] = [10, Math.round(this.height - (plain ? 0 : STRIP + 2) - under)];
    const heights = ticks(
      0,
      this.ceiling,
      niceStep(this.ceiling / Math.min((bottom - top) / 30, 10)),
    );
    const left = Math.max(Math.round(26 + labelWidth(heights)), plain ? 0 : 40);
    this.area = { left, right, top, bottom };
    this.slot = (right - left - 6) / layout.tips;
    this.y = (height) => px(bottom - (height / this.ceiling) * (bottom - top));
    this.axes.draw(this.area, { ticks: [] }, { title: "height", at: this.y, ticks: heights });

    set(this.svg, { class: this.slot < 9 ? "dense" : this.slot > 24 ? "sparse" : null });

    const placeOf = this.glided();
    const spots = layout.nodes.map((node) => ({
      ...node,
      place: placeOf(node),
      x: px(left + 6 + (placeOf(node) + 0.5) * this.slot),
      y: this.y(node.height),
      folded: !node.children && tree.sizes[node.node] > 1,
    }));
    this.spots = new Map(spots.map((spot) => [spot.node, spot]));
    this.links = spots.filter((spot) => spot.children);
    this.tips = spots.filter((spot) => !spot.children);

    redraw(this.layers.names, "text", named ? this.tips : [], (tip, index) => ({
      text: names[index],
      class: turned ? "turned" : null,
      "font-size": px(size),
      transform: turned
        ? `translate(${px(tip.x + size / 3)} ${bottom + 4}) rotate(-90)`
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

  drawBranches({ cut, planned, joining }) {
    const paths = new Map(); // one for each colour
    const add = (node, d) => {
      const color = colourOf(cut.lookOfNode(node));
      paths.set(color, (paths.get(color) ?? "") + d);
    };
    for (const link of this.links.filter(({ node }) => node !== planned && node !== joining)) {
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

  /** Each half of a new link rises from its branch and runs to meet the other. */
  drawJoining({ cut, planned, joining }) {
    const { joining: layer } = this.layers;
    if (joining !== this.joined) layer.replaceChildren(); // new elements start their animation
    this.joined = joining;
    const link = this.spots.get(joining);
    const halves = (link?.children ? this.ends(link) : []).map((end) => ({
      class: "half",
      d: `M${end.x} ${end.y}V${link.y}H${link.x}`,
      color: colourOf(cut.lookOfNode(joining)),
      pathLength: 1,
    }));
    const next = this.spots.get(planned);
    redraw(layer, "path", [{ class: "planned", d: next ? this.arch(next) : "" }, ...halves]);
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

  /** The heights within one deviation of their mean, behind the links that were counted. */
  drawBand({ band, lit, gap }) {
    const { left, right, top, bottom } = this.area;
    const across = (from, to, low, high, name) => {
      const [upper, lower] = [high, low].map((height) => clamp(this.y(height), top, bottom));
      return { class: name, d: `M${from} ${upper}H${to}V${lower}H${from}z` };
    };
    const links = lit.map((node) => this.spots.get(node)).filter(Boolean);
    const ends = links
      .flatMap((link) => (link.children ? this.ends(link) : link))
      .map(({ x }) => x);
    const shapes = gap ? [across(left, right, ...gap, "gap")] : [];
    this.bandSpan = band && ends.length ? [Math.min(...ends) - 14, Math.max(...ends) + 14] : null;
    if (this.bandSpan) {
      const { mean, deviation } = band;
      const span = this.bandSpan.map((x) => px(Math.max(x, left)));
      shapes.push(across(...span, mean - deviation, mean + deviation, "spread"));
      shapes.push(across(...span, mean, mean, "mean"));
    }
    redraw(this.layers.band, "path", shapes);
  }

  drawLevel({ level, levelName }) {
    const { left, right, top, bottom } = this.area;
    // Above an opened branch there is no true place for it. Above the whole tree it waits at the top.
    const y =
      level === null || (this.placed.opened && level > this.ceiling)
        ? null
        : clamp(this.y(level), top, bottom);
    const d = y === null ? "" : `M${left} ${y}H${right}`;
    const text = `${levelName ?? numeral(level ?? 0)}${level > this.ceiling ? " ↑" : ""}`;
    const width = Math.max(HANDLE - 4, 7 * text.length + 12);
    const middle = this.width - 1 - width / 2;
    set(this.layers.level, { display: y === null && "none" });
    set(this.line, { d, "data-level": y !== null && level });
    set(this.handle, { transform: `translate(${middle} ${y ?? 0})` });
    set(this.handle.firstChild, { d: pillAt([-width / 2, -11, width, 22]) });
    set(this.handle.lastChild, { text });
    set(this.grip, { d });
    set(this.knob, { x: right, y: (y ?? 0) - 22, display: y === null && "none" });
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
  }
}
