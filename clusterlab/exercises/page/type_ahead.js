// On a slow network a student types the next answer before its question has arrived. Those keys
// must not land in the answer that was just given, so this field holds them until it has.

import { pending } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";

export class TypeAhead {
  form = null;
  holding = false;
  field = html("input", {
    type: "text",
    autocomplete: "off",
    tabindex: -1,
    oninput: () => this.show(),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (this.waiting) this.entered = true;
      else this.form.requestSubmit();
    },
  });
  element = html("label", { class: "type-ahead", hidden: true }, "For the next step", this.field);

  get waiting() {
    return pending().some(({ name }) => name === "check" || name === "go_to");
  }

  /** An answer has been submitted. If the student was typing it, take their next keys. */
  begin(form) {
    const focused = document.activeElement;
    if (focused !== this.field && !(focused.matches("input") && form.contains(focused))) return;
    [this.form, this.holding, this.entered] = [form, true, false];
    this.show();
    this.field.focus({ preventScroll: true });
  }

  /**
   * After each drawing. `target` is the field that now wants the keys, if any, `isNew` says that
   * it belongs to another step, and `isRight` that the step before is only waiting for Enter.
   */
  settle({ target, form, isNew, isRight }) {
    if (!this.holding || (this.waiting && !isNew)) return;
    const { value } = this.field;
    const entered = this.entered;
    this.entered = false;
    if (isRight && !isNew) {
      if (entered || value) form.requestSubmit();
      this.entered = entered && value !== "";
      return;
    }
    const hadFocus = document.activeElement === this.field;
    [this.holding, this.field.value] = [false, ""];
    if (hadFocus) target?.focus();
    this.show();
    if (!isNew || !value || !target?.matches("input, textarea")) return;
    target.value = target.matches("textarea") ? `${target.value} ${value}`.trimStart() : value;
    target.dispatchEvent(new Event("input"));
    if (entered) form?.requestSubmit();
  }

  show() {
    set(this.element, { hidden: !this.holding, "data-empty": !this.field.value });
  }
}
