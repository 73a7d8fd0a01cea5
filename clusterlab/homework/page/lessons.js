// The run sheets.

import { html, set } from "../../live/dom.js";
import { change } from "./draft.js";
import { Buttons, box, fill, hint, outward } from "./parts.js";

export class Lessons {
  choice = new Buttons("Lesson", (lesson) => change({ lesson }));
  projector = html("input", {
    type: "checkbox",
    onchange: () => change({ projector: this.projector.checked }),
  });
  joining = outward({ class: "as-button", text: "Show how to join" });
  stages = html("tbody");
  element = box(
    "stack",
    box(
      "row roomy",
      this.choice.element,
      html("label", { class: "tick" }, this.projector, "Open for the projector"),
      this.joining,
      hint("Each link opens its set-up in a new tab."),
    ),
    html(
      "table",
      { class: "ruled run-sheet" },
      html(
        "thead",
        {},
        html("tr", {}, ...["Minutes", "Open", "Do", "Ask"].map((text) => html("th", { text }))),
      ),
      this.stages,
    ),
  );

  draw({ lessons }, { lesson, projector }) {
    this.choice.draw(Object.keys(lessons.sheets), (index) => index === lesson);
    this.projector.checked = projector;
    set(this.joining, { href: lessons.joining, hidden: !lessons.joining });
    const stages = Object.values(lessons.sheets)[lesson] ?? [];
    fill(this.stages, [stages, projector], () => stages.map((one) => row(one, projector)));
  }
}

function row(stage, projector) {
  const [first, ...later] = stage.links.map(({ label, address }) =>
    outward({ text: label, href: address + (projector ? "&present=1" : "") }),
  );
  return html(
    "tr",
    {},
    html("td", { text: stage.minutes }),
    html("td", {}, html("b", {}, first), ...later.map((link) => html("small", {}, "Then: ", link))),
    html("td", { text: stage.do }),
    html("td", {}, html("q", { text: stage.say })),
  );
}
