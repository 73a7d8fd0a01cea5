// Where data can come from: the student's own file or paste, and the gallery's shelves.

import { FileBox } from "../../controls/files.js";
import { pending, send } from "../../live/channel.js";
import { button, html, set, svg } from "../../live/dom.js";
import { attempt, inTab } from "../../live/storage.js";

const OWN = "Your own";
const PASTE = "cluster-lab-paste";
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

let pasted = null; // outlasts a visit to another page, also where the tab's storage is off

export class Sources {
  tabs = html("div", { role: "tablist", onkeydown: (event) => this.press(event) });
  panel = html("div", { role: "tabpanel" });
  fixed = html("p", { class: "hint" });
  element = html("section", { class: "sources" }, this.fixed, this.tabs, this.panel);
  cards = new Map();

  build({ shelves, limits, in_use: inUse }) {
    this.own = new OwnData(limits);
    this.panels = new Map([[OWN, this.own.element]]);
    for (const [name, cards] of Object.entries(shelves)) {
      this.panels.set(name, html("div", { class: "shelf" }, ...cards.map((one) => this.card(one))));
    }
    for (const name of this.panels.keys()) {
      this.tabs.append(button(name, () => this.open(name), { role: "tab" }));
    }
    this.open(this.own.text.value ? OWN : (inUse.shelf ?? OWN));
  }

  card({ name, title, story, credit, picture }) {
    const choose = button(title, () => send("load_data", { name }));
    this.cards.set(name, choose);
    const words = [html("p", { text: story }), html("p", { class: "hint", text: credit })];
    return html("div", { class: "entry" }, drawPicture(picture), html("div", {}, choose, ...words));
  }

  open(name) {
    for (const tab of this.tabs.children) {
      const open = tab.textContent === name;
      set(tab, { "aria-selected": String(open), tabindex: open ? 0 : -1 });
    }
    set(this.panel, { "aria-label": name }).replaceChildren(this.panels.get(name));
    this.panel.scrollTo(0, 0);
  }

  press({ key, target }) {
    if (!(key in STEPS)) return;
    const tabs = [...this.tabs.children];
    const next = tabs.at((tabs.indexOf(target) + STEPS[key]) % tabs.length);
    next.focus();
    next.click();
  }

  /** @param {DataScene & Common} scene */
  draw(scene) {
    if (!this.panels) this.build(scene);
    set(this.element, { "data-fixed": Boolean(scene.fixed) });
    set(this.fixed, { text: scene.fixed, hidden: !scene.fixed });
    for (const part of [this.tabs, this.panel]) set(part, { hidden: Boolean(scene.fixed) });
    const ahead = pending().findLast(({ name }) => name === "load_data");
    const chosen = ahead?.arguments.name ?? scene.in_use.card;
    for (const [name, card] of this.cards) set(card, { "aria-pressed": String(name === chosen) });
    this.own.box.draw();
  }
}

export function drawPicture({ dots, size }, picture = emptyPicture()) {
  set(picture.firstChild, { d: dots, "stroke-width": size });
  return picture;
}

export const emptyPicture = () =>
  svg("svg", { class: "shape", viewBox: "0 0 96 84", "aria-hidden": "true" }, svg("path"));

/** It also takes a saved workspace, which may be larger than a table. */
class TableBox extends FileBox {
  constructor(limits) {
    const label = "Drop or choose a file: CSV, text, Excel, OpenDocument, or a saved workspace";
    super({ label, action: "open_file" });
    this.limits = limits;
  }

  take() {
    const isSaved = this.input.files[0]?.name.endsWith(".json");
    this.megabytes = isSaved ? this.limits.saved_megabytes : this.limits.table_megabytes;
    super.take();
  }
}

class OwnData {
  text = html("textarea", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    placeholder: "(1, 2)\n(3, 5)\n(8, 1)",
    oninput: () => keepPaste(this.text.value),
  });

  constructor(limits) {
    this.box = new TableBox(limits);
    this.text.value = keptPaste();
    this.element = html(
      "div",
      { class: "own" },
      this.box.element,
      html("label", {}, "Or paste a table, from a spreadsheet or as points", this.text),
      button("Read the pasted table", () => this.read()),
      html(
        "details",
        { class: "hint" },
        html("summary", { text: "Limits, and where your data goes" }),
        html("p", { text: limits.text }),
      ),
    );
  }

  read() {
    Object.assign(this.box, { sending: "Reading the pasted table…", refusal: "" });
    send("open_file", {}, { files: [new File([this.text.value], "Pasted table")] });
  }
}

function keptPaste() {
  return pasted ?? attempt(() => sessionStorage.getItem(PASTE)) ?? "";
}

function keepPaste(text) {
  pasted = text;
  inTab.remove(PASTE);
  // A longer one would take the room that its table needs.
  if (text.length < 500_000) attempt(() => sessionStorage.setItem(PASTE, text));
}
