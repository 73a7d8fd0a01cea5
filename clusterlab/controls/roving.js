// Makes a long list of buttons one tab stop, with the arrows to move among them.

import { set } from "../live/dom.js";
import { ARROWS, reminderOf } from "../live/keys.js";

export class Roving {
  /** Put `reminder` straight after `list`, and call `refresh` when its buttons change. */
  constructor(list, reminder) {
    this.list = list;
    this.reminder = reminderOf(reminder);
    set(list, {
      "data-roving": true,
      onfocusin: () => this.refresh(),
      onkeydown: (event) => this.press(event),
    });
  }

  get buttons() {
    return [...this.list.querySelectorAll("button")];
  }

  refresh() {
    const { buttons } = this;
    const stop = [document.activeElement, this.stop].find((one) => buttons.includes(one));
    this.stop = stop ?? buttons[0];
    for (const one of buttons) {
      const described = one === this.stop && this.reminder.id;
      set(one, { tabindex: one === this.stop ? 0 : -1, "aria-describedby": described });
    }
  }

  press(event) {
    const { buttons } = this;
    const at = buttons.indexOf(event.target);
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const [across, up] = ARROWS[event.key] ?? [];
    let next = { Home: buttons[0], End: buttons.at(-1) }[event.key];
    if (across) next = buttons[at + across];
    else if (up) next = inNextRow(buttons, at, up);
    else if (!next) return;
    event.preventDefault();
    next?.focus();
  }
}

function inNextRow(buttons, at, up) {
  const from = buttons[at].getBoundingClientRect();
  const onward = up > 0 ? buttons.slice(0, at).reverse() : buttons.slice(at + 1);
  const others = onward
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => Math.abs(box.top - from.top) > 4);
  const aside = ({ box }) => Math.abs(box.left - from.left);
  return others
    .filter(({ box }) => Math.abs(box.top - others[0].box.top) <= 4)
    .sort((a, b) => aside(a) - aside(b))[0]?.element;
}
