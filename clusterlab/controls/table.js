// Draws a Table from scene.py.

import { swatch } from "../drawing/looks.js";
import { html, set } from "../live/dom.js";

export const textCell = (text, style = "") => ({ text: String(text), style, look: null });

export class Table {
  element = html("div", { class: "table", tabindex: 0, role: "group" });

  draw(table) {
    set(this.element, { hidden: !table });
    if (!table || table === this.table) return;
    this.table = table;
    set(this.element, { "aria-label": table.caption });
    const cell = (tag, scope, { text, style, look }, pair) => {
      const named = { type: "button", text, "aria-label": `${pair}: ${text}` };
      const content = style === "choice" ? html("button", named) : text;
      return html(tag, { class: style || null, scope }, look !== null && swatch(look), content);
    };
    const row = ([first, ...rest]) =>
      html(
        "tr",
        {},
        cell("th", "row", first),
        ...rest.map((one, at) =>
          cell("td", null, one, `${first.text} and ${table.head[at + 1]?.text}`),
        ),
      );
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(
      html(
        "table",
        {},
        html("caption", { text: table.caption }),
        html("thead", {}, html("tr", {}, ...table.head.map((one) => cell("th", "col", one)))),
        html("tbody", {}, ...table.rows.map(row)),
      ),
    );
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** Light these rows' headings in a square table, and those of their columns. */
  light(indices) {
    for (const heading of this.element.querySelectorAll("th")) {
      const index =
        heading.scope === "row" ? heading.parentElement.sectionRowIndex : heading.cellIndex || -1;
      set(heading, { "data-lit": indices.has(index) });
    }
  }

  /** Scroll the table, and not the page, so that a cell is in view. */
  reveal(selector) {
    const [cell, frame] = [this.element.querySelector(selector), this.element];
    if (!cell) return;
    frame.scrollTo(
      cell.offsetLeft - frame.clientWidth / 2,
      cell.offsetTop - frame.clientHeight / 2,
    );
  }
}
