// One question: its form, its verdict and its working. Python reads and judges every entry.

import { swatch } from "../../drawing/looks.js";
import { button, enable, html, redraw, set } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";
import { act, latest } from "./stored_work.js";

export class Answer {
  /** `onward()` goes to the next step. `onSubmit()` hears that the student has left this one. */
  constructor(exercise, question, { homework, longest, onward, onSubmit }) {
    this.about = { exercise, question: question.key };
    this.question = question;
    this.group = question.hubs.length || 1;
    const typed = () => {
      const entries = this.fields.map((field) => field.value);
      act("enter", { ...this.about, entries }, { live: true, lazy: true });
    };
    this.fields = question.labels.map(() =>
      html("input", { type: "text", autocomplete: "off", maxlength: longest, oninput: typed }),
    );
    this.groups = html("div", { class: "chips", role: "group", "aria-label": "Cluster to fill" });
    this.chips = html("div", { class: "chips", role: "group", "aria-label": "Your answer" });
    this.said = html("p", { class: "arithmetic" });
    this.how = html("p", { class: "hint" });
    this.verdict = html("p", { class: "verdict-line", role: "status" });
    this.working = html("ul", { class: "worked", "aria-label": "The working" });
    this.submit = html("button", { class: "primary" });
    this.solve = button("Show the solution", () => act("show_solution", this.about));
    const onsubmit = (event) => {
      event.preventDefault();
      onSubmit();
      if (this.question.settled) onward();
      else act("check", this.about);
    };
    this.homework = homework;
    this.element = html(
      "form",
      { class: "answer", "data-kind": question.kind, onsubmit },
      html("p", { class: "sentence", tabindex: -1, text: question.prompt }),
      this.how,
      this.groups,
      this.chips,
      html(
        "div",
        { class: "fields" },
        ...question.labels.map((label, index) => html("label", {}, label, this.fields[index])),
      ),
      this.said,
      this.verdict,
      this.working,
      html("div", { class: "transport" }, this.submit, this.solve),
    );
  }

  /** Or the question itself, if there is nothing to type. */
  get firstField() {
    return this.fields.find((field) => !field.readOnly) ?? this.element.firstChild;
  }

  tap(target) {
    const { kind, settled } = this.question;
    if (settled || kind === "numbers") return;
    act("tap", { ...this.about, target, group: this.group });
  }

  draw(question) {
    this.question = question;
    const { entries, settled, tone } = question;
    const shown = (!settled && latest("enter", this.about)) || entries;
    this.fields.forEach((field, index) => {
      if (field.value !== (shown[index] ?? "")) field.value = shown[index] ?? "";
      set(field, { readonly: settled, "aria-invalid": String(tone === "wrong") });
    });
    this.drawChips();
    set(this.how, { text: question.how, hidden: !question.how });
    set(this.said, { text: question.said, hidden: !question.said });
    set(this.verdict, { text: question.verdict, "data-tone": tone });
    redraw(this.working, "li", question.working, () => ({}));
    question.working.forEach((text, index) => {
      setFormula(this.working.children[index], text);
    });
    const next = this.homework ? "Save and go on" : "Check";
    set(this.submit, { text: settled ? "Next step" : next });
    if (settled && document.activeElement === this.solve) this.submit.focus();
    set(this.solve, { hidden: settled || this.homework });
  }

  drawChips() {
    const { kind, entries, options, points, fixed, hubs, clusters, settled } = this.question;
    const grouping = kind === "groups" || kind === "hubs";
    const chips = [
      ...options.map((text, index) => ({ text, target: kind === "pair" ? text : `${index + 1}` })),
      ...Array.from({ length: points }, (_, index) => ({
        text: `${index + 1}`,
        target: `${index + 1}`,
        label: grouping ? Number(entries[index]) : 0,
        name: `Point ${index + 1}`,
        off: fixed.includes(index) || hubs.includes(index),
      })),
    ];
    const isInHand = (label) => (settled ? label > 0 : label === this.group);
    chips.forEach(({ text, target, label, name, off }, index) => {
      const chip =
        this.chips.children[index] ?? this.chips.appendChild(button(null, () => this.tap(target)));
      chip.replaceChildren(...(label ? [swatch(label - 1)] : []), text);
      set(chip, {
        "aria-pressed": String(grouping ? isInHand(label) : entries.includes(target)),
        "aria-label": label ? `${name}, ${hubs.length ? "hub" : "cluster"} ${label}` : name,
      });
      enable(chip, !off && !settled);
    });

    const most = Math.max(this.group, ...entries.map(Number));
    const count = grouping && !settled ? (clusters ?? Math.min(Math.max(most + 1, 3), points)) : 0;
    while (this.groups.children.length > count) this.groups.lastChild.remove();
    for (let group = this.groups.children.length + 1; group <= count; group++) {
      const choose = () => {
        this.group = group;
        this.drawChips();
      };
      const chip = this.groups.appendChild(button(null, choose));
      chip.append(swatch(group - 1), `${hubs.length ? "Hub" : "Cluster"} ${group}`);
    }
    [...this.groups.children].forEach((chip, index) => {
      set(chip, { "aria-pressed": String(index + 1 === this.group) });
    });
  }
}
