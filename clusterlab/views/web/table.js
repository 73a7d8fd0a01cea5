// Draws a Table from scene.py.

import { html, set } from "./dom.js";
import { swatch } from "./looks.js";

export class Table {
  element = html("div", { class: "table", tabindex: 0 });

  draw(table) {
    set(this.element, { hidden: !table });
    if (!table || table === this.table) return;
    this.table = table;
    const cell = (tag, scope, { text, style, look }) =>
      html(tag, { class: style || null, scope }, look !== null && swatch(look), text);
    const row = ([first, ...rest]) =>
      html("tr", {}, cell("th", "row", first), ...rest.map((one) => cell("td", null, one)));
    this.element.replaceChildren(
      html(
        "table",
        {},
        html("caption", { text: table.caption }),
        html("thead", {}, html("tr", {}, ...table.head.map((one) => cell("th", "col", one)))),
        html("tbody", {}, ...table.rows.map(row)),
      ),
    );
  }
}
