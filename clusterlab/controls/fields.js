// @ts-nocheck
// The controls above a view, as live/fields.py describes them. They are the browser's own.

import { pending, send } from "../live/channel.js";
import { button, html, redraw, set } from "../live/dom.js";
import { fold, keepOnScreen } from "./fold.js";

let made = 0;

/** A list of controls. Each keeps its element, and so the focus, for as long as it is listed. */
export class Fields {
  fields = new Map();

  constructor(attributes) {
    this.element = html("div", attributes);
  }

  draw(controls) {
    const keyOf = ({ kind, name }) => `${kind} ${name}`;
    const wanted = new Set(controls.map(keyOf));
    const hadFocus = this.element.contains(document.activeElement);
    for (const [key, field] of this.fields) {
      if (!wanted.has(key)) field.element.remove();
    }
    const fields = controls.map((control, index) => {
      const field = this.fields.get(keyOf(control)) ?? new KINDS[control.kind]();
      const there = this.element.children[index];
      if (there !== field.element) this.element.insertBefore(field.element, there ?? null);
      set(field.element, { "data-control": control.name });
      field.update(control);
      return [keyOf(control), field];
    });
    this.fields = new Map(fields);
    if (hadFocus && document.activeElement === document.body) {
      this.element.querySelector("select, input, button")?.focus({ preventScroll: true });
    }
  }
}

class Field {
  id = `field-${++made}`;
  label = html("label", { for: this.id });
  explanation = html("p");
  help = fold(html("summary", { text: "?" }), this.explanation, { class: "help" });

  ask(action, args) {
    this.asked = args;
    send(action, args);
  }

  /** Until its own request is answered, a field shows what the student chose. */
  update(control) {
    const waiting = pending().some((request) => request.arguments === this.asked);
    if (waiting || (control === this.control && !this.asked)) return;
    [this.control, this.asked] = [control, null];
    set(this.label, { text: control.label });
    set(this.explanation, { text: control.help });
    set(this.help, { hidden: !control.help });
    set(this.help.firstChild, { "aria-label": `About ${control.label}` });
    this.draw(control);
  }

  above(input, kind) {
    const heading = html("div", { class: "label" }, this.label, this.help);
    return html("div", { class: kind }, heading, input);
  }
}

class Choice extends Field {
  select = html("select", {
    id: this.id,
    onkeydown: (event) => {
      // On a closed list each key is a choice, so the way to one data set would load all between.
      const { key, ctrlKey, metaKey, altKey } = event;
      const chooses = /^(Arrow|Page|Home|End|\S$)/.test(key) && !(ctrlKey || metaKey || altKey);
      if (!chooses || this.control.action !== "load_data" || !this.select.showPicker) return;
      this.select.showPicker();
      event.preventDefault();
    },
    // After a click, the arrows are a presenter's again.
    onpointerdown: () => set(this.select, { "data-clicked": true }),
    onblur: () => set(this.select, { "data-clicked": false }),
    onchange: () => {
      const { action, argument } = this.control;
      this.ask(action, { [argument]: JSON.parse(this.select.value) });
    },
  });
  rarer = html("optgroup", { label: "Rarer" });
  element = this.above(this.select, "choice");

  draw({ options, rarer, value, placeholder, label }) {
    const listed = ([one, text]) => ({ value: JSON.stringify(one), text });
    const all = options.map(listed);
    const chosen = JSON.stringify(value);
    if (![...all, ...rarer.map(listed)].some((option) => option.value === chosen)) {
      all.unshift({ value: chosen, text: placeholder, disabled: true });
    }
    this.rarer.remove();
    redraw(this.select, "option", all, (option) => ({ disabled: false, ...option }));
    redraw(this.rarer, "option", rarer, listed);
    if (rarer.length) this.select.append(this.rarer);
    set(this.select, { "aria-label": label }); // which outlasts a hidden label
    if (this.select.value !== chosen) this.select.value = chosen;
  }
}

class Switch extends Field {
  box = html("input", {
    id: this.id,
    type: "checkbox",
    role: "switch",
    onchange: () => {
      const { name, values } = this.control;
      this.ask("change", { [name]: values[Number(this.box.checked)] });
    },
  });
  element = html("div", { class: "switch" }, this.box, this.label, this.help);

  draw({ on }) {
    this.box.checked = on;
  }
}

class Typed extends Field {
  box = html("input", {
    id: this.id,
    type: "text",
    inputmode: "decimal",
    autocomplete: "off",
    onkeydown: ({ key }) => key === "Escape" && this.draw(this.control),
    onchange: () =>
      this.ask(this.control.action, { name: this.control.name, text: this.box.value }),
  });
  element = this.above(this.box, "typed");

  update(control) {
    // Another control's answer must not wipe what is half typed.
    if (this.asked || control.text !== this.control?.text) super.update(control);
  }

  draw({ text, placeholder }) {
    set(this.box, { placeholder });
    this.box.value = text;
  }
}

class Ticks extends Field {
  label = html("span", { id: this.id });
  list = html("div", { class: "list", onchange: () => this.report() });
  advice = html("p", { class: "hint", role: "status" });
  element = html(
    "div",
    { class: "tick-list", role: "group", "aria-labelledby": this.id },
    html(
      "div",
      { class: "label" },
      this.label,
      button("All", () => this.tickAll(true)),
      button("None", () => this.tickAll(false)),
    ),
    this.list,
    this.advice,
  );

  get boxes() {
    return [...this.list.querySelectorAll("input")];
  }

  tickAll(on) {
    for (const box of this.boxes) box.checked = on;
    this.report();
  }

  report() {
    const ticked = this.boxes.flatMap((box, index) => (box.checked ? [index + 1] : []));
    set(this.advice, { text: ticked.length ? "" : "Tick at least one." });
    if (ticked.length) this.ask("change", { [this.control.name]: ticked });
  }

  draw({ titles, ticked }) {
    redraw(this.list, "label", titles, () => ({}));
    [...this.list.children].forEach((label, index) => {
      if (!label.firstChild) label.append(html("input", { type: "checkbox" }), html("span"));
      label.firstChild.checked = ticked.includes(index + 1);
      set(label.lastChild, { text: titles[index] });
    });
    set(this.advice, { text: "" });
  }
}

class Button {
  element = button("", () => send(this.control.action, { ...this.control.arguments }));

  update(control) {
    this.control = control;
    set(this.element, { text: control.label, title: control.help || null });
  }
}

class Menu {
  summary = html("summary");
  explanation = html("p", { class: "hint" });
  members = new Fields();
  element = fold(this.summary, html("div", {}, this.explanation, this.members.element), {
    class: "menu",
    // With nothing ticked nothing was sent, so each opening starts from what is in use.
    ontoggle: () => this.members.draw(this.control.members.map((one) => ({ ...one }))),
  });

  update(control) {
    this.control = control;
    set(this.summary, { text: control.label });
    set(this.explanation, { text: control.help, hidden: !control.help });
    this.members.draw(control.members);
    // A longer label can move the menu, and so can the controls that are drawn after it.
    queueMicrotask(() => keepOnScreen(this.element));
  }
}

class Shortcuts {
  caption = html("span", { class: "hint" });
  members = new Fields();
  element = html("div", { class: "shortcuts" }, this.caption, this.members.element);

  update({ label, members }) {
    set(this.caption, { text: label });
    this.members.draw(members);
  }
}

class Note {
  element = html("span", { class: "said" });

  update({ label }) {
    set(this.element, { text: label });
  }
}

const KINDS = {
  note: Note,
  choice: Choice,
  switch: Switch,
  typed: Typed,
  ticks: Ticks,
  button: Button,
  menu: Menu,
  shortcuts: Shortcuts,
};
