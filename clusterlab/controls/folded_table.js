// A picture's table, folded away. It is built only while it is open.

import { html, set } from "../live/dom.js";
import { Table } from "./table.js";

export class FoldedTable {
  table = new Table();

  constructor(title) {
    const ontoggle = () => this.draw(this.build);
    const summary = html("summary", { text: title });
    this.element = html(
      "details",
      { class: "folded-table", ontoggle },
      summary,
      this.table.element,
    );
  }

  /** `build()` gives the table. Without it, there is none. */
  draw(build) {
    this.build = build;
    set(this.element, { hidden: !build });
    if (build && this.element.open) this.table.draw(build());
  }
}
