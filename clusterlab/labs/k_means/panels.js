// The panels beside the k-means board: where other starts end, and the answer to a prediction.

import { swatch } from "../../drawing/looks.js";
import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";

/** @param {boolean} other_starts */
const compare = (other_starts) => send("change", { other_starts });

export class OtherStarts {
  open = false;
  toggle = button("", () => compare(!this.open));
  sentence = html("p");
  rows = html("div", {
    class: "endings",
    role: "group",
    "aria-label": "Endings, from the best to the worst",
    onclick: ({ target }) => target.value && send("show_ending", { draw: Number(target.value) }),
  });
  element = html(
    "section",
    { class: "other-starts", "data-piece": "others" },
    this.toggle,
    this.sentence,
    this.rows,
  );

  /**
   * It is offered at the end of a run. While the hand moves, the last endings stay.
   * @param {KMeansScene} scene
   * @param {boolean} finished
   */
  draw({ other_starts, endings, tries }, finished) {
    set(this.element, { "data-waiting": !finished && !other_starts });
    this.open = other_starts;
    set(this.toggle, {
      text: `${this.open ? "Hide the" : "Try"} ${tries} random starts`,
      "aria-expanded": String(this.open),
    });
    for (const part of [this.sentence, this.rows]) set(part, { hidden: !this.open });
    announce("endings", endings?.sentence);
    if (!endings) return;
    set(this.sentence, { text: endings.sentence });
    redraw(this.rows, "button", endings.rows, ({ draw, within, starts, share, on_show }) => ({
      type: "button",
      value: draw,
      text: within,
      "data-starts": starts,
      "aria-label": `Sum of squares ${within}, from ${starts}`,
      "aria-pressed": String(on_show),
      style: `--length:${100 * share}%`,
    }));
  }
}

/** A way to answer that needs no pointer: a button for each centre, or a place to type. */
export class Answer {
  choices = html("div", { class: "choices", role: "group", "aria-label": "Your answer" });
  fields = [0, 1].map(
    () =>
      /** @type {HTMLInputElement} */ (
        html("input", { type: "text", autocomplete: "off", size: 5 })
      ),
  );
  names = this.fields.map(() => html("span"));
  labels = this.fields.map((field, axis) => html("label", {}, this.names[axis], field));
  form = html(
    "form",
    { class: "choices", onsubmit: (event) => this.submit(event) },
    "or type it:",
    ...this.labels,
    html("button", { text: "Check" }),
  );
  element = html("div", { class: "answer", tabindex: -1 }, this.choices, this.form);
  asked = "";

  submit(event) {
    event.preventDefault();
    const [across, up] = this.fields.map((field) => field.value);
    send("type_mean", this.labels[1].hidden ? { across } : { across, up });
  }

  /** @param {KMeansScene} scene @param {labs.k_means.scene.Frame} frame */
  draw({ asked, board, position }, { centres }) {
    const question = JSON.stringify([
      asked,
      position,
      centres.map(({ look }) => look),
      board.subject,
    ]);
    if (question === this.asked) return;
    this.asked = question;
    const hadFocus = this.element.contains(document.activeElement);
    const choice = ({ look }, index) => {
      const one = button(null, () => send("predict_centre", { centre: index + 1 }));
      one.append(swatch(look), `Centre ${index + 1}`);
      return one;
    };
    this.choices.replaceChildren(...(asked?.point == null ? [] : centres.map(choice)));
    set(this.form, { hidden: asked?.centre == null });
    [board.x, board.y].forEach((axis, index) => {
      set(this.labels[index], { hidden: !axis });
      set(this.names[index], { text: axis?.title });
      this.fields[index].value = "";
    });
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
