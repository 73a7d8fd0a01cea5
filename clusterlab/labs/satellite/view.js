// The Satellite page: a picture, its map by the hubs, and its map once the hubs have moved.

import { FileBox } from "../../controls/files.js";
import { Slider } from "../../controls/slider.js";
import { announce } from "../../live/announce.js";
import { send, settingsAhead } from "../../live/channel.js";
import { button, clamp, enable, html, set } from "../../live/dom.js";
import { ClusterMap, isPale } from "./cluster_map.js";
import { ClusterCard, counted, RowsCard, SavingCard } from "./pixel_cards.js";
import { PixelFrame, word } from "./pixel_frame.js";
import { unpackHubs, unpackMoved } from "./pixel_run.js";

const PALE_VEIL = word([255, 255, 255], 225);
const DARK_VEIL = word([0, 0, 0], 205);
const NOTHING = { pixel_cluster: null, moved_cluster: null };

const change = (settings, live = false) => send("change", settings, { live, lazy: live });

/** @param {string} title @param {Element[]} content */
const folded = (title, ...content) =>
  html(
    "details",
    { class: "folded" },
    html("summary", { text: title }),
    html("div", {}, ...content),
  );

export default class SatelliteView {
  falseColours = false;
  hubs = 0;
  /** @type {SatelliteScene & Common} */
  scene = null;
  /** What has been sent, and may still be unpacking. @type {{ run?: HubMaps, moved?: MovedMap }} */
  sent = {};
  /** @type {{ run: HubMaps, mapAt(hubs: number): import("./pixel_run.js").PixelMap }} */
  opened = null;
  /** @type {{ sent: MovedMap, map: import("./pixel_run.js").PixelMap }} */
  moved = null;
  /** @type {FileBox} */
  file = null;
  veiled = [];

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
    set(this.controls, { "data-piece": "slider" });
    const recolour = () => {
      this.falseColours = !this.falseColours;
      this.draw(this.scene);
    };
    this.colouring = button("False colours", recolour, {
      title: "Bright colours that only tell the clusters apart",
      "data-piece": "colours",
    });
    this.back = button("Back to Landsat", () => send("drop_photo"));
    this.own = html("div", { class: "own", "data-piece": "photo" }, this.back);

    const onPixel = (pixel) => this.pickAt(pixel);
    const mapOf = (name, title, setting) => {
      const onCluster = (cluster) =>
        change({ ...NOTHING, [setting]: cluster === map.chosen?.number ? null : cluster });
      const map = new ClusterMap(name, title, { onPixel, onCluster });
      return map;
    };
    this.byHubs = mapOf("map", "The hubs’ clusters", "pixel_cluster");
    this.byMoved = mapOf("moved", "The moved hubs’ clusters", "moved_cluster");
    this.photo = html("img", { alt: "" });
    this.picture = new PixelFrame("picture", onPixel, this.photo);
    this.chosen = new ClusterCard(() => change(NOTHING));
    this.picture.element.append(this.chosen.element);

    this.rows = new RowsCard();
    this.saving = new SavingCard();
    this.words = {
      how: html("p"),
      how_moved: html("p"),
      small_print: html("p", { class: "note" }),
    };
    this.aboutStop = html("p");
    this.oneColour = html("p", { class: "hub-slider" }); // in place of the slider
    this.aboutPhoto = html("p", { class: "note", role: "status" });
    const { how, how_moved, small_print } = this.words;
    const more = [
      folded("How does a picture become points?", this.rows.element, how, this.aboutStop),
      folded("How do the hubs move?", how_moved),
      folded("How much room does a map save?", this.saving.element),
      folded("The clusters as tables", this.byHubs.table.element, this.byMoved.table.element),
    ];
    const figures = [this.picture, this.byHubs, this.byMoved].map(({ element }) => element);
    this.element = html(
      "div",
      { class: "lab satellite", hidden: true },
      html("div", { class: "top" }, this.controls, this.oneColour, this.colouring, this.own),
      html("div", { class: "pictures" }, ...figures),
      html("div", { class: "about", "data-piece": "about" }, this.aboutPhoto, ...more, small_print),
    );
  }

  /** @param {SatelliteScene & Common} scene */
  draw(scene) {
    this.scene = scene;
    const label = "Use your own photo";
    this.file ??= new FileBox({ label, action: "open_photo", megabytes: scene.megabytes });
    if (!this.own.contains(this.file.element)) this.own.prepend(this.file.element);
    this.file.draw();
    for (const name in this.words) set(this.words[name], { text: scene.words[name] });
    set(this.aboutPhoto, { text: scene.about_photo });
    set(this.back, { hidden: !scene.about_photo });
    set(this.own, { hidden: scene.hide.includes("data") });
    set(this.colouring, { "aria-pressed": String(this.falseColours) });
    if (scene.run !== this.sent.run || scene.moved !== this.sent.moved) this.open(scene);
    if (!this.opened) return;

    const { run } = this.opened;
    const { pixel_hubs, pixel_cluster, moved_cluster } = { ...scene, ...settingsAhead() };
    // Typed text is for Python to read.
    const asked = typeof pixel_hubs === "string" ? scene.pixel_hubs : pixel_hubs;
    const hubs = clamp(asked ?? run.stop ?? run.hubs.length, 2, run.hubs.length);
    const map = hubs === this.hubs ? this.byHubs.map : this.opened.mapAt(hubs);
    const { falseColours, moved } = this;
    this.hubs = hubs;
    this.drawSlider(run);
    this.byHubs.draw(run, map, {
      caption: counted(hubs, "hub"),
      about: run.about_maps[hubs - 1],
      selected: pixel_cluster,
      falseColours,
      hubs: run.hubs,
    });
    // Python moves the hubs when the hand pauses. Until then the last map stays, faded.
    const behind = moved.sent.hubs !== hubs;
    this.byMoved.draw(run, moved.map, {
      caption: `${counted(moved.sent.hubs, "hub")}, moved by k-means`,
      about: moved.sent.about,
      selected: behind ? null : moved_cluster,
      falseColours,
    });
    set(this.byHubs.frame.canvas, { "data-hubs": hubs });
    set(this.byMoved.frame.canvas, { "data-centres": moved.sent.hubs });
    set(this.byMoved.element, { "aria-busy": String(behind) });
    this.drawPicture(run);
    announce("step", !behind && `${counted(hubs, "cluster")}.`, !behind && moved.sent.about);
    const chosen = [this.byHubs, this.byMoved].filter((one) => one.chosen);
    announce("verdict", ...chosen.map(({ title, about }) => `${title}. ${about.textContent}.`));
  }

  /** @param {SatelliteScene} scene */
  async open({ run, moved }) {
    const sent = { run, moved };
    this.sent = sent;
    const isNew = run !== this.opened?.run;
    const [mapAt, map] = await Promise.all([isNew && unpackHubs(run), unpackMoved(moved)]);
    if (sent !== this.sent) return;
    this.moved = { sent: moved, map };
    if (isNew) {
      [this.opened, this.hubs] = [{ run, mapAt }, 0];
      set(this.element, { hidden: false });
      this.element.style.setProperty("--shape", `${run.width / run.height}`);
      set(this.photo, { src: run.picture });
      set(this.aboutStop, { text: run.about_stop });
      for (const frame of [this.picture, this.byHubs.frame, this.byMoved.frame]) frame.show(run);
    }
    this.draw(this.scene);
  }

  /** @param {HubMaps} run */
  drawSlider({ stop, hubs, about_stop }) {
    const most = hubs.length;
    set(this.controls, { hidden: most < 2 });
    set(this.oneColour, { hidden: most >= 2, text: about_stop });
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

  /** All but the selected cluster is veiled. @param {HubMaps} run */
  drawPicture(run) {
    const shown = this.byMoved.chosen ? this.byMoved : this.byHubs;
    const { chosen, map } = shown;
    if (this.veiled[0] === this.byHubs.map && this.veiled[1] === chosen) return;
    this.veiled = [this.byHubs.map, chosen];
    const veil = chosen && isPale(chosen.colour) ? DARK_VEIL : PALE_VEIL;
    const palette = chosen && shown.palette((one) => (one === chosen ? 0 : veil));
    this.picture.paint(run.title, map.keys, palette);
    this.picture.pin(run.samples.map(({ pixel, name }) => ({ pixel, name, kind: "sample" })));
    this.chosen.draw(run, chosen, this.scene.words.invitation);
    this.rows.draw(run, (pixel) => this.byHubs.clusterOf(pixel));
    this.saving.draw(run.savings[this.hubs - 1]);
  }

  /** A place selects its cluster on both maps, so that they can be compared. */
  pickAt(pixel) {
    const maps = [this.byHubs, this.byMoved];
    const [pixel_cluster, moved_cluster] = maps.map((map) => map.clusterOf(pixel));
    const again = maps.every((map) => map.chosen?.number === map.clusterOf(pixel));
    change(again ? NOTHING : { pixel_cluster, moved_cluster });
  }

  stop() {
    this.sent = {};
  }
}
