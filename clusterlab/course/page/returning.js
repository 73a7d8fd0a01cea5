// Offers the progress that this browser holds. It is nobody's until the visitor says so.

import { button, html, redraw, set } from "../../live/dom.js";
import { adopt, earlierProgress, forget, hasBegun } from "../progress.js";

const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

let declined = false;

export class Returning {
  offered = !hasBegun();
  records = html("select", { "aria-label": "Earlier progress" });
  element = html(
    "section",
    { class: "lab returning", hidden: true },
    html("p", { text: "There is earlier progress. Is it yours?" }),
    this.records,
    button("Continue", () => this.take(), { class: "primary" }),
    button("Start clean", () => this.close()),
    button("Remove", () => this.remove(), { class: "quiet" }),
  );

  /** `step` is the key of the step on show, or null on the list of lessons. */
  turnTo(step) {
    if (step === this.step) return;
    this.step = step;
    this.draw();
  }

  draw() {
    // Someone who works on without an answer needs the room. The list of lessons still asks.
    const asks = this.offered && !declined && !(this.step && hasBegun());
    const records = asks ? earlierProgress() : [];
    set(this.element, { hidden: !records.length });
    redraw(this.records, "option", records, ({ id, title, when }) => ({
      value: id,
      text: `${WHEN.format(when)} · ${title}`,
    }));
  }

  take() {
    adopt(this.records.value);
    this.close();
  }

  remove() {
    if (confirm("Remove this progress from this browser for good?")) forget(this.records.value);
    this.draw();
  }

  close() {
    declined = true;
    this.draw();
  }
}
