// The Class page: the way in, and then a student's screen or the teacher's.

import { html } from "../../live/dom.js";
import { Entry } from "./entry.js";
import { held, hold } from "./holding.js";
import { showOnly } from "./parts.js";
import { StudentScreen } from "./student.js";
import { TeacherScreen } from "./teacher.js";

let taken = null; // the secret of the last new room that this tab has taken up

export default class ClassView {
  main = html("div");
  // Each screen has its own headline, so the page's title is for screen readers alone.
  title = html("h1", { class: "unseen", text: "Live class" });
  element = html("div", { class: "live-class" }, this.title, this.main);
  screen = null;

  /** @param {ClassScene & Common} scene */
  draw({ entry, student, teaching }) {
    const Screen = teaching ? TeacherScreen : student ? StudentScreen : Entry;
    if (!(this.screen instanceof Screen)) {
      this.stop();
      this.screen = new Screen();
      showOnly(this.main, this.screen.element);
    }
    this.screen.draw(teaching ?? student ?? entry);
    if (entry?.founded && !held && entry.founded.secret !== taken) {
      taken = entry.founded.secret;
      hold({ ...entry.founded, seats: [] });
    }
  }

  stop() {
    this.screen?.stop?.();
  }
}
