// The small pieces that the students' screens and the projector share.

import { setRuns } from "../../course/runs.js";
import { box, say } from "../../homework/page/elements.js";
import { button, html, pointerAcross, redraw, set } from "../../live/dom.js";
import { ARROWS } from "../../live/keys.js";

export const textBox = (attributes) =>
  html("input", { type: "text", autocomplete: "off", ...attributes });

export const onSubmit = (act) => (event) => {
  event.preventDefault();
  act();
};

/** Put one of a screen's parts on show. */
export function showOnly(parent, element) {
  if (parent.firstChild !== element) parent.replaceChildren(element);
}

/** A headline in the middle of the screen, with a line or a recap below it. */
export class Notice {
  headline = html("h2");
  line = html("p");
  recap = html("ul");
  element = box("lab notice-screen", this.headline, this.line, this.recap);

  draw(headline, line = "", recap = []) {
    say(this.headline, headline);
    say(this.line, line);
    redraw(this.recap, "li", recap, () => ({}));
    for (const [index, runs] of recap.entries()) setRuns(this.recap.children[index], runs);
    return this.element;
  }
}

/** The class's points on the first two questions, and the labs in which they can be opened. */
export class ClassPicture {
  /** @type {((shares: number[]) => void) | null} */
  onPlace = null;
  dots = html("div", {
    class: "square",
    onclick: (event) => {
      const [x, y] = pointerAcross(this.dots, event);
      this.onPlace?.([x, 1 - y]);
    },
    onkeydown: (event) => this.nudge(event),
  });
  across = box("axis across");
  up = box("axis up");
  element = box("class-picture", this.up, this.dots, this.across);
  labs = html("div", { class: "row", role: "group", "aria-label": "Open the class's data in" });
  yours = [0.5, 0.5];

  constructor(open) {
    this.open = open;
  }

  nudge(event) {
    if (!this.onPlace || !(event.key in ARROWS)) return;
    event.preventDefault();
    this.onPlace(this.yours.map((share, axis) => share + 0.05 * ARROWS[event.key][axis]));
  }

  /**
   * @param {SurveyScene} survey
   * @param {number[]} [placed] the student's own point, ahead of the scene
   */
  draw({ square, labs }, placed) {
    set(this.element, { hidden: !square });
    set(this.labs, { hidden: !labs.length });
    if (labs.length && !this.labs.firstChild) {
      const opener = ([address, title]) => button(title, () => this.open(address));
      this.labs.append(html("span", { text: "Open in" }), ...labs.map(opener));
    }
    if (!square) return;
    const own = square.yours ?? (placed ? square.places.length : null);
    const places = [...square.places];
    if (placed) places[own] = [placed[0], placed[1]];
    this.yours = places[own] ?? this.yours;
    const label = `${square.across.title}, against ${square.up.title}`;
    set(this.dots, {
      role: this.onPlace ? "application" : "img",
      tabindex: this.onPlace ? 0 : null,
      "aria-label": this.onPlace ? `${label}. The arrow keys move your point.` : label,
    });
    redraw(this.dots, "i", places, ([x, y], index) => ({
      style: `left: ${100 * x}%; bottom: ${100 * y}%`,
      class: index === own ? "yours" : null,
    }));
    for (const [element, { low, title, high }] of /** @type {const} */ ([
      [this.across, square.across],
      [this.up, square.up],
    ])) {
      redraw(element, "span", [low, title, high], (text) => ({ text }));
    }
  }
}
