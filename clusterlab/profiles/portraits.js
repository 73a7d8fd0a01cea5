// A row for each cluster: its name, a sentence, and its means, shaded as a heat map.

import { setSwatch, swatch } from "../drawing/looks.js";
import { send } from "../live/channel.js";
import { button, clamp, html, redraw, set } from "../live/dom.js";

const LONGEST_NAME = 40; // as in settings.py
const DARKEST_SCORE = 2;

/** On a phone the table is laid out as a grid, which would otherwise cost it its roles. */
const ROLES = { table: "table", tr: "row", th: "rowheader", td: "cell" };
/** @type {(tag: keyof typeof ROLES, ...children: Node[]) => HTMLElement} */
const part = (tag, ...children) => html(tag, { role: ROLES[tag] }, ...children);

class Row {
  /** @param {(point: number) => void} select */
  constructor(select) {
    this.swatch = swatch(null);
    this.number = html("span");
    this.pick = html("button", { type: "button" }, this.swatch, this.number);
    this.name = html("input", { type: "text", maxlength: LONGEST_NAME, placeholder: "Name it" });
    set(this.name, { "data-piece": "names" });
    // The cut may move while the student types, so the name goes to the cluster that they began on.
    this.name.addEventListener("input", () => {
      this.naming ??= this.portrait;
      addEventListener("pagehide", sendName); // a refresh gives no change event
    });
    const stopNaming = () => {
      this.naming = null;
      removeEventListener("pagehide", sendName);
    };
    const sendName = () => {
      const { point, name_holders: replacing } = this.naming ?? this.portrait;
      stopNaming();
      send("name_cluster", { point, name: this.name.value, replacing });
    };
    set(this.name, { onchange: sendName, onblur: stopNaming });
    this.size = html("span", { class: "hint" });
    this.sentence = html("p", { class: "gist" });
    this.members = html("p", { class: "hint", "data-piece": "members" });
    this.classes = html("p", { class: "known" });
    const heading = html("div", { class: "naming" }, this.pick, this.name, this.size);
    this.head = part("th", heading, this.sentence, this.members, this.classes);
    this.element = part("tr", this.head);
    this.element.addEventListener("click", ({ target }) => {
      if (target !== this.name) select(this.portrait.point);
    });
  }

  /** @param {Portrait} portrait */
  draw(portrait) {
    const { label, look, name, size, sentence, members, classes, means } = portrait;
    // A name on its way to Python stays in its box until the answer is here.
    const isOther = name !== this.portrait?.name || portrait.point !== this.portrait.point;
    if (!this.naming && isOther) this.name.value = name;
    this.portrait = portrait;
    setSwatch(this.swatch, look);
    set(this.number, { text: String(label) });
    set(this.pick, { "aria-label": `Light up cluster ${label}` });
    set(this.name, { "aria-label": `Name of cluster ${label}` });
    set(this.size, { text: size });
    set(this.sentence, { text: sentence });
    set(this.members, { text: members });
    set(this.classes, { text: classes, hidden: !classes });
    const cells = means.map(({ text, score, side }) =>
      set(part("td"), {
        text,
        class: score > 0 ? "above" : "below",
        "data-side": side,
        style: `--heat: ${clamp(Math.abs(score) / DARKEST_SCORE, 0, 1)}`,
      }),
    );
    while (this.head.nextSibling) this.head.nextSibling.remove();
    this.element.append(...cells);
  }
}

export class PortraitsPanel {
  /** @type {Row[]} */
  rows = [];

  /** @param {(point: number) => void} select */
  constructor(select) {
    this.select = select;
    this.headings = part("tr");
    this.body = html("tbody");
    this.overall = part("tr");
    this.table = part(
      "table",
      html("thead", {}, this.headings),
      this.body,
      html("tfoot", {}, this.overall),
    );
    set(this.table, { "aria-label": "The clusters and their means" });
    this.note = html("p", { class: "note" });
    this.components = button("Show them more clearly, on principal components", () =>
      send("change", { axes: "pca" }),
    );
    set(this.components, { "data-piece": "components" });
    this.reveal = button("", () => send("change", { hide_classes: !this.hiding }));
    set(this.reveal, { "data-piece": "reveal" });
    this.element = html(
      "div",
      { class: "portraits", "data-piece": "means" },
      html("div", { class: "table" }, this.table),
      html("div", { class: "toolbar" }, this.reveal, this.components, this.note),
    );
  }

  /**
   * @param {ProfilesScene} profiles
   * @param {(point: number) => boolean} isSelected
   */
  draw({ portraits, classes }, isSelected) {
    this.hiding = classes === "hidden";
    set(this.reveal, {
      text: this.hiding ? "I have decided: show the known classes" : "Hide the known classes",
      class: this.hiding ? "primary" : null,
      hidden: !classes,
    });
    set(this.element, { hidden: !portraits });
    if (!portraits) return;
    if (portraits !== this.shown) this.drawTable(portraits);
    for (const { element, pick, portrait } of this.rows) {
      set(element, { "data-selected": isSelected(portrait.point) });
      set(pick, { "aria-pressed": String(isSelected(portrait.point)) });
    }
  }

  /** @param {Portraits} portraits */
  drawTable(portraits) {
    this.shown = portraits;
    const { columns, overall, clusters, note, offer_components: offer } = portraits;
    set(this.table, { style: `--columns: ${columns.length || 1}` });
    const corner = "Means, shaded by how far they are from the average";
    redraw(this.headings, "th", columns.length ? [corner, ...columns] : [], (text) => ({
      text,
      role: "columnheader",
    }));
    redraw(this.overall, "td", columns.length ? ["All the points", ...overall] : [], (text) => ({
      text,
      role: "cell",
    }));
    for (const { element } of this.rows.splice(clusters.length)) element.remove();
    clusters.forEach((portrait, index) => {
      this.rows[index] ??= new Row(this.select);
      if (!this.rows[index].element.parentNode) this.body.append(this.rows[index].element);
      this.rows[index].draw(portrait);
    });
    set(this.note, { text: note });
    set(this.components, { hidden: !offer });
  }
}
