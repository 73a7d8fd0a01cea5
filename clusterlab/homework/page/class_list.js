// The class list: what was pasted, which columns hold the name, and the names as they were read.

import { html, redraw, set } from "../../live/dom.js";
import { change } from "./draft.js";
import { box, labelled } from "./elements.js";
import { Buttons, DraftText, hint } from "./parts.js";

export class ClassList {
  constructor(purpose, rows) {
    const placeholder = "One name or code on each line. Columns from a spreadsheet will do.";
    this.text = new DraftText("class_list", "textarea", { rows, placeholder, wrap: "off" });
    this.columns = new Buttons("Columns of the name", (column) => this.pick(column), "row");
    const order = "They are joined in the order that you pick them.";
    this.picker = box(
      "row",
      html("span", { text: "Name from", title: order }),
      this.columns.element,
    );
    this.headed = html("input", {
      type: "checkbox",
      onchange: () => change({ list_heading: this.headed.checked }),
    });
    this.count = hint();
    this.names = html("ul", { class: "names", tabindex: 0, "aria-label": "The names as read" });
    this.notes = box("stack");
    const tick = html("label", { class: "tick" }, this.headed, "The first line is a heading");
    this.reading = box("stack", box("row spread", this.picker, tick), this.count, this.names);
    const pasted = labelled(`Class list, ${purpose}`, this.text.element);
    this.element = box("stack", pasted, this.reading, this.notes);
  }

  pick(column) {
    const others = this.picked.filter((one) => one !== column);
    const picked = others.length < this.picked.length ? others : [...others, column];
    if (picked.length) change({ name_columns: picked });
  }

  draw({ students }, draft) {
    this.text.draw(draft);
    set(this.text.element, { maxlength: students.longest });
    this.picked = draft.name_columns ?? students.picked;
    this.columns.draw(students.columns, (column) => this.picked.includes(column));
    set(this.picker, { hidden: students.columns.length < 2 });
    this.headed.checked = draft.list_heading ?? students.headed;
    set(this.reading, { hidden: !students.columns.length && !students.headed });
    set(this.count, { text: students.count });
    redraw(this.names, "li", students.names, (text) => ({ text, dir: "auto" }));
    redraw(this.notes, "p", students.notes, (text) => ({ text, class: "remark warning" }));
  }
}
