// Before a class: a student's code and name, and what a teacher's class is to do.

import { pending, send } from "../../live/channel.js";
import { button, enable, html, set } from "../../live/dom.js";
import { call, routeBy } from "../../live/wire.js";
import { forget, hold, invited, storedClasses } from "./holding.js";
import { box, say } from "./parts.js";

const AWAY = "The server cannot be reached. Check the connection, and try again.";
const WHEN = new Intl.DateTimeFormat("en", { weekday: "long", hour: "numeric", minute: "numeric" });

const labelled = (text, input) => html("label", { class: "labelled" }, text, input);
const textBox = (attributes) => html("input", { type: "text", autocomplete: "off", ...attributes });
const onSubmit = (act) => (event) => {
  event.preventDefault();
  act();
};

export class Entry {
  join = new Join();
  start = new Start();
  element = box("lab entry", this.join.element, this.start.element);

  /** @param {EntryScene} scene */
  draw(scene) {
    set(this.start.element, { hidden: scene.joining });
    this.join.draw(scene);
    this.start.draw(scene);
  }
}

/** The classes of one kind that this browser could carry on with. */
function earlier(isOfKind, title) {
  return storedClasses()
    .filter(isOfKind)
    .map((one) => {
      const remove = () => {
        if (!confirm(`Delete what this browser holds of class ${one.code}?`)) return;
        forget(one);
        row.remove();
      };
      const row = box(
        "row",
        button(title(one), () => hold(one)),
        html("span", { class: "hint", text: WHEN.format(one.when) }),
        button("Delete", remove, { class: "quiet" }),
      );
      return row;
    });
}

class Join {
  code = textBox({ class: "code", maxlength: 9, autocapitalize: "characters", required: true });
  name = textBox({ required: true });
  enter = html("button", { class: "primary", text: "Join" });
  refusal = html("p", { class: "refusal", role: "alert" });
  element = html(
    "form",
    { class: "join", onsubmit: onSubmit(() => this.knock()) },
    html("h2", { text: "Join a class" }),
    labelled("Code", this.code),
    labelled("Your name", this.name),
    this.enter,
    this.refusal,
    ...earlier(
      ({ record }) => record,
      ({ record, code }) => `Continue as ${record.name} in ${code}`,
    ),
  );
  trouble = "";
  knocking = false;

  constructor() {
    this.code.value = invited.room ?? "";
  }

  /** The QR code's link holds the room's key. A typed code is exchanged for it. */
  async knock() {
    if (this.enter.ariaDisabled === "true") return;
    const code = this.code.value.toUpperCase().replace(/[^0-9A-Z]/g, "");
    let key = code === invited.room && invited.key;
    routeBy(code);
    [this.trouble, this.knocking] = ["", true];
    this.draw(this.scene);
    try {
      const response = key ? null : await call("door", "");
      if (response?.ok) key = await response.text();
      else if (response) this.trouble = response.status < 500 ? await response.text() : AWAY;
    } catch {
      this.trouble = AWAY;
    }
    this.knocking = false;
    if (key) send("join_class", { key, name: this.name.value }, { kept: true });
    this.draw(this.scene);
  }

  /** @param {EntryScene} scene */
  draw(scene) {
    if (!this.scene && scene.joining) {
      queueMicrotask(() => (this.code.value ? this.name : this.code).focus());
    }
    this.scene = scene;
    const busy = this.knocking || pending().some(({ name }) => name === "join_class");
    enable(this.enter, !busy);
    set(this.name, { maxlength: scene.menu.longest_name });
    say(this.refusal, busy ? "" : this.trouble || scene.refusal);
  }
}

class Start {
  lessons = box("ticks");
  exercises = box("ticks");
  hints = html("input", { type: "checkbox", checked: true });
  link = textBox({ placeholder: "…/exercises?set=…" });
  survey = html(
    "select",
    { "aria-label": "Cluster the class", onchange: () => this.ask() },
    html("option", { value: "", text: "Not today" }),
    html("option", { value: "questions", text: "Ask questions that have numbers for answers" }),
    html("option", { value: "placing", text: "Have each student place one point" }),
  );
  questions = box("ticks questions");
  element = html(
    "form",
    { class: "start", onsubmit: onSubmit(() => this.begin()) },
    html("h2", { text: "Teach a class" }),
    ...earlier(
      ({ secret }) => secret,
      ({ code }) => `Carry on teaching ${code}`,
    ),
    html("h2", { text: "Lessons" }),
    this.lessons,
    html("h2", { text: "Cluster the class" }),
    this.survey,
    this.questions,
    html(
      "details",
      {},
      html("summary", { text: "Exercises" }),
      this.exercises,
      html("label", { class: "tick" }, this.hints, "Check each step, with hints"),
      labelled("Or paste an assignment's link from the Teacher page", this.link),
    ),
    html("button", { class: "primary", text: "Start the class" }),
  );

  ask() {
    const { questions, axes, most_questions: most, longest_question: maxlength } = this.menu;
    const blanks = Array.from({ length: most }, (_, index) => questions[index] ?? "");
    const texts = { questions: blanks, placing: axes }[this.survey.value] ?? [];
    const kind = this.survey.value === "placing" ? "Axis" : "Question";
    const field = (value, index) => {
      const label = `${kind} ${index + 1}`;
      return textBox({ value, maxlength, placeholder: label, "aria-label": label });
    };
    this.questions.replaceChildren(...texts.map(field));
  }

  begin() {
    const values = (parent, which) => [...parent.querySelectorAll(which)].map((one) => one.value);
    send("start_class", {
      lessons: values(this.lessons, ":checked"),
      exercises: values(this.exercises, ":checked"),
      questions: values(this.questions, "input"),
      placing: this.survey.value === "placing",
      hints: this.hints.checked,
      link: this.link.value,
    });
  }

  /** @param {EntryScene} scene */
  draw({ menu, chosen }) {
    if (this.menu) return;
    this.menu = menu;
    const tick = ({ key, title, about }) =>
      html(
        "label",
        { class: "tick" },
        html("input", { type: "checkbox", value: key, checked: chosen.includes(key) }),
        title,
        html("span", { class: "hint", text: about }),
      );
    this.lessons.append(...menu.lessons.map(tick));
    this.exercises.append(...menu.exercises.map(tick));
  }
}
