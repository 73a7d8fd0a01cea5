// One table under a lab. In the table of points each coordinate is a field, and a change to one is
// one request, so no edit can undo another.

import { pending, send } from "../live/channel.js";
import { button, html, set } from "../live/dom.js";

export class Listing {
  shape = "";
  caption = html("caption");
  head = html("tr");
  body = html("tbody");
  foot = html("tfoot");
  element = html(
    "div",
    { class: "table", tabindex: 0, role: "group" },
    html("table", {}, this.caption, html("thead", {}, this.head), this.body, this.foot),
  );

  constructor(sort) {
    this.sort = sort;
  }

  /** @param {Rows} rows `order` is null for a table that cannot be sorted */
  draw(rows, order) {
    const { caption, head, cells, coordinates } = rows;
    const shape = JSON.stringify([head, coordinates]);
    if (shape !== this.shape) this.reshape(rows, order !== null && !coordinates);
    [this.shape, this.rows] = [shape, rows];
    set(this.caption, { text: caption });
    set(this.element, { "aria-label": caption });
    [...this.head.children].forEach((heading, index) => {
      const sorted = Math.abs(order) === index + 1;
      set(heading, { "aria-sort": sorted && (order > 0 ? "ascending" : "descending") });
    });
    while (this.body.rows.length > cells.length) this.body.lastChild.remove();
    while (this.body.rows.length < cells.length) this.body.append(this.row(this.body.rows.length));
    const waiting = pending().map((request) => request.arguments);
    this.removing &&= waiting.includes(this.removing) && this.removing;
    cells.forEach((texts, place) => {
      const row = this.body.rows[place];
      texts.forEach((text, column) => {
        const field = row.cells[column].querySelector("input");
        if (!field) {
          set(row.cells[column], { text });
          return;
        }
        set(field, {
          "aria-label": `${head[column]}, row ${rows.rows[place] + 1}`,
          readonly: Boolean(this.removing),
        });
        // What is being typed, or is on its way, stays as it is.
        if (field.value === field.defaultValue || typed.has(field)) {
          if (waiting.includes(typed.get(field))) return;
          typed.delete(field);
          [field.defaultValue, field.value] = [text, text];
        }
      });
      if (coordinates) set(row.querySelector("button"), { "aria-label": `Delete row ${texts[0]}` });
    });
  }

  /** @param {Rows} rows */
  reshape(rows, sortable) {
    const { head, coordinates } = rows;
    this.rows = rows;
    const heading = (text, index) =>
      html("th", { scope: "col" }, sortable ? button(text, () => this.sort(index + 1)) : text);
    this.head.replaceChildren(...head.map(heading), ...(coordinates ? [html("td")] : []));
    this.body.replaceChildren();
    this.foot.replaceChildren(...(coordinates ? [this.row(null)] : []));
  }

  /** At a place on the page. With null, it is the empty row in which to add a point. */
  row(place) {
    const { head, coordinates } = this.rows;
    const first = head.length - coordinates;
    const cells = head.map((heading, column) => {
      if (column === 0) return html("th", { scope: "row", text: place === null ? "New" : "" });
      return html("td", {}, column >= first && this.field(place, column - first, heading));
    });
    const remove = () => {
      if (this.removing) return; // the rows are about to get other numbers
      this.removing = { row: this.rows.rows[place] };
      send("delete_row", this.removing);
      for (const field of this.body.querySelectorAll("input")) set(field, { readonly: true });
    };
    const last = coordinates > 0 && html("td", {}, place !== null && button("×", remove));
    return html("tr", {}, ...cells, last);
  }

  field(place, column, heading) {
    const type = (texts) => {
      const edit = { row: place === null ? null : this.rows.rows[place], column, texts };
      if (place !== null) typed.set(field, edit);
      send("type_cells", edit);
    };
    const field = html("input", {
      type: "text",
      size: 9,
      autocomplete: "off",
      "aria-label": `${heading}, new point`,
      oninput: () => typed.delete(field),
      onchange: () => (place === null ? this.add() : type([[field.value]])),
      onpaste: (event) => {
        const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
        if (!/[\t\n]/.test(text)) return;
        event.preventDefault();
        type(text.split(/\r?\n/).map((line) => line.split("\t")));
      },
      onkeydown: (event) => {
        if (event.key === "Escape") field.value = field.defaultValue;
        const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!by) return;
        event.preventDefault();
        const all = [...this.element.querySelectorAll("input")];
        const step = place === null && event.key === "Enter" ? 1 : by * this.rows.coordinates;
        const next = all[all.indexOf(field) + step] ?? this.foot.querySelector("input");
        field.blur();
        next.focus();
        next.select();
      },
    });
    return field;
  }

  /** A new row counts once it is filled in. */
  add() {
    const fields = [...this.foot.querySelectorAll("input")];
    if (fields.some(({ value }) => !value.trim())) return;
    send("type_cells", { row: null, column: 0, texts: [fields.map(({ value }) => value)] });
    for (const field of fields) field.value = "";
  }
}

const typed = new WeakMap(); // each field's last request
