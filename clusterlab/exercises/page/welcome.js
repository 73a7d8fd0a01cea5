// Before any answer shows: continue stored work, or start clean; then give a name.

import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { forget, storedWork } from "./stored_work.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

const plain = (name) => name.replace(/\s/g, "").toLowerCase();

let cleanStart = null; // the id of the empty work that the visitor chose to begin

export class Welcome {
  constructor() {
    this.heading = html("h1");
    this.list = html("ul", { class: "stored" });
    const startClean = () => {
      cleanStart = this.scene.id;
      send("go_to", { place: "" });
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
        send("resume_work", { stored: earlier.text });
      } else send("give_name", { name });
    };
    this.form = html(
      "form",
      { onsubmit },
      this.about,
      html("label", {}, "Your name, or the code that your teacher gave you", this.name),
      this.advice,
      html(
        "div",
        { class: "transport" },
        html("button", { class: "primary", text: "Start" }),
        html("a", { href: location.pathname, target: "_blank", text: "Practise in a new tab" }),
      ),
    );
    const parts = [this.heading, this.returning, this.form];
    this.element = html("section", { class: "welcome" }, ...parts);
  }

  /** Returns whether the visitor has still to get past it. */
  draw(scene) {
    this.scene = scene;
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

  offer({ id, heading, name, done, when, text }) {
    const remove = () => {
      if (!confirm(`Remove ${name ? `${name}'s` : "this"} work from this browser for good?`))
        return;
      forget(id);
      this.draw(this.scene);
      send("go_to", { place: "" });
    };
    return html(
      "li",
      {},
      button(name ? `Continue as ${name}` : "Continue", () =>
        send("resume_work", { stored: text }),
      ),
      html("span", { class: "hint", text: `${heading}: ${done}. ${WHEN.format(when)}` }),
      button("Remove", remove, { class: "quiet" }),
    );
  }
}
