// The list of lessons, with the student's progress through each.

import { colourOf } from "../../drawing/looks.js";
import { addressOf } from "../../live/address.js";
import { button, html, set, svg } from "../../live/dom.js";
import { hasBegun, leave } from "../progress.js";

/** @param {Listed} lesson */
function addressIn({ name, passed }) {
  return addressOf("learn", `lesson=${name}&step=${passed.indexOf(false) + 1 || 1}`);
}

export class Contents {
  start = html("a", { class: "button primary" });
  leave = button("Leave", leave, {
    class: "quiet",
    title: "Your progress stays in this browser, and the next student starts clean",
  });
  parts = html("div", { class: "parts" });
  element = html(
    "section",
    { class: "lab contents" },
    html(
      "header",
      {},
      html("h1", { text: "Learn to find groups" }),
      html("p", { text: "Short lessons in which you guess first, try it, and then see why." }),
      html("div", {}, this.start, this.leave),
    ),
    this.parts,
  );

  /**
   * @param {Listed[]} lessons
   * @param {Stroke[][]} covers
   */
  draw(lessons, covers) {
    set(this.leave, { hidden: !hasBegun() });
    if (lessons === this.lessons) return;
    this.lessons = lessons;
    const latest = lessons.findLastIndex(({ passed }) => passed.includes(true));
    const next = lessons.slice(Math.max(latest, 0)).find(({ passed }) => passed.includes(false));
    const text = latest < 0 ? "Start the first lesson" : `Carry on: ${next?.title}`;
    set(this.start, { text, hidden: !next, href: next && addressIn(next) });
    const parts = [...new Set(lessons.map(({ part }) => part))].map((title) => {
      const cards = lessons.map(
        (one, index) => one.part === title && card(one, index + 1, covers[index]),
      );
      return html("section", {}, html("h2", { text: title }), html("ol", {}, ...cards));
    });
    this.parts.replaceChildren(...parts);
  }
}

/** @param {Stroke[]} strokes */
function picture(strokes) {
  const path = ({ kind, look, path: d }) => svg("path", { class: kind, d, color: colourOf(look) });
  const box = { class: "cover", viewBox: "0 0 120 96", "aria-hidden": "true" };
  return svg("svg", box, ...strokes.map(path));
}

/** @param {Listed} lesson */
function card(lesson, number, cover) {
  const { title, promise, minutes, passed } = lesson;
  const count = passed.filter(Boolean).length;
  const dots = passed.map((one) => html("i", { "data-passed": one }));
  const state = count ? `${count} of ${passed.length} steps` : `${minutes} minutes`;
  const link = html(
    "a",
    { href: addressIn(lesson), "data-finished": count === passed.length },
    picture(cover),
    html("b", { text: `${number}. ${title}` }),
    html("span", { text: promise }),
    html("span", { class: "dots" }, ...dots, html("small", { text: state })),
  );
  return html("li", {}, link);
}
