// Worksheets and answer keys.

import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { ClassList } from "./class_list.js";
import { box, labelled, say } from "./elements.js";
import { DraftText, heading, hint } from "./parts.js";

const download = (paper) =>
  button(paper, () => send("download_paper", { paper }), { class: "primary download" });

export class Printing {
  classList = new ClassList("for a sheet each", 7);
  spelling = hint();
  earlier = new DraftText("earlier_link", "input", {
    type: "text",
    placeholder: "…/exercises?set=…",
  });
  whyNot = html("p", { class: "remark", role: "status" });
  heading = heading();
  contents = hint();
  advice = hint();
  papers = box(
    "stack papers",
    this.heading,
    this.contents,
    box("row", download("Worksheets"), download("Answer keys")),
    this.advice,
  );
  element = box(
    "two-columns",
    box(
      "stack",
      this.classList.element,
      this.spelling,
      labelled("To print for an earlier link, paste it here", this.earlier.element),
    ),
    box("framed", this.whyNot, this.papers),
  );

  draw(scene, draft) {
    const { printing } = scene;
    this.classList.draw(scene, draft);
    this.earlier.draw(draft);
    say(this.whyNot, printing.why_not);
    set(this.papers, { hidden: Boolean(printing.why_not) });
    for (const part of ["heading", "contents", "advice", "spelling"])
      say(this[part], printing[part]);
  }
}
