// @ts-nocheck
// One exercise: its figure, and its steps so far, with the one on show opened.

import { FoldedTable } from "../../controls/folded_table.js";
import { Table } from "../../controls/table.js";
import { button, html, redraw, set } from "../../live/dom.js";
import { Answer } from "./answer.js";
import { act, latest } from "./stored_work.js";
import { TypeAhead } from "./type_ahead.js";

const SIGNS = { right: "✓", shown: "–", saved: "•", open: "›" };
const STATES = { right: "right", shown: "solution shown", saved: "saved", open: "to do" };

export class Sheet {
  ahead = new TypeAhead();

  /** `onward()` goes to the next exercise. */
  constructor(onward) {
    const onclick = ({ target }) => target.dataset.tap && this.answer?.tap(target.dataset.tap);
    this.figure = html("div", { class: "sketch", onclick });
    this.given = new Table();
    this.links = new FoldedTable("The dendrogram as a table");
    this.title = html("h2");
    this.statement = html("p", { class: "statement" });
    this.code = html("input", {
      type: "text",
      size: 9,
      maxlength: 20,
      title: "Type a variant's code to open it",
      onchange: () => this.mayReplace() && act("open_variant", { code: this.code.value }),
    });
    const another = () => this.mayReplace() && act("new_variant", { exercise: this.scene.place });
    this.another = button("New variant", another);
    this.variant = html("div", { class: "variant" }, html("label", {}, "Variant", this.code));
    this.variant.append(this.another);
    this.advice = html("p", { class: "verdict-line", "data-tone": "advice", role: "alert" });
    [this.before, this.after] = [0, 1].map(() => html("div", { class: "lines" }));
    this.card = html("div", { class: "card" });
    this.rules = html("ol", { class: "rules" });
    this.folded = html("details", {}, html("summary", { text: "The five rules" }), this.rules);

    this.reflection = html("span", { class: "sentence" });
    const oninput = () => {
      const about = { exercise: this.scene.place, text: this.explanation.value };
      act("explain", about, { live: true, lazy: true });
    };
    this.explanation = html("textarea", { rows: 4, oninput });
    this.onward = button("", onward, { class: "primary" });
    this.ending = html(
      "div",
      { class: "answer" },
      html("label", {}, this.reflection, this.explanation),
      html("div", { class: "transport" }, this.onward),
    );
    this.element = html(
      "div",
      { class: "sheet" },
      html("header", {}, html("div", {}, this.title, this.variant), this.advice, this.statement),
      html("div", { class: "shown" }, this.figure, this.given.element, this.links.element),
      html(
        "div",
        { class: "steps" },
        this.before,
        this.card,
        this.ahead.element,
        this.after,
        this.folded,
      ),
    );
  }

  draw(scene) {
    const { sheet, place, homework } = scene;
    const { question, index } = sheet;
    if (scene.figure !== this.scene?.figure) {
      const drawn = scene.figure && new DOMParser().parseFromString(scene.figure, "image/svg+xml");
      this.figure.replaceChildren(...(drawn ? [drawn.documentElement] : []));
    }
    this.scene = scene;
    const tappable =
      question && !question.settled && (question.points || question.kind === "build");
    set(this.figure, { hidden: !scene.figure, "data-tappable": Boolean(tappable) });
    this.given.draw(scene.given);
    this.links.draw(scene.links && (() => scene.links));
    set(this.title, { text: sheet.title });
    set(this.statement, { text: sheet.statement });
    set(this.advice, { text: scene.advice, hidden: !scene.advice });
    set(this.variant, { hidden: !sheet.code });
    set(this.code, { readonly: homework });
    set(this.another, { hidden: homework });
    if (document.activeElement !== this.code) this.code.value = sheet.code;
    set(this.folded, { hidden: !sheet.rules.length });
    redraw(this.rules, "li", sheet.rules, (text) => ({ text }));

    const showing = `${scene.id} ${place} ${sheet.code} ${index} ${question?.options}`;
    const hadFocus = this.element.querySelector(".steps").contains(document.activeElement);
    const moved = showing !== this.showing;
    this.showing = showing;
    if (moved) {
      const onward = () => act("go_to", { place, step: index + 1 });
      const onSubmit = () => this.ahead.begin(this.answer.element);
      const options = { homework, longest: sheet.longest.entry, onward, onSubmit };
      this.answer = question && new Answer(place, question, options);
      this.card.replaceChildren(this.answer?.element ?? this.ending);
    }
    this.answer?.draw(question);
    this.drawLines(sheet.lines, index);
    if (!question) this.drawEnding(scene);
    const target = this.answer?.firstField ?? this.explanation;
    if (moved && hadFocus && !this.ahead.holding) target.focus();
    const form = this.answer?.element;
    this.ahead.settle({ target, form, isNew: moved, isRight: Boolean(question?.settled) });
  }

  mayReplace() {
    const { sheet } = this.scene;
    const unfinished = sheet.lines.some(({ answer }) => answer) && sheet.question;
    return !(unfinished || sheet.explanation) || confirm("Drop your answers to this variant?");
  }

  drawLines(lines, index) {
    const showing = JSON.stringify([lines, index]);
    if (showing === this.lines) return;
    this.lines = showing;
    const rows = lines.map(({ prompt, answer, state }, step) => {
      const open = () => act("go_to", { place: this.scene.place, step });
      const row = button(null, open, { "data-state": state });
      row.append(
        html("span", { class: "sign", role: "img", "aria-label": STATES[state] }, SIGNS[state]),
        html("span", { class: "prompt", text: prompt }),
        html("b", { text: answer }),
      );
      return row;
    });
    this.before.replaceChildren(...rows.slice(0, index));
    this.after.replaceChildren(...rows.slice(index + 1));
  }

  drawEnding({ sheet, tabs, place }) {
    set(this.reflection, { text: sheet.reflection });
    set(this.explanation, { maxlength: sheet.longest.explanation });
    const text = latest("explain", { exercise: place }) ?? sheet.explanation;
    if (this.explanation.value !== text) this.explanation.value = text;
    set(this.onward, { text: tabs.at(-1).key === place ? "Finish" : "Next exercise" });
  }
}
