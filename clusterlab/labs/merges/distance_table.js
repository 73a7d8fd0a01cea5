// The table of distances. Each distance is a button, named by its two clusters' places, from 1.

import { Roving } from "../../controls/roving.js";
import { Table } from "../../controls/table.js";
import { html, set } from "../../live/dom.js";

/** @param {HTMLTableCellElement} cell */
function placesOf(cell) {
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex;
  return [row, cell.cellIndex && cell.cellIndex + 1].filter(Boolean);
}

export class DistanceTable {
  table = new Table();
  keys = new Roving(this.table.element, "Arrows: go to a distance · Enter: choose it");
  element = html("div", { class: "distances" }, this.table.element, this.keys.reminder);

  constructor({ onPick, onPoint }) {
    const point = ({ target }) => {
      const cell = target.closest("td, th");
      onPoint(cell ? placesOf(cell) : []);
    };
    set(this.element, {
      onpointermove: (event) => event.pointerType !== "touch" && point(event),
      onpointerleave: () => onPoint([]),
      onfocusin: (event) => event.target.matches(":focus-visible") && point(event),
      onclick: ({ target }) => {
        const cell = target.closest("td.choice");
        if (cell) onPick(placesOf(cell));
      },
    });
  }

  /**
   * `worked` is the distance that is worked out, and `smallest` are those that may merge next.
   * @param {live.scene.Table} table
   */
  draw(table, worked, smallest, asking) {
    set(this.element, { hidden: !table, "data-asking": asking });
    if (!table) return;
    // A new scene with the same table must leave the keyboard's focus where it is.
    if (JSON.stringify(table) !== JSON.stringify(this.table.table)) {
      this.table.draw(table);
      this.element.style.setProperty("--letters", `${lettersAcross(table)}`);
      this.keys.refresh();
    }
    const least = new Set(smallest.map(String));
    for (const cell of this.element.querySelectorAll("td")) {
      const places = `${placesOf(cell)}`;
      const choice = cell.classList.contains("choice");
      set(cell, {
        "data-worked": choice && places === `${worked}`,
        "data-smallest": choice && least.has(places),
      });
    }
    this.table.reveal("[data-worked]");
  }

  /** @param {Set<number>} indices */
  light(indices) {
    this.table.light(indices);
  }
}

/**
 * The table's width in letters, from which the style sheet takes a size of type that fits.
 * @param {live.scene.Table} table
 */
function lettersAcross({ head, rows }) {
  const lengths = head.map((_, column) =>
    [head, ...rows].map((row) => row[column].text.length + (row[column].look === null ? 0 : 2)),
  );
  return lengths.reduce((sum, column) => sum + Math.max(...column) + 1.5, 0);
}
