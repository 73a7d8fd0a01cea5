// The Learn page: the list of lessons, or one step with the way back and the way on.

import { addressOf, followAddress } from "../../live/address.js";
import { isPending, pending, send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { Player } from "../player.js";
import { store } from "../progress.js";
import { setRuns } from "../runs.js";
import { Contents } from "./contents.js";
import { Returning } from "./returning.js";

followAddress("learn", "lesson=");

export default class LearnView {
  returning = new Returning();
  contents = new Contents();
  player = new Player();
  title = html("b");
  dots = html("nav", { class: "dots", "aria-label": "Steps" });
  all = button("‹", () => send("open_step", { lesson: null }), { class: "quiet" });
  strip = html("div", { class: "lab strip" }, this.all, this.title, this.dots);
  recap = html("div", { class: "recap" });
  back = button("Back", () => this.open(this.number - 1));
  show = button("Show me", () => send("show_step"));
  next = button("", () => this.open(this.number + 1));
  lesson = html("div", { class: "lesson" }, this.strip, this.player.element);
  element = html(
    "div",
    { class: "course" },
    this.returning.element,
    this.contents.element,
    this.lesson,
  );

  constructor() {
    this.all.append(html("span", { text: " Lessons" }));
    // Under the verdict, a phone would have no room for it.
    const again = set(this.player.again, { text: "Again", "aria-label": "Start this step again" });
    this.player.foot.append(this.back, this.show, html("div", {}, again, this.next));
    this.player.body.after(this.recap);
  }

  open(step) {
    send("open_step", { lesson: step > 0 ? this.name : null, step });
  }

  /** @param {LearnScene & Common} scene */
  draw(scene) {
    const lesson = scene.lessons.find(({ name }) => name === scene.lesson);
    set(this.contents.element, { hidden: Boolean(lesson) });
    set(this.lesson, { hidden: !lesson });
    this.returning.turnTo(lesson ? scene.key : null);
    if (!lesson) {
      this.player.stop();
      return this.contents.draw(scene.lessons, scene.covers);
    }
    if (!isPending("resume_course")) {
      store(scene.key, scene.played, `lesson=${lesson.name}&step=${scene.number}`, lesson.title);
    }
    // The neighbours are here already. Requests for the step before must not be drawn on them.
    const [first] = pending();
    const moves = pending().filter(({ name }) => name === "open_step");
    const asked = moves.at(-1)?.arguments;
    this.name = lesson.name;
    this.number = asked?.lesson === lesson.name ? asked.step : scene.number;
    const ahead = first === moves[0] && this.number in scene.steps;
    const number = ahead ? this.number : scene.number;
    const step = scene.steps[number];
    const atRecap = number > lesson.passed.length;
    set(this.player.element, { "data-recap": atRecap });
    // A tap made now would reach another step than the one on show, or at the recap none.
    const turning = isPending("step_lesson") || number !== this.number;
    this.player.body.inert = turning;
    this.player.stage.element.inert = turning || atRecap;
    this.player.draw(step);
    for (const { view } of Object.values(scene.steps)) this.player.stage.fetch(view);
    this.drawStrip(lesson);
    set(this.player.headline, { text: atRecap ? "What you now know" : step.telling.headline });
    set(this.player.body, { hidden: atRecap });
    set(this.recap, { hidden: !atRecap });
    if (atRecap) {
      this.drawRecap(scene.recap);
      set(this.player.again, { hidden: true });
    }
    const { done } = step.verdict;
    if (done && document.activeElement === this.show) this.next.focus();
    set(this.show, { hidden: done });
    set(this.next, { text: done ? "Next" : "Skip", class: done ? "primary" : null });
    set(this.next, { hidden: this.number > lesson.passed.length });
    if (done && this.player.field.matches(":focus")) this.next.focus();
  }

  /** @param {Listed} lesson */
  drawStrip({ name, title, headlines, passed }) {
    set(this.title, { text: title });
    if (name !== this.dotsOf) {
      this.dotsOf = name;
      const dot = (_, index) => button("", () => this.open(index + 1));
      this.dots.replaceChildren(...[...headlines, ""].map(dot));
    }
    [...this.dots.children].forEach((dot, index) => {
      const about = `Step ${index + 1}: ${headlines[index]}${passed[index] ? ", done" : ""}`;
      const label = index < headlines.length ? about : "Recap";
      set(dot, {
        "aria-label": label,
        title: label,
        "aria-current": index + 1 === this.number && "step",
        "data-passed": passed[index] ?? passed.every(Boolean),
      });
    });
  }

  /** @param {Recap} recap */
  drawRecap(recap) {
    if (recap === this.recapped) return;
    this.recapped = recap;
    const lines = recap.lines.map((runs) => {
      const line = html("li");
      setRuns(line, runs);
      return line;
    });
    const link = ({ label, page, query }, index) =>
      html(
        "a",
        { class: index ? "button" : "button primary", href: addressOf(page, query) },
        label,
      );
    const closing = html("p", { text: recap.closing, hidden: !recap.closing });
    const ways = html("div", { class: "onward" }, ...recap.onward.map(link));
    this.recap.replaceChildren(html("ul", {}, ...lines), closing, ways);
  }

  stop() {
    this.player.stop();
  }
}
