// The small pieces that the Teacher page's panels share.

import { button, html, redraw, set } from "../../live/dom.js";
import { change } from "./draft.js";
import { box } from "./elements.js";

export const heading = (text) => html("h2", { text });
export const hint = (text) => html("p", { class: "hint", text });
export const outward = (attributes) =>
  html("a", { target: "_blank", rel: "noopener", ...attributes });

/** `drawing` is SVG from Python, which has escaped its text. */
export const figure = (drawing) => Object.assign(box("figure"), { innerHTML: drawing });

const filled = new WeakMap();

/** Replace an element's children, but only when `content` is new, so that it keeps its scroll. */
export function fill(element, content, make) {
  const text = JSON.stringify(content);
  if (filled.get(element) !== text) element.replaceChildren(...make(content));
  filled.set(element, text);
}

/** A box for one text of the draft. */
export class DraftText {
  constructor(name, tag, attributes) {
    const oninput = () => change({ [name]: this.element.value }, { typing: true });
    this.name = name;
    this.element = html(tag, { autocomplete: "off", spellcheck: "false", oninput, ...attributes });
  }

  draw(draft) {
    if (this.element.value !== draft[this.name]) this.element.value = draft[this.name];
  }
}

/** Its options are pairs of a value and a title. */
export class Select {
  constructor(choose, attributes = {}) {
    const onchange = () => choose(this.options[this.element.selectedIndex][0]);
    this.element = html("select", { onchange, ...attributes });
  }

  draw(options, chosen) {
    this.options = options;
    redraw(this.element, "option", options, ([, text]) => ({ text }));
    const index = options.findIndex(([value]) => value === chosen);
    if (this.element.selectedIndex !== index) this.element.selectedIndex = index;
  }
}

/** A row of buttons. */
export class Buttons {
  constructor(label, press, name = "group") {
    this.press = press;
    this.element = html("div", { class: name, role: "group", "aria-label": label });
  }

  draw(titles, isPressed) {
    fill(this.element, titles, () => titles.map((text, at) => button(text, () => this.press(at))));
    [...this.element.children].forEach((one, at) => {
      set(one, { "aria-pressed": String(isPressed(at)) });
    });
  }
}
