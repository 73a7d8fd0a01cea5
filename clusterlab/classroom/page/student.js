// A student's screen: whatever the class is at, and the way on while they run free.

import { Player } from "../../course/player.js";
import { box, labelled, say } from "../../homework/page/elements.js";
import { isPending, pending, send } from "../../live/channel.js";
import { button, enable, html, set } from "../../live/dom.js";
import { isStored, keepSeat, letGo } from "./holding.js";
import { listen, stopListening } from "./news.js";
import { ClassPicture, Notice, onSubmit, showOnly, textBox } from "./parts.js";

const AWAY = "Waiting for your teacher's screen. Your answers are kept.";
const UNKEPT = "This browser will not store your answers, so do not refresh.";

function leave() {
  stopListening();
  letGo(true);
  send("leave_class");
}

export class StudentScreen {
  player = new Player();
  notice = new Notice();
  survey = new Survey();
  exercises = null;
  fetching = null;
  title = html("b");
  who = html("bdi", { class: "hint" });
  leave = button("Leave", () => (this.scene.over || confirm("Leave this class?")) && leave(), {
    class: "quiet",
  });
  warning = html("p", { class: "lab refusal", role: "status" });
  main = box("screen");
  back = button("Back", () => send("follow", { to: this.scene.at - 1 }));
  show = button("Show me", () => send("show_step"));
  next = button("Next", () => send("follow", { to: this.scene.at + 1 }));
  bar = box("lab bar", this.back, this.show, this.next);
  element = box(
    "class-room student",
    box("lab strip", this.title, this.who, this.leave),
    this.warning,
    this.main,
    this.bar,
  );

  /** @param {StudentScene} scene */
  draw(scene) {
    this.scene = scene;
    const { at, span, over, step } = scene;
    if (over) {
      stopListening();
      letGo(true);
    } else if (!isPending("leave_class")) {
      keepSeat(scene);
      listen(scene.stamp);
    }
    const turning = isPending("follow");
    if (!over && !turning && (at < span[0] || at > span[1])) send("follow");
    // A tap made now would reach the server after the turn, and count for the next step.
    this.main.inert = isPending("follow");
    say(this.title, over ? "" : scene.title);
    say(this.who, `${scene.record.name} · ${scene.code}`);
    say(this.warning, over ? "" : !scene.stamp ? AWAY : isStored ? "" : UNKEPT);
    const free = span[0] < span[1];
    set(this.bar, { hidden: Boolean(over) || scene.paused || !(free || scene.can_show) });
    set(this.back, { hidden: !free });
    set(this.next, { hidden: !free, class: step && !step.verdict.done ? null : "primary" });
    set(this.show, { hidden: !scene.can_show });
    enable(this.back, at > span[0]);
    enable(this.next, at < span[1]);
    set(this.element, { "data-kind": scene.exercises ? "exercises" : null });
    // A pause leaves the step as it is, with any answer that is half typed.
    if (scene.paused) this.player.stage.stop();
    else if (!step) this.player.stop();
    showOnly(this.main, this.partFor(scene));
    if (step) this.player.draw(step);
    if (scene.exercises) this.exercises?.draw(scene.exercises);
  }

  /** @param {StudentScene} scene */
  partFor({ over, paused, step, recap, survey, exercises, record }) {
    if (over) return this.notice.draw(over);
    if (paused) return this.notice.draw("Paused", "Look at the front of the room.");
    if (step) return this.player.element;
    if (recap) return this.notice.draw("What you now know", "", recap);
    if (survey) return this.survey.draw(survey);
    if (!exercises) return this.notice.draw(`You are in, ${record.name}.`, "We will start soon.");
    this.fetching ??= import("../../exercises/page/view.js").then(({ default: View }) => {
      this.exercises = new View();
      if (this.element.isConnected) this.draw(this.scene);
    }, window.loadAgain);
    return this.exercises?.element ?? this.notice.draw("Exercises");
  }

  stop() {
    this.player.stop();
  }
}

class Survey {
  picture = new ClassPicture((address) => send("open_my_class_data", { address }));
  fields = box("fields");
  form = html(
    "form",
    { onsubmit: onSubmit(() => this.submit()) },
    this.fields,
    html("button", { class: "primary", text: "Send" }),
  );
  note = html("p", { role: "status" });
  element = box(
    "lab survey",
    html("h2", { text: "Cluster the class" }),
    this.note,
    this.form,
    this.picture.element,
    this.picture.labs,
  );

  submit() {
    const texts = [...this.fields.querySelectorAll("input")].map(({ value }) => value);
    send("give_row", { texts });
  }

  /** @param {SurveyScene} survey */
  draw(survey) {
    const { questions, placing, row, square, note } = survey;
    const field = (text, index) =>
      labelled(text, textBox({ maxlength: 30, value: row[index], required: true }));
    if (!this.fields.firstChild) this.fields.append(...questions.map(field));
    set(this.form, { hidden: placing || (Boolean(square) && row.length > 0) });
    say(this.note, note);
    const place = (shares) => send("give_row", { texts: shares.map((one) => one.toFixed(2)) });
    const sent = pending().findLast(({ name }) => name === "give_row");
    this.picture.onPlace = placing ? place : null;
    this.picture.draw(survey, placing ? sent?.arguments.texts.map(Number) : undefined);
    return this.element;
  }
}
