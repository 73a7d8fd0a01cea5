// One step: its headline, its words, the thing to do and the verdict, beside the lab's picture.
// The page that holds it has the actions `answer_step` and `restart_step`, and adds its own
// buttons to `foot`.

import { announce } from "../live/announce.js";
import { pending, send } from "../live/channel.js";
import { button, enable, html, set } from "../live/dom.js";
import { setRuns } from "./runs.js";
import { Stage } from "./stage.js";

const MOST_CHIPS = 12;

/** @param {string | number} text */
const answer = (text) => send("answer_step", { text: String(text) });

export class Player {
  stage = new Stage();
  headline = html("h1", { tabindex: -1 });
  words = html("p", { class: "words" });
  prompt = html("p", { class: "prompt" });
  options = html("div", { class: "options", role: "group", "aria-label": "Your answer" });
  field = html("input", {
    type: "text",
    autocomplete: "off",
    maxlength: 40,
    "aria-label": "Your answer",
  });
  check = html("button", { class: "primary" });
  form = html("form", { onsubmit: (event) => this.submit(event) }, this.field, this.check);
  verdict = html("p", { class: "verdict" });
  again = button("Start this step again", () => send("restart_step"), { class: "quiet" });
  task = html("div", { class: "task" }, this.prompt, this.options, this.form);
  body = html("div", { class: "body" }, this.words, this.task, this.verdict, this.again);
  foot = html("div", { class: "lab foot" });
  element = html(
    "div",
    { class: "player" },
    html("div", { class: "lab head" }, this.headline),
    html("section", { class: "lab telling" }, this.body),
    this.stage.element,
    this.foot,
  );

  submit(event) {
    event.preventDefault();
    answer(this.field.hidden ? "" : this.field.value);
  }

  /** @param {StepScene} step */
  draw(step) {
    const { asking } = step.telling;
    const { tone, words, solution, done, touched } = step.verdict;
    if (step.key !== this.key) this.turnTo(step);
    const sent = pending().findLast(({ name }) => name === "answer_step");
    const given = sent?.arguments.text ?? step.verdict.answer;
    [...this.options.children].forEach((option, index) => {
      const value = `${index + 1}`;
      set(option, { "aria-pressed": String(value === given), "data-right": value === solution });
      enable(option, !done);
    });
    if (done !== this.done) this.field.value = given;
    set(this.field, { readonly: done, "aria-invalid": String(tone === "wrong") });
    set(this.check, { hidden: done });
    set(this.task, { "data-done": done });
    set(this.verdict, { "data-tone": tone, hidden: !tone, "aria-busy": String(Boolean(sent)) });
    set(this.again, { hidden: !touched || (!done && asking.kind !== "do") });
    const before = this.verdict.textContent;
    setRuns(this.verdict, words);
    if (tone && this.verdict.textContent !== before)
      this.verdict.scrollIntoView({ block: "nearest" });
    announce("lesson", words.map(({ text, stop }) => text + stop).join(""));
    this.done = done;
    this.stage.onPick = asking.kind === "tap" && !done ? answer : null;
    this.stage.draw(step);
  }

  /** @param {StepScene} step */
  turnTo({ key, telling: { headline, words, asking }, verdict }) {
    const hadFocus = this.key && this.element.parentElement?.contains(document.activeElement);
    this.key = key;
    set(this.headline, { text: headline });
    setRuns(this.words, words);
    setRuns(this.prompt, asking.prompt);
    const few = asking.points <= MOST_CHIPS ? asking.points : 0;
    const chips = Array.from({ length: few }, (_, index) => `${index + 1}`);
    const option = (text, index) =>
      button(text, () => answer(index + 1), { "aria-label": few ? `Point ${text}` : null });
    this.options.replaceChildren(...[...asking.options, ...chips].map(option));
    set(this.options, { "data-kind": asking.kind, hidden: !this.options.firstChild });
    const typed = asking.kind === "number" || asking.points > MOST_CHIPS;
    set(this.field, { hidden: !typed, placeholder: asking.points ? "Or its number" : null });
    this.field.value = verdict.answer;
    set(this.check, { text: asking.button || "Check" });
    set(this.form, { hidden: !typed && !asking.button });
    this.body.parentElement.scrollTo(0, 0);
    if (hadFocus) this.headline.focus({ preventScroll: true });
  }

  stop() {
    this.stage.stop();
    this.key = null;
  }
}
