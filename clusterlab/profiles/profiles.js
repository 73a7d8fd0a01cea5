// What a lab's view takes on: two folds, a legend that selects, and the points to light.

import { Statistics } from "../drawing/statistics.js";
import { send, settingsAhead, unfoldMore } from "../live/channel.js";
import { html, set } from "../live/dom.js";
import { Glance } from "./glance.js";
import { HowManyPanel } from "./how_many.js";
import { Legend } from "./legend.js";
import { PortraitsPanel } from "./portraits.js";

/**
 * @param {string} name
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function fold(name, title, ...content) {
  const summary = html("summary", {}, title, html("span", { class: "whose" }));
  const details = html("details", { class: "folded", "data-piece": name }, summary, ...content);
  details.addEventListener("toggle", () => unfoldMore(name, details.open));
  return details;
}

export class Profiles {
  /** @type {Set<number> | null} the selected cluster's points, for `Scatter.light` */
  lit = null;
  /** @type {Record<number, string>} by the clusters' numbers, for a plot's `paint.names` */
  names = {};
  /** The selected cluster's number, or 0. */
  selected = 0;
  /** @type {HTMLDetailsElement | null} just opened, and to be brought into view once it is filled */
  opened = null;

  constructor() {
    /** @param {number} point from 1 */
    const select = (point) =>
      send("change", { cluster_of: this.labels[point - 1] === this.selected ? null : point });
    this.keys = new Legend(select);
    this.legend = this.keys.element;
    this.portraits = new PortraitsPanel(select);
    this.boxes = new Statistics("boxes", "Box plots: which columns separate the clusters?");
    set(this.boxes.element, { "data-piece": "boxes" });
    this.howMany = new HowManyPanel();
    this.glances = [new Glance(select), new Glance(select)];
    const [what, howMany] = [this.portraits, this.howMany].map((panel, index) =>
      html("div", { class: "beside-points" }, this.glances[index].element, panel.element),
    );
    this.folds = [
      fold("profiles", "What is each cluster?", what, this.boxes.element),
      fold("how-many", "How many clusters?", howMany),
    ];
    this.element = html("section", { class: "profiles" }, ...this.folds);
    for (const details of [...this.folds, this.boxes.element]) {
      details.firstChild.addEventListener("click", () => {
        this.opened = details.open ? null : details;
      });
    }
  }

  /** Where several methods are on show, say whose clusters these are. @param {string} method */
  credit(method) {
    for (const details of this.folds)
      set(details.querySelector(".whose"), { text: ` (${method})` });
  }

  /**
   * `paint` is what the plot is drawing, which in a drag may be ahead of the scene.
   * @param {{ profiles: ProfilesScene | null, pieces: string[] | null,
   *   board?: drawing.board.scene.Board }} scene
   * @param {{ labels?: ArrayLike<number> | null, lookOf?: (point: number) => number | null }} paint
   */
  draw({ profiles, pieces, board }, { labels, lookOf }) {
    set(this.element, { hidden: !profiles });
    const { cluster_of: point } = { ...profiles, ...settingsAhead() };
    const selected = (point && labels?.[point - 1]) || 0;
    const recut = labels !== this.labels;
    if (recut || selected !== this.selected) {
      this.lit = selected ? new Set() : null;
      for (let index = 0; selected && index < labels.length; index++) {
        if (labels[index] === selected) this.lit.add(index);
      }
    }
    this.labels = labels;
    this.selected = selected;
    const named = labels ? (profiles?.names ?? []) : [];
    const names = Object.fromEntries(named.map(({ point, text }) => [labels[point - 1], text]));
    if (recut || JSON.stringify(names) !== JSON.stringify(this.names)) {
      this.names = names;
      this.paint = { labels, lookOf, names, marks: [] };
    }
    this.keys.draw(labels, lookOf, this.names, selected);
    if (!profiles) return;

    // A lesson's step shows its panel open, with nothing to fold.
    for (const details of pieces ? this.folds : []) {
      details.open = pieces.includes(details.dataset.piece);
    }
    set(this.folds[0], { hidden: !labels });
    set(this.folds[1], { hidden: !profiles.has_options });
    set(this.boxes.element, { hidden: !profiles.portraits?.columns.length });
    this.portraits.draw(profiles, (point) => selected > 0 && labels[point - 1] === selected);
    this.boxes.draw(profiles.boxes);
    this.howMany.draw(profiles.how_many);
    this.glances.forEach((glance, index) => {
      set(glance.element, { hidden: !board });
      if (board && this.folds[index].open) glance.draw(board, this.paint, this.lit);
    });
    const filled = [profiles.portraits, profiles.how_many, profiles.boxes];
    if (filled[[...this.folds, this.boxes.element].indexOf(this.opened)]) {
      this.opened.scrollIntoView({ block: "nearest" });
      this.opened = null;
    }
  }
}
