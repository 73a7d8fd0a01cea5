// @ts-nocheck
// The points in 3-D. A drag, or the arrow keys, turn the box that Python has put them in.

import { clusterTags, paintTags } from "../../drawing/cluster_tags.js";
import { Dots } from "../../drawing/dots.js";
import { clamp, html, watchSize } from "../../live/dom.js";
import { ARROWS, Keys } from "../../live/keys.js";

const KEY_PIXELS = 15;
const LAYERS = 256; // of depth, which are painted from the back

export class Cloud {
  around = 0.6;
  above = 0.4;

  constructor() {
    this.canvas = html("canvas", {
      "aria-label": "The points in 3-D",
      onpointerdown: (event) => {
        this.grip = [event.clientX, event.clientY];
        this.canvas.setPointerCapture(event.pointerId);
      },
      onpointermove: ({ clientX, clientY, pointerId }) => {
        if (!this.canvas.hasPointerCapture(pointerId)) return;
        this.turn(clientX - this.grip[0], clientY - this.grip[1]);
        this.grip = [clientX, clientY];
      },
    });
    this.element = html("div", { class: "plot cloud" }, this.canvas);
    const press = ({ key }) => {
      if (key in ARROWS) this.turn(ARROWS[key][0] * KEY_PIXELS, -ARROWS[key][1] * KEY_PIXELS);
      return key in ARROWS;
    };
    this.keys = new Keys(this.canvas, { reminder: "Arrows: turn the points", press });
    watchSize(this.element, (width, height) => {
      Object.assign(this, { width, height });
      this.paint();
    });
  }

  draw(cloud, { labels, looks }) {
    if (cloud === this.cloud && labels === this.labels) return;
    Object.assign(this, { cloud, labels, looks });
    this.paint();
  }

  turn(dx, dy) {
    this.around += dx / 100;
    this.above = clamp(this.above + dy / 100, -0.9, 0.9);
    this.paint();
  }

  /** A place in the box, as [x, y] in pixels and a nearness from -0.5 to 0.5. */
  projection() {
    const [cos, sin] = [Math.cos(this.around), Math.sin(this.around)];
    const [level, tilt] = [Math.cos(this.above), Math.sin(this.above)];
    // One scale at every angle, at which a flat box still fills the picture.
    const [wide, tall] = [2 * Math.hypot(...this.cloud.box.slice(0, 2)), 2 * this.cloud.box[2]];
    const scale = Math.min((this.width - 50) / wide, (this.height - 20) / (0.75 * (wide + tall)));
    return (x, y, z) => {
      const away = x * sin + y * cos;
      const [across, up] = [x * cos - y * sin, z * level + away * tilt];
      return [
        this.width / 2 + across * scale,
        this.height / 2 - up * scale,
        z * tilt - away * level,
      ];
    };
  }

  paint() {
    const { cloud, labels, looks, width, height } = this;
    if (!cloud || !width) return;
    const count = labels.length;
    const project = this.projection();
    const style = getComputedStyle(this.canvas);
    const edges = edgesOf(cloud.box, project);
    const size = count <= 25 ? 6 : count <= 600 ? 3.5 : 1.7;
    const dots = new Dots(this.canvas, width, height, size, (pen) => {
      Object.assign(pen, { strokeStyle: style.color, globalAlpha: 0.3 });
      const outline = edges.map(({ from, to }) => `M${from.slice(0, 2)}L${to.slice(0, 2)}`);
      pen.stroke(new Path2D(outline.join("")));
    });

    const layers = Array.from({ length: LAYERS + 1 }, () => []);
    const [xs, ys, zs] = cloud.places;
    for (let point = 0; point < count; point++) {
      const [x, y, near] = project(xs[point], ys[point], zs[point]);
      layers[Math.round((near + 0.5) * LAYERS)].push(labels[point], x, y);
    }
    layers.forEach((layer, depth) => {
      const opacity = Math.min(1, 0.35 + depth / LAYERS);
      for (let at = 0; at < layer.length; at += 3) {
        const look = looks[layer[at] - 1] ?? null;
        dots.dot(look, layer[at + 1], layer[at + 2], opacity, layer[at] ? "" : "cross");
      }
    });
    const pen = dots.finish();
    Object.assign(pen, {
      fillStyle: style.color,
      font: `14px ${style.fontFamily}`,
      textAlign: "center",
    });
    cloud.titles.forEach((title, axis) => {
      // Along the edge that lies on the outline: the lowest, or the leftmost upright one.
      const outer = ({ from, to }) => (axis < 2 ? from[1] + to[1] : -from[0]);
      const { from, to } = edges
        .filter((e) => e.axis === axis)
        .sort((a, b) => outer(b) - outer(a))[0];
      pen.save();
      pen.translate((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
      pen.rotate(axis < 2 ? Math.atan((to[1] - from[1]) / (to[0] - from[0])) : -Math.PI / 2);
      pen.fillText(title, 0, axis < 2 ? 18 : -8);
      pen.restore();
    });
    const pixelOf = (point) => project(xs[point], ys[point], zs[point]);
    paintTags(
      pen,
      clusterTags(count, (point) => labels[point], pixelOf),
      width,
    );
  }
}

const edgesOf = (box, project) =>
  [0, 1, 2].flatMap((axis) =>
    [0, 1, 2, 3].map((corner) => {
      const end = (sign) => {
        const signs = [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1];
        signs.splice(axis, 0, sign);
        return project(...box.map((half, index) => half * signs[index]));
      };
      return { axis, from: end(-1), to: end(1) };
    }),
  );
