// One map of clusters, with a line about it and a list from which to select a cluster.

import { FoldedTable } from "../../controls/folded_table.js";
import { Roving } from "../../controls/roving.js";
import { colourOf } from "../../drawing/looks.js";
import { html, redraw, set } from "../../live/dom.js";
import { mapNumbers } from "./map_numbers.js";
import { clusterTable, shareOf } from "./pixel_cards.js";
import { PixelFrame, word } from "./pixel_frame.js";

const LIT = word([255, 201, 51]);
const MOST_DOTTED = 300; // a cluster of fewer pixels would be hard to find without dots

/** @param {number[]} colour */
export const isPale = ([red, green, blue]) => 0.3 * red + 0.6 * green + 0.1 * blue > 150;
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export class ClusterMap {
  /** @type {import("./pixel_run.js").PixelMap} */
  map = null;
  /** @type {import("./pixel_run.js").Cluster} */
  chosen = undefined;
  about = html("p", { class: "about-map" });
  drawn = "";

  /**
   * @param {string} name
   * @param {string} title of the list and the table
   * @param {{ onPixel(pixel: number): void, onCluster(cluster: number): void }} listener
   */
  constructor(name, title, { onPixel, onCluster }) {
    this.title = title;
    this.frame = new PixelFrame(name, onPixel);
    this.table = new FoldedTable(`${title}, as a table`);
    this.list = html("div", {
      class: "kinds",
      role: "group",
      "aria-label": `${title}, largest first`,
      "data-piece": "cards",
      onclick: ({ target }) => target.value && onCluster(Number(target.value)),
    });
    this.roving = new Roving(this.list, "Arrows: go to a cluster · Enter: show where it lies");
    this.element = this.frame.element;
    this.element.append(html("div", {}, this.about, this.list, this.roving.reminder));
  }

  /** @param {number} pixel */
  clusterOf(pixel) {
    return this.map.labels[this.map.keys[pixel]];
  }

  /** A word for each key. @param {(cluster: import("./pixel_run.js").Cluster) => number} wordOf */
  palette(wordOf) {
    const words = this.map.clusters.map(wordOf);
    return Uint32Array.from(this.map.labels, (label) => words[label - 1]);
  }

  /**
   * `hubs` are the pixels to pin for each cluster, if it has one.
   * @param {HubMaps} run
   * @param {import("./pixel_run.js").PixelMap} map
   * @param {{ caption: string, about: string, selected: number | null, falseColours: boolean,
   *   hubs?: ArrayLike<number> }} how
   */
  draw(run, map, { caption, about, selected, falseColours, hubs }) {
    const state = `${selected} ${falseColours}`;
    if (map === this.map && state === this.drawn) return;
    [this.map, this.drawn] = [map, state];
    const clusters = map.clusters.filter(({ size }) => size);
    const chosen = clusters.find(({ number }) => number === selected);
    this.chosen = chosen;
    const colour = (one) => (falseColours ? channels(colourOf(one.number - 1)) : one.colour);
    const dimmed = (one) => word(colour(one).map((light) => light * (chosen ? 0.45 : 1)));
    const palette = this.palette((one) => (one === chosen ? LIT : dimmed(one)));
    this.frame.paint(caption, map.keys, palette);
    this.frame.pin(
      chosen ? this.pinsOf(chosen, hubs) : mapNumbers(run, (at) => this.clusterOf(at)),
    );

    const share = chosen && `Cluster ${chosen.number}: ${shareOf(chosen, run)} of the picture`;
    set(this.about, { text: share ?? about, "data-chosen": Boolean(chosen) });
    const largestFirst = [...clusters].sort((a, b) => b.size - a.size);
    redraw(this.list, "button", largestFirst, (one) => ({
      type: "button",
      value: one.number,
      text: shareOf(one, run),
      style: `--colour:rgb(${colour(one).join(" ")})`,
      "data-pale": isPale(colour(one)),
      "aria-label": `Cluster ${one.number}, ${shareOf(one, run)}`,
      "aria-pressed": String(one === chosen),
    }));
    this.roving.refresh();
    this.table.draw(() => clusterTable(this.title, run, clusters));
  }

  pinsOf({ number, size }, hubs) {
    const pins = [];
    const pixels = this.map.keys.length;
    if (size <= MOST_DOTTED && pixels > 100 * MOST_DOTTED) {
      for (let pixel = 0; pixel < pixels; pixel++) {
        if (this.clusterOf(pixel) === number) pins.push({ pixel, kind: "dot" });
      }
    }
    return hubs ? [...pins, { pixel: hubs[number - 1], kind: "hub", name: "hub" }] : pins;
  }
}
