// The file's own grid. A tick over a column, or beside a row, gives it its part.

import { isPending, send } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";

const PARTS = { clustered: "Cluster on", names: "Names", classes: "Known classes" };
const MARKING = ["mark_row", "mark_column", "cluster_all"];
const MORE = { number: null, part: "more", why: "", cells: [], read_as: {} };
const MANY_COLUMNS = 12;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class MarkedGrid {
  cleared = false; // by None, which is not sent until a column is ticked
  shortcuts = html(
    "span",
    { class: "group" },
    button("All", () => this.clear(false)),
    button("None", () => this.clear(true)),
  );
  search = html("input", {
    type: "search",
    placeholder: "Find a column",
    "aria-label": "Find a column",
    oninput: () => this.draw(this.scene),
  });
  ticks = Object.entries(PARTS).map(([part, text]) => {
    const name = html("div", {}, text, part === "clustered" && this.shortcuts);
    return html("tr", { "data-gives": part }, html("th", { scope: "row" }, name));
  });
  whys = html("tr", { class: "why" }, html("td", {}, this.search));
  head = html("thead", {}, ...this.ticks, this.whys);
  body = html("tbody");
  element = html(
    "div",
    {
      class: "table marked",
      role: "region",
      tabindex: 0,
      "aria-label": "The table, with the part of each row and column",
      onchange: ({ target }) => target.type === "checkbox" && this.report(target),
      onkeydown: (event) => this.move(event),
      onfocusin: ({ target }) => target.type === "checkbox" && this.rest(target),
    },
    html("table", {}, this.head, this.body),
  );

  clear(cleared) {
    this.cleared = cleared;
    if (cleared) this.draw(this.scene);
    else send("cluster_all");
  }

  report({ checked, dataset: { part, place, number } }) {
    if (number) {
      const unticked = part === "headings" ? "data" : "out";
      return send("mark_row", { number: Number(number), part: checked ? part : unticked });
    }
    const alone = this.cleared && part === "clustered";
    if (alone) this.cleared = false;
    send("mark_column", { place: Number(place), part: checked ? part : "aside", alone });
  }

  /** @param {DataScene & Common} scene */
  draw(scene) {
    const { grid, rows } = scene;
    if (rows !== this.scene?.rows) this.cleared = false;
    if (scene.in_use.title !== this.scene?.in_use.title) {
      this.search.value = "";
      this.element.scrollTo(0, 0);
    }
    this.scene = scene;
    set(this.element, { hidden: !grid });
    // Until they are answered, the ticks show what the student chose.
    if (!grid || isPending(...MARKING)) return;
    const wanted = this.search.value.trim().toLowerCase();
    const columns = grid.columns
      .map((column, place) => ({ ...column, place }))
      .filter(({ title }) => title.toLowerCase().includes(wanted))
      .map((one) => (this.cleared && one.part === "clustered" ? { ...one, part: "aside" } : one));
    this.drawHead(columns, scene.hide.includes("columns") || Boolean(scene.fixed));
    this.drawBody(columns);
    if (!this.resting?.isConnected || !isUsable(this.resting))
      this.rest(this.boxes(this.element)[0]);
  }

  drawHead(columns, locked) {
    const { grid } = this.scene;
    set(this.head, { hidden: grid.distances });
    set(this.shortcuts, { hidden: locked || grid.columns.length < 4 });
    set(this.whys, {
      hidden: grid.columns.length <= MANY_COLUMNS && !columns.some(({ why }) => why),
    });
    set(this.search, { hidden: grid.columns.length <= MANY_COLUMNS });
    for (const row of this.ticks) {
      const { gives } = row.dataset;
      fill(row, columns, ({ title, part, place, takes }, cell) => {
        set(cell, { "data-part": part });
        tick(cell.firstChild ?? cell.appendChild(box()), part === gives, {
          "aria-label": `${PARTS[gives]}: ${title}`,
          "data-part": gives,
          "data-place": place,
          hidden: !takes.includes(gives),
          disabled: locked,
        });
      });
    }
    fill(this.whys, columns, ({ why, part }, cell) => set(cell, { text: why, "data-part": part }));
  }

  drawBody(columns) {
    const { grid, rows, fixed } = this.scene;
    const lines = rows.flatMap((row, index) => [
      { ...row, why: row.why || grid.gaps[index] || "" },
      ...(row.after ? [{ ...MORE, label: row.after }] : []),
    ]);
    redraw(this.body, "tr", lines, ({ part }) => ({ "data-part": part }));
    lines.forEach((line, index) => {
      const row = this.body.children[index];
      const [use, heads, label, why] = (row.firstChild ?? row.appendChild(margin())).firstChild
        .children;
      const shared = { "data-number": line.number, hidden: line.number === null || Boolean(fixed) };
      const name = line.cells.find(Boolean);
      tick(use, line.part !== "out", { ...shared, "aria-label": `Use the row of ${name}` });
      tick(heads, line.part === "headings", {
        ...shared,
        hidden: shared.hidden || grid.distances,
        "aria-label": `Headings: the row of ${name}`,
      });
      set(label, { text: line.label });
      set(why, { text: line.why });
      fill(row, columns, ({ place, part, numeric }, cell) => {
        const readAs = line.read_as[place];
        const text = line.cells[place] ?? "";
        set(cell, {
          text,
          title: text.length > 18 ? text : null,
          "data-part": part,
          "data-numeric": numeric,
          "data-read-as": readAs || null,
          "data-missing": readAs === "",
        });
      });
    });
  }

  boxes(parent) {
    return [...parent.querySelectorAll("[type=checkbox]")].filter(isUsable);
  }

  /** Tab stops at one box only, and the arrows go on from there. */
  rest(input) {
    if (this.resting) this.resting.tabIndex = -1;
    this.resting = input;
    if (input) input.tabIndex = 0;
  }

  move(event) {
    const { key, target } = event;
    if (!(key in ARROWS) || target.type !== "checkbox") return;
    event.preventDefault();
    const rows = [...this.element.querySelectorAll("tr")]
      .map(this.boxes)
      .filter((row) => row.length);
    const [down, across] = ARROWS[key];
    const here = rows.findIndex((row) => row.includes(target));
    const there = rows[here + down] ?? [];
    const { place, part } = target.dataset;
    const inLine = ({ dataset }) => (place ? dataset.place === place : dataset.part === part);
    (down ? (there.find(inLine) ?? there[0]) : there[there.indexOf(target) + across])?.focus();
  }
}

const isUsable = (input) => !input.disabled && !input.closest("[hidden]");

const box = (part, attributes = {}, text = null) =>
  html(
    "label",
    attributes,
    html("input", { type: "checkbox", tabindex: -1, "data-part": part }),
    text,
  );

const margin = () =>
  html(
    "th",
    { scope: "row" },
    html(
      "div",
      {},
      box("data", { title: "Use this row" }),
      box("headings", { class: "heads", title: "Use this row as headings" }, "H"),
      html("span"),
      html("span", { class: "hint" }),
    ),
  );

function tick(label, checked, { hidden, ...attributes }) {
  set(label, { hidden });
  set(label.firstChild, attributes).checked = checked;
}

/** Give a row one cell for each column, after its heading. */
function fill(row, columns, drawCell) {
  while (row.cells.length > columns.length + 1) row.lastChild.remove();
  columns.forEach((column, index) => {
    drawCell(column, row.cells[index + 1] ?? row.insertCell());
  });
}
