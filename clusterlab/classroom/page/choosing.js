// What a class is to do: the fields for starting one, and the dialog for adding to one.

import { box, labelled } from "../../homework/page/elements.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { onSubmit, textBox } from "./parts.js";

const values = (parent, which) => [...parent.querySelectorAll(which)].map((one) => one.value);

export class Choosing {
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
  surveyPart = box("part", html("h3", { text: "Cluster the class" }), this.survey, this.questions);
  exercisesPart = html(
    "details",
    {},
    html("summary", { text: "Exercises" }),
    this.exercises,
    html("label", { class: "tick" }, this.hints, "Check each step, with hints"),
    labelled("Or paste an assignment's link from the Teacher page", this.link),
  );
  lessonsPart = box("part", html("h3", { text: "Lessons" }), this.lessons);
  elements = [this.lessonsPart, this.surveyPart, this.exercisesPart];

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

  get chosen() {
    return {
      lessons: values(this.lessons, ":checked"),
      exercises: values(this.exercises, ":checked"),
      questions: values(this.questions, "input"),
      placing: this.survey.value === "placing",
      hints: this.hints.checked,
      link: this.link.value,
    };
  }

  /**
   * @param {Menu} menu
   * @param {{ ticked?: string[], without?: string[] }} parts
   */
  offer(menu, { ticked = [], without = [] }) {
    this.menu = menu;
    const tick = ({ key, title, about }) =>
      html(
        "label",
        { class: "tick" },
        html("input", { type: "checkbox", value: key, checked: ticked.includes(key) }),
        title,
        html("span", { class: "hint", text: about }),
      );
    this.lessons.append(...menu.lessons.filter(({ key }) => !without.includes(key)).map(tick));
    this.exercises.append(...menu.exercises.map(tick));
    set(this.lessonsPart, { hidden: !this.lessons.firstChild });
    set(this.surveyPart, { hidden: without.includes("survey") });
    set(this.exercisesPart, { hidden: without.includes("exercises") });
  }
}

export class Adding {
  element = html("dialog", {
    class: "lab adding",
    role: "dialog",
    "aria-label": "Add to the class",
  });

  /**
   * What was typed stays until it has been added, so a refusal loses nothing.
   * @param {Leading} room
   */
  open({ menu, parts }) {
    if (this.parts !== parts.length) this.element.replaceChildren(this.form(menu, parts));
    this.parts = parts.length;
    this.element.showModal();
  }

  form(menu, parts) {
    const choosing = new Choosing();
    choosing.offer(menu, { without: parts });
    const add = () => {
      send("add_to_class", choosing.chosen);
      this.element.close();
    };
    const buttons = box(
      "row",
      html("button", { class: "primary", text: "Add" }),
      button("Cancel", () => this.element.close()),
    );
    const attributes = { class: "choosing", onsubmit: onSubmit(add) };
    return html("form", attributes, ...choosing.elements, buttons);
  }
}
