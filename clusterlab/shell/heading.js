// Above a lab: its title beside its controls, and the question that its link asks.

import { Fields } from "../controls/fields.js";
import { addressOf } from "../live/address.js";
import { html, set } from "../live/dom.js";

export class Heading {
  controls = new Fields({ class: "lab lab-controls" });
  whose = new Fields({ class: "lab whose" });
  asked = html("b");
  answer = html("a", { text: "Find out in the lesson" });
  question = html("p", { class: "question", hidden: true }, this.asked, this.answer);

  /** @param {Page | null} page null for a view that has a heading of its own */
  constructor(page) {
    this.about = html("p", { text: page?.about });
    const name = page && html("h1", { text: page.title });
    const title = page && html("div", { class: "title" }, name, this.about, this.whose.element);
    this.titled = Boolean(page);
    this.element = html("div", { class: "lab-heading" }, title, this.controls.element);
    // A view is as tall as the window under these, however many lines they take.
    const above = new ResizeObserver(() => {
      const height = this.element.offsetHeight + this.question.offsetHeight;
      this.element.parentElement?.style.setProperty("--above", `${height}px`);
    });
    for (const element of [this.element, this.question]) above.observe(element);
  }

  /** @param {Frame} frame */
  draw({ controls: all, question }) {
    const controls = all?.filter(({ name }) => name !== "whose") ?? [];
    const whose = all?.filter(({ name }) => name === "whose") ?? [];
    this.controls.draw(controls);
    this.whose.draw(whose);
    set(this.about, { hidden: whose.length > 0 });
    set(this.controls.element, { hidden: !controls.length });
    set(this.element, { hidden: !controls.length && !this.titled });
    set(this.question, { hidden: !question });
    if (!question) return;
    set(this.asked, { text: question.text });
    set(this.answer, { href: addressOf("learn", question.step) });
  }
}
