// The Teacher page: four panels, of which one is on show.

import { button, html, set } from "../../live/dom.js";
import { change, draftOf, keepDraft, resumeDraft } from "./draft.js";
import { Lessons } from "./lessons.js";
import { Marking } from "./marking.js";
import { Printing } from "./printing.js";
import { keepMarking } from "./reviews.js";
import { Setting } from "./setting.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export default class TeacherView {
  panels = {
    "Set work": new Setting(),
    Print: new Printing(),
    Mark: new Marking(),
    Lessons: new Lessons(),
  };
  tasks = Object.keys(this.panels);
  tabs = this.tasks.map((task) => button(task, () => change({ task }), { role: "tab" }));
  panel = html("div", { role: "tabpanel" });
  element = html(
    "div",
    { class: "lab teacher" },
    html("div", { role: "tablist", onkeydown: (event) => this.press(event) }, ...this.tabs),
    this.panel,
  );

  press(event) {
    if (!(event.key in STEPS)) return;
    const place = this.tabs.indexOf(event.target) + STEPS[event.key];
    const next = this.tabs.at(place % this.tabs.length);
    next.focus();
    next.click();
  }

  draw(scene) {
    if (!this.begun) {
      this.begun = true;
      resumeDraft(scene);
      if (scene.marking.opening) change({ task: scene.marking.opening });
    }
    const draft = draftOf(scene);
    keepDraft(draft);
    keepMarking(scene.marking);
    const task = draft.task in this.panels ? draft.task : this.tasks[0];
    this.tabs.forEach((tab, index) => {
      const open = this.tasks[index] === task;
      set(tab, { "aria-selected": String(open), tabindex: open ? 0 : -1 });
    });
    const { element } = this.panels[task];
    if (!element.isConnected) set(this.panel, { "aria-label": task }).replaceChildren(element);
    this.panels[task].draw(scene, draft);
  }

  stop() {}
}
