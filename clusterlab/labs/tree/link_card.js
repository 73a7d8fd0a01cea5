// @ts-nocheck
// The working for the selected link, and whether it splits at the current cutoff.

import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";

export class LinkCard {
  constructor() {
    this.title = html("h3");
    this.working = html("dl");
    this.verdict = html("p", { class: "verdict" });
    this.open = button("Open this branch", () => send("change", { branch: this.node + 1 }));
    const close = button("Close", () => send("change", { link: null }));
    const heading = html("header", {}, this.title, this.open, close);
    this.element = html(
      "section",
      { class: "card link-card" },
      heading,
      this.verdict,
      this.working,
    );
  }

  draw(node, story, value, canOpen) {
    set(this.element, { hidden: !story });
    if (!story) return announce("verdict");
    set(this.open, { hidden: !canOpen });
    set(this.verdict, { text: story.verdicts.find((one) => value <= (one.up_to ?? value)).text });
    announce("verdict", this.verdict.textContent);
    if (story === this.story) return;
    Object.assign(this, { node, story });
    set(this.title, { text: story.title });
    const lines = story.working.map(([name, text]) => [
      html("dt", { text: name }),
      html("dd", { text }),
    ]);
    this.working.replaceChildren(...lines.flat());
  }
}
