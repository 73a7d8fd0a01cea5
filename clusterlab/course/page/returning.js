// Offers the progress that this browser holds. It is nobody's until the visitor says so.

import { button, html, set } from "../../live/dom.js";
import { adopt, earlierProgress, forget, hasBegun } from "../progress.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const MOST = 5;

let declined = false;

export class Returning {
  list = html("ul");
  clean = button("Start clean", () => this.close());
  element = html(
    "section",
    { class: "lab returning", hidden: true },
    html("p", { text: "This browser holds earlier progress. Is it yours?" }),
    this.list,
    this.clean,
  );

  constructor() {
    this.draw();
  }

  close() {
    declined = true;
    this.draw();
  }

  draw() {
    const records = declined || hasBegun() ? [] : earlierProgress().slice(0, MOST);
    set(this.element, { hidden: !records.length });
    this.list.replaceChildren(...records.map((record) => this.offer(record)));
  }

  offer({ id, title, when }) {
    const take = () => {
      adopt(id);
      this.close();
    };
    const remove = () => {
      if (confirm("Remove this progress from this browser for good?")) forget(id);
      this.draw();
    };
    return html(
      "li",
      {},
      button("Continue", take, { class: "primary" }),
      html("span", { class: "hint", text: `${title}, ${WHEN.format(when)}` }),
      button("Remove", remove, { class: "quiet" }),
    );
  }
}
