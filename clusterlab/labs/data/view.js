// The Data page: where data can come from, and the table in use.

import { Fields } from "../../controls/fields.js";
import { go } from "../../live/address.js";
import { send } from "../../live/channel.js";
import { button, enable, html, redraw, set } from "../../live/dom.js";
import { MarkedGrid } from "./grid.js";
import { Generator, Sample } from "./settings.js";
import { Sources } from "./sources.js";

export default class DataPage {
  sources = new Sources();
  question = html("div", { class: "asking", role: "alert" });
  title = html("h2");
  undo = button("Undo", () => send("undo"));
  hubs = button("Step through its hubs", () => go("hubs"), { class: "primary" });
  summary = html("p", { class: "summary", role: "status" });
  notes = html("ul", { class: "notes", tabindex: 0, "aria-label": "How it was read" });
  choices = html("div");
  otherwise = html("details", {}, html("summary", { text: "Read it another way" }), this.choices);
  generator = new Generator();
  sample = new Sample();
  controls = new Fields({ class: "lab lab-controls" });
  grid = new MarkedGrid();
  element = html(
    "div",
    { class: "lab data" },
    this.sources.element,
    html(
      "section",
      { class: "in-use" },
      this.question,
      html(
        "div",
        { class: "top" },
        html("div", {}, this.title, this.summary),
        this.undo,
        this.hubs,
        button("Cut its tree", () => go("tree"), { class: "primary" }),
      ),
      this.notes,
      this.otherwise,
      this.generator.element,
      html("div", { class: "settings" }, this.sample.element, this.controls.element),
      this.grid.element,
    ),
  );

  /** @param {DataScene & Common} scene */
  draw(scene) {
    const { title, summary, warnings, notes, choices, controls, generator, sample } = scene.in_use;
    this.sources.draw(scene);
    ask(this.question, scene.question ? [scene.question] : []);
    set(this.title, { text: title });
    set(this.summary, { text: summary });
    set(this.hubs, { hidden: Boolean(scene.grid?.distances) }); // Hubs needs coordinates.
    enable(this.undo, scene.can_undo);
    const lines = [...warnings, ...notes];
    redraw(this.notes, "li", lines, (text, k) => ({ text, "data-read": k >= warnings.length }));
    set(this.otherwise, { hidden: !choices.length });
    ask(this.choices, choices);
    this.generator.draw(scene.fixed ? null : generator);
    this.sample.draw(sample);
    set(this.controls.element, { hidden: !controls.length });
    this.controls.draw(controls);
    this.grid.draw(scene);
  }

  stop() {}
}

/** Each question, with a button for each of its answers. */
function ask(parent, questions) {
  set(parent, { hidden: !questions.length });
  redraw(parent, "div", questions, () => ({ role: "group" }));
  questions.forEach(({ key, text, options, chosen }, index) => {
    const group = set(parent.children[index], { "aria-label": text });
    if (!group.firstChild) group.append(html("p"), html("div", { onclick: answer }));
    set(group.firstChild, { text });
    redraw(group.lastChild, "button", options, ([option, label]) => ({
      type: "button",
      text: label,
      name: key,
      value: option,
      "aria-pressed": chosen === null ? null : String(option === chosen),
    }));
  });
}

function answer({ target }) {
  if (target.matches("button")) send("answer_question", { key: target.name, option: target.value });
}
