// The verdict on a prediction, and the question that comes next.

import { announce } from "./announce.js";
import { html, set } from "./dom.js";

export class Prediction {
  verdict = html("p", { class: "verdict-line" });
  prompt = html("p", { class: "prompt-line" });

  /** `prediction` is null while "Predict first" is off. */
  draw(prediction) {
    const { verdict = "", tone = "", prompt = "" } = prediction ?? {};
    set(this.verdict, { text: verdict, "data-tone": tone });
    set(this.prompt, { text: prompt, hidden: !prompt });
    announce("verdict", verdict, prompt);
    this.asking = Boolean(prompt);
  }
}
