// The course's lessons, each with its three ways into a classroom.

import { addressOf } from "../../live/address.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { box } from "./elements.js";
import { fill, heading, hint, outward } from "./parts.js";

export class Lessons {
  joining = outward({ class: "as-button", text: "Show this app's address" });
  parts = box("stack");
  element = box(
    "stack",
    box(
      "row roomy",
      hint("In a live class, students answer on their own screens. Present is for one screen."),
      this.joining,
    ),
    this.parts,
  );

  /** @param {TeacherScene} scene */
  draw({ lessons }) {
    set(this.joining, { href: lessons.joining, hidden: !lessons.joining });
    fill(this.parts, lessons.parts, () =>
      Object.entries(lessons.parts).flatMap(([part, rows]) => [heading(part), ...rows.map(row)]),
    );
  }
}

/** @param {LessonRow} lesson */
function row({ name, title, promise, length }) {
  const link = (text, page, query) => ({ class: "as-button", text, href: addressOf(page, query) });
  return box(
    "row lesson-row",
    html("p", {}, html("b", { text: title }), ` ${promise} `, html("small", { text: length })),
    html(
      "div",
      { class: "row", role: "group", "aria-label": title },
      html("a", link("Live class", "class", `lesson=${name}`)),
      outward(link("Present", "learn", `lesson=${name}&step=1&present=1`)),
      button("Plan", () => send("download_plan", { lesson: name }), { class: "download" }),
    ),
  );
}
