// Makes a plot one tab stop that takes keys, with a reminder of them while it has the focus.

import { forgetTopic } from "./announce.js";
import { html, set } from "./dom.js";

/** Across and up. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const isTap = ({ key }) => key === "Enter" || key === " ";

let reminders = 0;

export const reminderOf = (text) => html("p", { class: "keys", id: `keys-${++reminders}`, text });

export class Keys {
  /** False after a click, which leaves the arrows to the page and to a presenter's clicker. */
  active = false;

  /** `press(event)` returns true for a key that it used. `surface` must have its parent. */
  constructor(surface, { reminder, press, onEnter, onLeave }) {
    this.reminder = reminderOf(reminder);
    surface.after(this.reminder);
    const activate = (active) => {
      if (active === this.active) return;
      this.active = active;
      set(surface, { "data-keys": active });
      forgetTopic("place");
      (active ? onEnter : onLeave)?.();
    };
    let clicked = false;
    set(surface, { tabindex: 0, role: "application", "aria-describedby": this.reminder.id });
    // On the parent, because Chromium makes any SVG element with a focus listener a tab stop.
    set(surface.parentElement, {
      onfocusin: ({ target }) => target === surface && activate(!clicked),
      onfocusout: ({ target }) => {
        // Going to another window and back is no new arrival.
        if (target !== surface || document.activeElement === surface) return;
        clicked = false;
        activate(false);
      },
    });
    set(surface, {
      onpointerdown: () => {
        clicked = true;
        activate(false);
      },
      onpointercancel: () => {
        clicked = document.activeElement === surface;
      },
      onkeydown: (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        if (!clicked) activate(true); // a window that is not in front gets no focus events
        if (this.active ? !press(event) : event.key !== "Enter") return;
        event.preventDefault();
        if (document.activeElement === surface) activate(true);
      },
    });
  }

  remind(text) {
    set(this.reminder, { text });
  }
}
