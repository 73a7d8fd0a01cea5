// The verdict on a prediction, and the question that comes next.

import { announce } from "../live/announce.js";
import { html, redraw, set } from "../live/dom.js";
import { setFormula } from "../live/formula.js";

export class Prediction {
  verdict = html("p", { class: "verdict-line" });
  arithmetic = html("p", { class: "arithmetic" });
  notes = html("ul", { class: "notes" });
  prompt = html("p", { class: "prompt-line" });

  /** `prediction` is null while "Predict first" is off. */
  draw(prediction) {
    const { verdict = "", tone = "", prompt = "", arithmetic = "", notes = [] } = prediction ?? {};
    set(this.verdict, { text: verdict, "data-tone": tone });
    set(setFormula(this.arithmetic, arithmetic), { hidden: !arithmetic });
    redraw(this.notes, "li", notes, (text) => ({ text }));
    set(this.notes, { hidden: !notes.length });
    set(this.prompt, { text: prompt, hidden: !prompt });
    announce("verdict", verdict, arithmetic, ...notes, prompt);
    this.asking = Boolean(prompt);
  }
}
