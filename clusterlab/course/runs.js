// A lesson's text, from the runs that words.py makes. A tap on a word explains it again.

import { swatch } from "../drawing/looks.js";
import { button, html, set } from "../live/dom.js";
import { setFormula } from "../live/formula.js";

const drawn = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {Run[]} runs
 */
export function setRuns(element, runs) {
  const key = JSON.stringify(runs);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const meaning = html("span", { class: "meaning", role: "status" });
  const explain = (word, run) => {
    const opening = word.ariaExpanded !== "true";
    for (const other of element.querySelectorAll(".term")) {
      set(other, { "aria-expanded": String(opening && other === word) });
    }
    meaning.replaceChildren(
      ...(opening ? [html("b", { text: `${run.text}: ` }), run.meaning] : []),
    );
  };
  const piece = (run) => {
    if (run.kind === "formula") return setFormula(html("span", { class: "formula" }), run.text);
    if (run.kind === "mark") return html("b", { class: "mark" }, swatch(run.look), run.text);
    const word = run.meaning
      ? button(run.text, () => explain(word, run), { class: "term", "aria-expanded": "false" })
      : run.text;
    const stop = run.stop && html("span", { class: "whole" }, word, run.stop);
    return run.kind === "bold" ? html("b", {}, stop || word) : stop || word;
  };
  element.replaceChildren(
    ...runs.map(piece),
    ...(runs.some((run) => run.meaning) ? [meaning] : []),
  );
}
