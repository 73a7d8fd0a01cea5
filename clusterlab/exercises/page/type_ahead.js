// On a slow network a student types the next answer before its question has arrived. Those keys
// must not land in the answer that was just given, so this field holds them until it has.

import { isPending } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";

export class TypeAhead {
  holding = false;
  lines = []; // those that Enter has ended, one for each step to come
  field = html("input", {
    type: "text",
    autocomplete: "off",
    tabindex: -1,
    oninput: () => this.show(),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.lines.push(this.field.value);
      this.field.value = "";
      this.show();
      if (!this.waiting) this.settle(this.step);
    },
  });
  element = html("label", { class: "type-ahead", hidden: true }, "For the next step", this.field);

  get waiting() {
    return isPending("check", "go_to");
  }

  /** An answer has been submitted. If the student was typing it, take their next keys. */
  begin(form) {
    const focused = document.activeElement;
    this.holding = focused === this.field || (focused.matches("input") && form.contains(focused));
    if (!this.holding) [this.lines, this.field.value] = [[], ""];
    this.show();
    if (this.holding) this.field.focus({ preventScroll: true });
  }

  /**
   * After each drawing. `target` is the field that now wants the keys, if any, `isNew` says that
   * it belongs to another step, and `isRight` that the step before is only waiting for Enter.
   */
  settle({ target, form, isNew, isRight }) {
    this.step = { target, form, isRight, isNew: false };
    if (!this.holding || (this.waiting && !isNew)) return;
    if (isRight && !isNew) {
      if (!this.lines.length && !this.field.value) return;
      if (this.lines[0] === "") this.lines.shift();
      return form.requestSubmit();
    }
    const [lines, unfinished] = [this.lines.filter(Boolean), this.field.value];
    const hadFocus = document.activeElement === this.field;
    [this.holding, this.lines, this.field.value] = [false, [], ""];
    if (hadFocus) target?.focus();
    this.show();
    if (!isNew || !(lines.length || unfinished) || !target?.matches("input, textarea")) return;
    if (target.matches("textarea")) {
      return fill(target, `${target.value} ${[...lines, unfinished].join("\n")}`.trimStart());
    }
    fill(target, lines[0] ?? unfinished);
    if (!lines.length) return;
    [this.lines, this.field.value] = [lines.slice(1), unfinished];
    form.requestSubmit();
  }

  show() {
    set(this.element, { hidden: !this.holding, "data-empty": !this.field.value });
  }
}

function fill(target, text) {
  target.value = text;
  target.dispatchEvent(new Event("input"));
}
