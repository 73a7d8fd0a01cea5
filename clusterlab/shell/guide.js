// The question being asked, above a lab, and the thing to try, under it.

import { addressOf } from "../live/address.js";
import { html, set } from "../live/dom.js";

export class Guide {
  asked = html("b");
  answer = html("p");
  summary = html("summary", {}, this.asked, html("span", { text: "Show the answer" }));
  question = html("details", { class: "question", hidden: true }, this.summary, this.answer);
  toTry = html("span");
  next = html("a");
  onward = html(
    "div",
    { class: "next-step", hidden: true },
    html("p", {}, html("b", { text: "Try this. " }), this.toTry),
    this.next,
  );

  draw(guide) {
    set(this.question, { hidden: !guide?.question });
    set(this.onward, { hidden: !guide?.to_try });
    if (!guide) return;
    if (guide.question !== this.asked.textContent) this.question.open = false;
    set(this.asked, { text: guide.question });
    set(this.answer, { text: guide.answer });
    set(this.toTry, { text: guide.to_try });
    set(this.next, { text: guide.next_title, href: addressOf(guide.next_page) });
  }
}
