// The students' answers beside their figures, with a score and a comment for each written one.

import { html } from "../../live/dom.js";
import { box } from "./elements.js";
import { Buttons, figure } from "./parts.js";
import { outOf, review, reviewOf } from "./reviews.js";

const HEADINGS = ["Step", "Their answer", "Worked answer"];

const small = (text) => text && html("small", { text });
const editors = new WeakMap();

export const answerTables = (exercises, longest) =>
  exercises.map(({ title, variant, steps, reflection, written }) =>
    box(
      "answered",
      figure(written.figure),
      box(
        "stack",
        html(
          "table",
          { class: "ruled answers" },
          html("caption", {}, `${title} `, small(variant)),
          html("tr", {}, ...HEADINGS.map((text) => html("th", { text }))),
          ...steps.map(stepLine),
        ),
        html("i", { text: reflection }),
        ...reviewed(written, longest),
      ),
    ),
  );

const stepLine = ({ prompt, right, answer, remark, solution }) =>
  html(
    "tr",
    { class: right ? null : "wrong" },
    html("td", { text: prompt }),
    html("td", {}, `${right ? "✓" : "✗"} ${answer}`, small(remark)),
    html("td", { text: solution }),
  );

export const explanations = (answers, longest) =>
  answers.map((one) =>
    box(
      "answered",
      figure(one.figure),
      box("stack", html("h3", {}, html("bdi", { text: one.name })), ...reviewed(one, longest)),
    ),
  );

/** @param {WrittenAnswer} answer */
function reviewed({ key, name, text }, longest) {
  const scoreNow = () => Math.min(reviewOf(key).score ?? Number.NaN, outOf());
  const scores = new Buttons(`Score for ${name}`, (score) =>
    review(key, { score: score === scoreNow() ? null : score }),
  );
  const comment = html("textarea", {
    rows: 1,
    maxlength: longest,
    placeholder: "Your comment",
    "aria-label": `Comment for ${name}`,
    oninput: () => review(key, { comment: comment.value }),
  });
  const editor = box("row review", scores.element, comment);
  editors.set(editor, () => {
    const titles = Array.from({ length: outOf() + 1 }, (_, score) => String(score));
    scores.draw(titles, (score) => score === scoreNow());
    const said = reviewOf(key).comment ?? "";
    if (comment.value !== said) comment.value = said;
  });
  const words = html("p", { class: "written", dir: "auto" }, text || small("Nothing was written."));
  return [words, editor];
}

export function drawReviews(parent) {
  for (const editor of parent.querySelectorAll(".review")) editors.get(editor)();
}
