// Before any answer shows: continue stored work, or start clean; then give a name.

import { FileBox } from "../../controls/files.js";
import { button, html, set } from "../../live/dom.js";
import { act, forget, resume, storedWork } from "./stored_work.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

const plain = (name) =>
  name
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

let cleanStart = null; // the id of the empty work that the visitor chose to begin

export const handInBox = () =>
  new FileBox({
    label: "Carry on from a file that you downloaded earlier",
    action: "open_hand_in",
    megabytes: 2,
  });

export class Welcome {
  opener = handInBox();

  constructor() {
    this.heading = html("h1");
    this.list = html("ul", { class: "stored" });
    const startClean = () => {
      cleanStart = this.scene.id;
      act("go_to", { place: "" });
    };
    this.returning = html(
      "div",
      {},
      html("p", { text: "This browser holds earlier work. Is it yours?" }),
      this.list,
      button("Start clean", startClean, { class: "primary" }),
    );
    this.name = html("input", { type: "text", maxlength: 60, autocomplete: "off" });
    this.about = html("p");
    this.advice = html("p", { class: "verdict-line", "data-tone": "advice", role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      const name = this.name.value;
      const same = (record) =>
        record.link === this.scene.link && plain(record.name) === plain(name);
      const earlier = storedWork().find(same);
      if (earlier && confirm(`${earlier.name} already has work in this browser. Continue it?`)) {
        resume(earlier.id);
      } else act("give_name", { name });
    };
    this.form = html(
      "form",
      { onsubmit },
      this.about,
      html("label", {}, "Your name, or the code that your teacher gave you", this.name),
      html(
        "div",
        { class: "transport" },
        html("button", { class: "primary", text: "Start" }),
        html("a", { href: location.pathname, target: "_blank", text: "Practise in a new tab" }),
      ),
    );
    const parts = [this.heading, this.returning, this.form, this.advice, this.opener.element];
    this.element = html("section", { class: "welcome" }, ...parts);
  }

  /** Returns whether the visitor has still to get past it. */
  draw(scene) {
    this.scene = scene;
    this.opener.draw();
    const undecided = scene.clean && cleanStart !== scene.id;
    const fits = ({ link }) => !scene.link || link === scene.link;
    const stored = undecided ? storedWork().filter(fits) : [];
    const naming = !stored.length && !scene.tabs;
    set(this.heading, { text: scene.heading });
    set(this.about, {
      text: scene.homework
        ? "Your name picks your own problems. There are no hints or verdicts. At the end you download one file, and hand it in."
        : "Your name picks your own problems. Each step is checked as you go.",
    });
    set(this.advice, { text: scene.advice, hidden: !scene.advice });
    set(this.returning, { hidden: !stored.length });
    set(this.form, { hidden: !naming });
    if (!naming) this.name.value = "";
    this.list.replaceChildren(...stored.map((record) => this.offer(record)));
    if (naming && !this.naming) queueMicrotask(() => this.name.focus());
    this.naming = naming;
    return naming || stored.length > 0;
  }

  offer({ id, heading, name, done, when }) {
    const remove = () => {
      if (!confirm(`Remove ${name ? `${name}'s` : "this"} work from this browser for good?`))
        return;
      forget(id);
      this.draw(this.scene);
      act("go_to", { place: "" });
    };
    return html(
      "li",
      {},
      button(name ? `Continue as ${name}` : "Continue", () => resume(id)),
      html("span", { class: "hint", text: `${heading}: ${done}. ${WHEN.format(when)}` }),
      button("Remove", remove, { class: "quiet" }),
    );
  }
}
