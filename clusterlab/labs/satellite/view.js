// @ts-nocheck
// The Satellite page: a picture beside its cluster map, at any number of hubs.

import { FileBox } from "../../controls/files.js";
import { FoldedTable } from "../../controls/folded_table.js";
import { Roving } from "../../controls/roving.js";
import { Slider } from "../../controls/slider.js";
import { colourOf } from "../../drawing/looks.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, clamp, enable, html, redraw, set } from "../../live/dom.js";
import { mapNumbers } from "./map_numbers.js";
import {
  ClusterCard,
  clusterTable,
  counted,
  RowsCard,
  SavingCard,
  shareOf,
} from "./pixel_cards.js";
import { PixelFrame, word } from "./pixel_frame.js";
import { clustersAt, trailLabels, unpackRun } from "./pixel_run.js";

const LIT = word([255, 201, 51]);
const PALE_VEIL = word([255, 255, 255], 225);
const DARK_VEIL = word([0, 0, 0], 205);
const MOST_DOTTED = 300; // a cluster of fewer pixels would be hard to find without dots

const change = (settings, live = false) => send("change", settings, { live, lazy: live });
const isPale = ([red, green, blue]) => 0.3 * red + 0.6 * green + 0.1 * blue > 150;
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export default class SatelliteView {
  falseColours = false;

  constructor() {
    this.slider = new Slider(
      (hubs, live) => change({ pixel_hubs: hubs }, live),
      (text) => change({ pixel_hubs: text }),
    );
    this.mark = button("", () => change({ pixel_hubs: null }), { class: "stop" });
    this.slider.element.append(html("div", { class: "track" }, this.mark));
    const nudge = (text, by, name) =>
      button(text, () => change({ pixel_hubs: this.hubs + by }), { "aria-label": name });
    this.nudges = [nudge("−", -1, "One hub fewer"), nudge("+", 1, "One hub more")];
    const nudges = html("div", { class: "group" }, ...this.nudges);
    this.controls = html("div", { class: "hub-slider" }, this.slider.element, nudges);
    this.aboutStop = html("p", { class: "note" });

    const pick = (pixel) => this.pick(this.clusterOf(pixel));
    this.photo = html("img", { alt: "" });
    this.picture = new PixelFrame("picture", pick, this.photo);
    this.map = new PixelFrame("map", pick);
    this.colourings = ["Mean colours", "False colours"].map((text, index) =>
      button(text, () => {
        this.falseColours = index === 1;
        this.draw(this.scene);
      }),
    );
    this.map.heading.append(html("div", { class: "group" }, ...this.colourings));

    this.aboutList = html("p", { class: "note" });
    this.list = html("div", {
      class: "kinds",
      role: "group",
      "aria-label": "Clusters",
      onclick: ({ target }) => target.value && this.pick(Number(target.value)),
    });
    this.kinds = new Roving(this.list, "Arrows: go to a cluster · Enter: show where it lies");
    this.table = new FoldedTable("The clusters as a table");
    this.rows = new RowsCard();
    this.saving = new SavingCard();
    this.chosen = new ClusterCard(() => this.pick(null));
    this.words = {
      headline: html("h2"),
      how: html("p"),
      small_print: html("p", { class: "note" }),
    };
    this.aboutPhoto = html("p", { class: "note", role: "status" });
    this.back = button("Back to Landsat", () => send("drop_photo"));
    this.own = html("div", { class: "own" }, this.back);
    this.element = html(
      "div",
      { class: "lab satellite", hidden: true },
      html("div", { class: "heading" }, this.words.headline, this.own),
      html("div", { class: "top" }, this.controls, this.aboutStop),
      html("div", { class: "pair" }, this.picture.element, this.map.element),
      html(
        "div",
        { class: "list" },
        this.aboutList,
        this.list,
        this.kinds.reminder,
        this.table.element,
      ),
      html("div", { class: "side" }, this.rows.element, this.saving.element, this.chosen.element),
      html("div", { class: "about" }, this.aboutPhoto, this.words.how, this.words.small_print),
    );
  }

  draw(scene) {
    this.scene = scene;
    const label = "Use your own photo";
    this.file ??= new FileBox({ label, action: "open_photo", megabytes: scene.megabytes });
    if (!this.file.element.isConnected) this.own.prepend(this.file.element);
    this.file.draw();
    for (const name in this.words) set(this.words[name], { text: scene.words[name] });
    set(this.aboutPhoto, { text: scene.about_photo });
    set(this.back, { hidden: !scene.about_photo });
    set(this.own, { hidden: scene.hide.includes("data") });
    if (scene.run !== this.sent) this.open(scene.run);
    const { run } = this;
    if (!run) return;
    const ahead = {
      pixel_hubs: scene.pixel_hubs,
      pixel_cluster: scene.pixel_cluster,
      ...settingsAhead(),
    };
    // Typed text is for Python to read.
    const asked = typeof ahead.pixel_hubs === "string" ? scene.pixel_hubs : ahead.pixel_hubs;
    const most = run.hubs.length;
    this.hubs = clamp(asked ?? run.stop ?? most, 2, most);
    this.selected = ahead.pixel_cluster <= this.hubs ? ahead.pixel_cluster : null;
    this.drawSlider(most);

    const key = `${this.hubs} ${this.selected} ${this.falseColours}`;
    if (key === this.drawn) return;
    this.drawn = key;
    this.labels = trailLabels(run, this.hubs);
    const clusters = clustersAt(run, this.hubs);
    for (const one of clusters) {
      one.colour = this.falseColours ? channels(colourOf(one.number - 1)) : one.meanColour;
    }
    const chosen = clusters.find(({ number }) => number === this.selected);
    this.drawFrames(clusters, chosen);
    this.drawList(clusters);
    this.rows.draw(run, (pixel) => this.clusterOf(pixel));
    this.saving.draw(run.savings[this.hubs - 1]);
    this.chosen.draw(run, chosen);
    this.table.draw(() => clusterTable(run, clusters));
    announce("step", `${counted(this.hubs, "cluster")}.`, run.savings[this.hubs - 1].headline);
    announce("verdict", chosen && this.chosen.title.textContent);
  }

  async open(sent) {
    this.sent = sent;
    const run = await unpackRun(sent);
    if (sent !== this.sent) return;
    Object.assign(this, { run, drawn: null });
    set(this.element, { hidden: false, style: `--shape:${run.width / run.height}` });
    set(this.photo, { src: run.picture });
    set(this.aboutStop, { text: run.about_stop });
    for (const frame of [this.picture, this.map]) frame.show(run);
    this.draw(this.scene);
  }

  drawSlider(most) {
    const { stop } = this.run;
    set(this.controls, { hidden: most < 2 });
    this.slider.draw("Hubs", this.hubs, { least: 2, most, step: 1, whole: true, typedUpTo: most });
    enable(this.nudges[0], this.hubs > 2);
    enable(this.nudges[1], this.hubs < most);
    const at = (stop - 2) / Math.max(1, most - 2);
    set(this.mark, {
      text: `R stops at ${stop}`,
      hidden: !stop,
      style: `--at:${100 * at}%`,
      "data-flip": at > 0.5,
    });
  }

  drawFrames(clusters, chosen) {
    const { run, labels } = this;
    const palette = (wordOf) => Uint32Array.from([0, ...clusters.map(wordOf)]);
    const onMap = (one) => {
      if (!chosen) return word(one.colour);
      return one === chosen ? LIT : word(one.colour.map((light) => light * 0.45));
    };
    const veil = chosen && isPale(chosen.meanColour) ? DARK_VEIL : PALE_VEIL;
    this.picture.paint(run.title, labels, chosen && palette((one) => (one === chosen ? 0 : veil)));
    this.map.paint(`Map of ${counted(this.hubs, "cluster")}`, labels, palette(onMap));
    set(this.map.canvas, { "data-hubs": this.hubs });
    this.colourings.forEach((choice, index) => {
      set(choice, { "aria-pressed": String(index === Number(this.falseColours)) });
    });

    const samples = run.samples.map((sample) => ({ ...sample, kind: "sample" }));
    const hub = chosen ? [{ pixel: chosen.hub, kind: "hub", name: "hub" }] : [];
    const dots = [];
    if (chosen?.size <= MOST_DOTTED && run.trail_of.length > 100 * MOST_DOTTED) {
      for (let pixel = 0; pixel < run.trail_of.length; pixel++) {
        if (labels[run.trail_of[pixel]] === chosen.number) dots.push({ pixel, kind: "dot" });
      }
    }
    this.picture.pin([...samples, ...hub]);
    const numbers = chosen ? [] : mapNumbers(run, (pixel) => this.clusterOf(pixel));
    this.map.pin([...numbers, ...dots, ...hub]);
  }

  drawList(clusters) {
    const colouring = this.falseColours
      ? "False colours only tell clusters apart. With many clusters, they repeat."
      : "Each pixel takes its cluster’s mean (average) colour.";
    set(this.aboutList, { text: `${colouring} The clusters, largest first:` });
    const largestFirst = [...clusters].sort((a, b) => b.size - a.size);
    redraw(this.list, "button", largestFirst, (one) => ({
      type: "button",
      value: one.number,
      text: shareOf(one, this.run),
      style: `--colour:rgb(${one.colour.join(" ")})`,
      "data-pale": isPale(one.colour),
      "aria-label": `Cluster ${one.number}, ${shareOf(one, this.run)}`,
      "aria-pressed": String(one.number === this.selected),
    }));
    this.kinds.refresh();
  }

  clusterOf(pixel) {
    return this.labels[this.run.trail_of[pixel]];
  }

  pick(cluster) {
    change({ pixel_cluster: cluster === this.selected ? null : cluster });
  }

  stop() {
    this.sent = null;
  }
}
