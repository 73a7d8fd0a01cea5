// The working for the selected link, and whether it splits at the current cutoff.

import { announce } from "../../live/announce.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { setFormula } from "../../live/formula.js";

export class LinkCard {
  node = 0;
  story = null;
  picked = false; // by the student. A page that opens with a link selected stays at its top
  title = html("h3");
  name = html("span", { class: "hint", "data-piece": "numbers" });
  working = html("dl");
  verdict = html("p", { class: "verdict", "data-piece": "verdict" });
  open = button("Open this branch", () => send("change", { branch: this.node + 1 }));
  close = button("Close", () => send("change", { link: null }), { "data-piece": "close" });
  element = html(
    "section",
    { class: "card link-card", "data-piece": "working" },
    html("header", {}, this.title, this.name, this.close),
    this.working,
    this.verdict,
    this.open,
  );

  /** @param {LinkStory} story */
  draw(node, story, value, canOpen) {
    const wasHidden = this.element.hidden;
    set(this.element, { hidden: !story });
    if (!story) return announce("verdict");
    set(this.open, { hidden: !canOpen });
    set(this.verdict, { text: story.verdicts.find((one) => value <= (one.up_to ?? value)).text });
    announce("verdict", this.verdict.textContent);
    if (story === this.story && !wasHidden) return;
    const fresh = node !== this.node || wasHidden;
    [this.node, this.story] = [node, story];
    set(this.title, { text: story.title });
    set(this.name, { text: story.name });
    const lines = story.working.map(([name, text]) =>
      html("div", {}, html("dt", { text: name }), setFormula(html("dd"), text)),
    );
    this.working.replaceChildren(...lines);
    // On a phone the card is under the tree, and may open below the edge of the screen.
    if (fresh && this.picked && matchMedia("(width < 760px)").matches) {
      this.element.scrollIntoView({ block: "nearest" });
    }
  }
}
