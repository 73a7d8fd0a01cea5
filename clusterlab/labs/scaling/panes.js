// Raw beside standardized, with the trees' two pictures folded away beneath.

import { rowsOf } from "../../drawing/scatter.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { PickingPlot } from "./picking_plot.js";

export class Panes {
  constructor() {
    this.panes = [0, 1, 2, 3].map((place) => {
      const side = place % 2 ? "Standardized" : "Raw";
      const label = `${side} clusters, by ${place < 2 ? "hubs" : "the tree"}`;
      const picture = new PickingPlot(label, { named: place === 1 });
      const [title, note] = [html("h3"), html("p", { class: "hint" })];
      const header = html("header", {}, title, note);
      const element = html("section", { class: "pane" }, header, picture.element);
      return { picture, title, note, element };
    });
    this.toggle = button("", () => send("change", { trees: !this.shown.trees }));
    this.noTree = html("p", { class: "hint", role: "status" });
    this.element = html(
      "div",
      { class: "picture" },
      html("div", { class: "panes" }, ...this.panes.map(({ element }) => element)),
      html("div", { class: "toolbar" }, this.toggle, this.noTree),
    );
  }

  get pictures() {
    return this.panes.slice(0, this.shown.panes.length).map(({ picture }) => picture);
  }

  /**
   * @param {drawing.board.scene.Board} raw
   * @param {SideBySide} content
   */
  draw(raw, content) {
    if (content === this.shown && raw === this.raw) return;
    this.raw = raw;
    this.shown = content;
    set(this.toggle, {
      text: content.trees ? "Hide the trees" : "Show the same for a tree",
      "aria-expanded": String(content.trees),
    });
    set(this.noTree, { text: content.no_tree });
    this.panes.forEach(({ picture: { plot }, title, note, element }, place) => {
      const pane = content.panes[place];
      set(element, { hidden: !pane });
      if (!pane) return;
      const { labels, looks, marks } = pane;
      const board = place % 2 ? content.standardized : { ...raw, names: null };
      set(title, { text: pane.title });
      set(note, { text: pane.note });
      plot.paint = { labels, lookOf: (index) => looks[labels[index] - 1], marks };
      plot.show(board, rowsOf(board), { refit: true });
    });
  }
}
