// The tables under a lab: folded away, with a tab for each and a page of rows at a time.

import { unfold } from "../live/channel.js";
import { button, enable, html, set } from "../live/dom.js";
import { Listing } from "./listing.js";

export class Tables {
  summary = html("summary");
  tabs = html("div", { class: "group", role: "group", "aria-label": "Tables" });
  message = html("p", { class: "hint" });
  body = html("div", { class: "listings" });
  earlier = button("Earlier rows", () => this.turn(-1));
  later = button("Later rows", () => this.turn(1));
  place = html("span", { class: "hint" });
  pager = html("div", { class: "toolbar", hidden: true }, this.earlier, this.later, this.place);
  element = html(
    "details",
    { class: "lab tables", hidden: true, ontoggle: () => this.choose(this.title) },
    this.summary,
    html("div", {}, this.tabs, this.message, this.body, this.pager),
  );
  listings = [];

  choose(title) {
    [this.title, this.order] = [title, 0];
    for (const tab of this.tabs.children) {
      set(tab, { "aria-pressed": String(tab.textContent === title) });
    }
    // Nothing may be typed into a table that is no longer kept up to date.
    this.listings = [];
    this.body.replaceChildren();
    unfold({ table: this.element.open ? title : null, table_page: 0, table_order: 0 });
  }

  turn(by) {
    unfold({ table_page: this.page + by });
  }

  /** By that column, from 1; and a second time, the other way round. */
  sort(column) {
    this.order = this.order === column ? -column : column;
    unfold({ table_order: this.order, table_page: 0 });
  }

  /** @param {TablesScene | null} tables */
  draw(tables) {
    set(this.element, { hidden: !tables });
    if (!tables) return;
    const { titles, shown, message } = tables;
    if (!this.tabs.firstChild) {
      this.title = titles[0];
      this.summary.append(html("b", { text: "Tables: " }), titles.join(" · "));
      this.tabs.append(...titles.map((title) => button(title, () => this.choose(title))));
    }
    set(this.message, { text: message, hidden: !message });
    if (shown.length !== this.listings.length) {
      this.listings = shown.map(() => new Listing((column) => this.sort(column)));
      this.body.replaceChildren(...this.listings.map(({ element }) => element));
    }
    shown.forEach((rows, index) => {
      this.listings[index].draw(rows, index === shown.length - 1 ? this.order : null);
    });
    const last = shown.at(-1);
    set(this.pager, { hidden: !(last?.pages > 1) });
    if (!last) return;
    this.page = last.page;
    set(this.place, { text: last.place });
    enable(this.earlier, last.page > 0);
    enable(this.later, last.page < last.pages - 1);
  }
}
