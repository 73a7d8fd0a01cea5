// Draws the records of views/teacher_answers.py.

import { html } from "../../live/dom.js";

const HEADINGS = ["Step", "Their answer", "Worked answer"];

const small = (text) => text && html("small", { text });

export const answerTables = (exercises) =>
  exercises.map(({ title, variant, steps, reflection, explanation }) =>
    html(
      "table",
      { class: "ruled answers" },
      html("caption", {}, `${title} `, small(variant)),
      html("tr", {}, ...HEADINGS.map((text) => html("th", { text }))),
      ...steps.map(stepLine),
      explanation &&
        html(
          "tr",
          {},
          html("td", { text: reflection }),
          html("td", { class: "written", colspan: 2, dir: "auto", text: explanation }),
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

export function explanations({ reflection, explanations: byName }) {
  const entry = ([name, text]) => [
    html("dt", {}, html("bdi", { text: name })),
    html("dd", { class: "written", dir: "auto" }, text || small("Nothing was written.")),
  ];
  return [html("p", {}, html("i", { text: reflection })), html("dl", {}, ...byName.flatMap(entry))];
}
