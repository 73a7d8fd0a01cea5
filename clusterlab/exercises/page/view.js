// The Exercises page: a welcome, then a tab for each exercise and one to hand the work in.

import { pending, send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { Sheet } from "./sheet.js";
import { act, store } from "./stored_work.js";
import { handInBox, Welcome } from "./welcome.js";

const HAND_IN = "hand-in";
const UNKEPT = "This browser will not store your answers. Download your work before you leave.";

const TO_HAND_IN =
  "One file holds your problems, answers and explanations. Download it, and send it to your teacher. Nothing is sent from here. You can also carry on from it, on any device.";
const TO_KEEP =
  "One file holds your problems, answers and explanations, to print, or to carry on from on any device.";

const endOf = (homework) => (homework ? "Hand in" : "Print");

export default class ExercisesView {
  constructor() {
    this.welcome = new Welcome();
    this.sheet = new Sheet(() => {
      const keys = this.scene.tabs.map(({ key }) => key);
      act("go_to", { place: keys[keys.indexOf(this.scene.place) + 1] ?? HAND_IN });
    });
    this.heading = html("h1");
    this.who = html("span", { class: "hint" });
    this.tabs = html("nav", { class: "tabs", "aria-label": "Exercises" });
    this.warning = html("p", { class: "verdict-line", "data-tone": "advice" });
    this.leave = button("Leave", () => send("start_clean"), {
      class: "quiet",
      title: "Your work stays in this browser, and the next student starts clean",
    });
    this.desk = html(
      "div",
      { class: "desk" },
      html("div", { class: "toolbar" }, this.heading, this.who, this.leave),
      this.tabs,
      this.warning,
      this.sheet.element,
      this.handIn(),
    );
    this.element = html("div", { class: "lab exercises" }, this.welcome.element, this.desk);
  }

  handIn() {
    this.opener = handInBox();
    const oninput = () => act("give_name", { name: this.name.value }, { live: true, lazy: true });
    this.name = html("input", { type: "text", maxlength: 60, autocomplete: "off", oninput });
    this.naming = html("label", {}, "Your name, for the file", this.name);
    this.aboutFile = html("p");
    this.endTitle = html("h2");
    this.missing = html("div", { class: "lines" });
    this.saved = html("p", { class: "verdict-line", "data-tone": "right", role: "status" });
    const download = () => {
      act("go_to", { place: HAND_IN });
      send("download_work", {}, { kept: true });
      this.wantsFile = true;
    };
    this.ending = html(
      "section",
      { class: "welcome" },
      this.endTitle,
      this.aboutFile,
      this.missing,
      this.naming,
      html(
        "div",
        { class: "transport" },
        button("Download my work", download, { class: "primary" }),
      ),
      this.saved,
      this.opener.element,
    );
    return this.ending;
  }

  draw(scene) {
    this.scene = scene;
    const warning = store(scene) ? scene.unlisted || (scene.sheet ? "" : scene.advice) : UNKEPT;
    set(this.warning, { text: warning, hidden: !warning });
    set(this.element, { "data-homework": scene.homework });
    const waiting = this.welcome.draw(scene);
    set(this.welcome.element, { hidden: !waiting });
    set(this.desk, { hidden: waiting });
    if (waiting) return;
    set(this.heading, { text: scene.heading });
    set(this.who, { text: [scene.name, scene.done].filter(Boolean).join(" · ") });
    set(this.leave, { hidden: !scene.begun });
    this.drawTabs(scene);
    set(this.sheet.element, { hidden: !scene.sheet });
    set(this.ending, { hidden: Boolean(scene.sheet) });
    if (scene.sheet) {
      this.sheet.draw(scene);
      set(this.saved, { text: "" });
    } else this.drawHandIn(scene);
  }

  drawTabs({ tabs, place, id, homework }) {
    const all = [...tabs, { key: HAND_IN, title: endOf(homework), state: "new" }];
    if (id !== this.tabsOf) {
      this.tabsOf = id;
      const tab = ({ key, title }) => button(title, () => act("go_to", { place: key }));
      this.tabs.replaceChildren(...all.map(tab));
    }
    all.forEach(({ key, state }, index) => {
      const tab = this.tabs.children[index];
      const arrived = key === place && !tab.ariaCurrent;
      set(tab, { "aria-current": key === place && "page", "data-state": state });
      if (arrived) this.tabs.scrollTo(tab.offsetLeft - this.tabs.clientWidth / 3, 0);
    });
  }

  drawHandIn({ missing, personal, name, homework }) {
    this.opener.draw();
    set(this.endTitle, { text: endOf(homework) });
    set(this.aboutFile, { text: homework ? TO_HAND_IN : TO_KEEP });
    const row = ({ key, text }) => button(text, () => act("go_to", { place: key }));
    this.missing.replaceChildren(...missing.map(row));
    set(this.naming, { hidden: personal });
    if (document.activeElement !== this.name) this.name.value = name;
    if (!this.wantsFile || pending().length) return;
    this.wantsFile = false;
    set(this.saved, { text: "Look for the file among your downloads." });
  }

  stop() {}
}
