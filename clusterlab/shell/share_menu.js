// Share: the link to what is on show, its QR code, and the controls that the link hides.

import { copyButton } from "../controls/clipboard.js";
import { fold, keepOnScreen } from "../controls/fold.js";
import { send, unfold } from "../live/channel.js";
import { button, html, set } from "../live/dom.js";

export class ShareMenu {
  address = html("code", { tabindex: 0 });
  copy = copyButton(() => this.address.textContent);
  about = html("p", { class: "hint" });
  picture = html("img", { alt: "QR code of the link", hidden: true });
  boxes = html("div", { class: "boxes", onchange: () => this.ask() });
  hiding = html(
    "details",
    {},
    html("summary", { text: "Controls to hide in the link" }),
    this.boxes,
  );
  showAll = button("Show all controls here", () => send("change", { hide: [] }));
  hidden = [];

  constructor() {
    const words = html("div", {}, this.address, this.copy, this.about, this.hiding, this.showAll);
    this.panel = html("div", { class: "share" }, words, this.picture);
    this.element = fold(html("summary", { text: "Share" }), this.panel, {
      ontoggle: () => this.ask(),
    });
  }

  ask() {
    const boxes = [...this.boxes.querySelectorAll("input")];
    const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    unfold({ share: this.element.open ? (boxes.length ? ticked : this.hidden) : null });
  }

  /** @param {Share | null} share */
  draw(share, hidden) {
    this.hidden = hidden;
    if (!share) this.boxes.replaceChildren();
    set(this.address, { text: share?.address, hidden: !share?.address });
    set(this.copy, { hidden: !share?.address });
    set(this.about, { text: share?.about ?? "Making the link…" });
    const src = share?.qr_code && `data:image/svg+xml,${encodeURIComponent(share.qr_code)}`;
    set(this.picture, { src: src || null, hidden: !src });
    set(this.hiding, { hidden: !share?.hideable });
    set(this.showAll, { hidden: !hidden.length });
    if (share?.hideable && !this.boxes.firstChild) {
      for (const [value, title] of Object.entries(share.hideable)) {
        const box = html("input", { type: "checkbox", value, checked: hidden.includes(value) });
        this.boxes.append(html("label", {}, box, title));
      }
    }
    keepOnScreen(this.element);
  }
}
