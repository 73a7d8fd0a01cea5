// @ts-nocheck
// Moves the keyboard through a dendrogram: up and down its branches, and along its links.

import { announce } from "../../live/announce.js";
import { clamp } from "../../live/dom.js";
import { ARROWS, isTap, Keys } from "../../live/keys.js";

export class BranchKeys {
  node = null;

  /** `picking` says what Enter does to a link. The handlers are the dendrogram's. */
  constructor(dendrogram, { picking, onPoint, onPick, onOpen }) {
    Object.assign(this, { dendrogram, onPoint, onPick, onOpen });
    this.keys = new Keys(dendrogram.svg, {
      reminder: `← →: along the tree · ↑: the link above · ↓: the branch below · Home: the top · Enter: ${picking}`,
      press: (event) => this.press(event),
      onEnter: () => this.goTo(this.spot),
      onLeave: () => onPoint(null),
    });
  }

  /** The highest node stands in for one that is no longer drawn. */
  get spot() {
    const { spots, links, tips } = this.dendrogram;
    return spots?.get(this.node) ?? links?.at(-1) ?? tips?.[0];
  }

  press(event) {
    const { spot, dendrogram } = this;
    if (!spot) return false;
    const [across, up] = ARROWS[event.key] ?? [];
    if (across) {
      const row = [...dendrogram.spots.values()].sort((a, b) => a.x - b.x);
      this.goTo(row[clamp(row.indexOf(spot) + across, 0, row.length - 1)]);
    } else if (up > 0)
      this.goTo(dendrogram.links.find(({ children }) => children.includes(spot.node)));
    else if (up) this.goTo(spot.children && dendrogram.ends(spot)[0]);
    else if (event.key === "Home") this.goTo(dendrogram.links.at(-1));
    else if (isTap(event)) (spot.folded ? this.onOpen : this.onPick)(spot.node);
    else return false;
    return true;
  }

  goTo(spot) {
    if (!spot) return;
    this.node = spot.node;
    this.onPoint(spot.node);
    this.tell();
  }

  /** The dendrogram calls this after each draw. */
  tell() {
    if (this.keys.active && this.spot) announce("place", this.about(this.spot));
  }

  about(spot) {
    const { tree, cut, plain, fails, selected, coefficients } = this.dendrogram.content;
    const name = ({ node, label }) =>
      tree.sizes[node] > 1 ? `link ${node + 1}` : `point ${label}`;
    const size = tree.sizes[spot.node];
    const cluster = cut.labels[tree.order[tree.starts[spot.node]]];
    const whole = tree.sizes[cut.tops[cluster - 1]] >= size;
    const coefficient = coefficients?.find(([node]) => node === spot.node)?.[1];
    const words = [
      name(spot).replace(/^./, (letter) => letter.toUpperCase()),
      size > 1 && `height ${spot.label}, ${size} points`,
      spot.children && `joins ${this.dendrogram.ends(spot).map(name).join(" and ")}`,
      spot.folded && "folded",
      coefficient && `coefficient ${coefficient}`,
      size > 1 && fails(spot.node) && "inconsistent",
      !plain && (whole ? `cluster ${cluster}` : "split by the cut"),
      !plain && spot.node === selected && "selected",
    ];
    return words.filter(Boolean).join(", ");
  }
}
