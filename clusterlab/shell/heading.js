// Above a lab: its title beside its controls, and the question that its link asks.

import { Fields } from "../controls/fields.js";
import { addressOf } from "../live/address.js";
import { html, set } from "../live/dom.js";

export class Heading {
  controls = new Fields({ class: "lab lab-controls" });
  asked = html("b");
  answer = html("a", { text: "Find out in the lesson" });
  question = html("p", { class: "question", hidden: true }, this.asked, this.answer);

  /** @param {Page | null} page null for a view that has a heading of its own */
  constructor(page) {
    const title = page && html("h1", {}, page.title, html("small", { text: ` ${page.about}` }));
    this.titled = Boolean(page);
    this.element = html("div", { class: "lab-heading" }, title, this.controls.element);
  }

  /** @param {Frame} frame */
  draw({ controls, question }) {
    this.controls.draw(controls ?? []);
    set(this.controls.element, { hidden: !controls?.length });
    set(this.element, { hidden: !controls?.length && !this.titled });
    set(this.question, { hidden: !question });
    if (!question) return;
    set(this.asked, { text: question.text });
    set(this.answer, { href: addressOf("learn", question.step) });
  }
}
