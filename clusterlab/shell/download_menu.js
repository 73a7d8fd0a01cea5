// Download: the files that this page offers, in groups.

import { fold, keepOnScreen } from "../controls/fold.js";
import { send, unfold } from "../live/channel.js";
import { button, html, set } from "../live/dom.js";

export class DownloadMenu {
  list = html("div", { class: "offered" });
  hint = html("p", { class: "hint" });
  element = fold(html("summary", { text: "Download" }), html("div", {}, this.list, this.hint), {
    ontoggle: () => unfold({ download: this.element.open }),
  });

  /** @param {Menus | null} menus */
  draw(menus) {
    set(this.element, { hidden: !menus?.can_download });
    const offers = menus?.downloads ?? [];
    const text = offers.length ? "Open a saved workspace on the Data page." : "Listing the files…";
    set(this.hint, { text });
    if (JSON.stringify(offers) === this.shown) return;
    this.shown = JSON.stringify(offers);
    const rows = [...new Set(offers.map(({ group }) => group))].flatMap((name) => {
      const members = offers.filter(({ group }) => group === name);
      const buttons = members.map((offer) => button(offer.label, () => save(offer)));
      const group = html("div", { role: "group", "aria-label": name }, ...buttons);
      return [html("b", { text: name, "aria-hidden": "true" }), group];
    });
    this.list.replaceChildren(...rows);
    keepOnScreen(this.element);
  }
}

/** @param {Offer} offer */
async function save({ file_name, picture, caption }) {
  if (!picture) return send("download", { file_name }, { kept: true });
  const { savePicture } = await import("../drawing/save_picture.js");
  const [name, kind] = file_name.split(".");
  await savePicture(name, kind, caption);
}
