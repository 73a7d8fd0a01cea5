// Setting work: the form, and the link that it makes.

import { go } from "../../live/address.js";
import { pending, send } from "../../live/channel.js";
import { button, enable, html, set } from "../../live/dom.js";
import { ClassList } from "./class_list.js";
import { change } from "./draft.js";
import { box, labelled, say } from "./elements.js";
import { Buttons, DraftText, figure, hint, outward, Select } from "./parts.js";

const NO_EXAMS =
  "The app's other pages can solve any of these problems. So this is for homework, and not for exams.";

const lead = (bold, rest = "") => html("p", { class: "lead" }, html("b", { text: bold }), rest);
const goTo = (page, text) => button(text, () => go(page));

/** @param {homework.page.offers.Offer} offer */
const card = ({ key, title, asks, time, picture }) =>
  html(
    "label",
    { class: "tick offer" },
    html("input", { type: "checkbox", value: key }),
    set(figure(picture), { "aria-hidden": "true" }),
    html("span", {}, html("b", { text: title }), ` ${asks} `, html("small", { text: time })),
  );

export class Setting {
  variants = html("div", { class: "ticks", onchange: () => this.tick() });
  onBoard = html("div", { class: "ticks", onchange: () => this.tick() });
  unsuited = hint();
  noBoard = box("row spread", this.unsuited, goTo("data", "Choose data"));
  ownPoints = new OwnPoints();
  kind = new Buttons("Set it as", (index) => change({ homework: index === 0 }));
  title = new DraftText("title", "input", { type: "text", maxlength: 60 });
  mode = hint();
  link = new Link();
  element = box(
    "two-columns",
    box(
      "stack",
      lead("Exercises.", " Each student gets different numbers."),
      this.variants,
      lead("The points on the board.", " Everybody gets the same points."),
      this.onBoard,
      this.noBoard,
      this.ownPoints.element,
      box(
        "row roomy naming",
        box("labelled", "Set it as", this.kind.element),
        labelled("Title, if you like", this.title.element),
      ),
      this.mode,
      html("p", { class: "remark", text: NO_EXAMS }),
    ),
    this.link.element,
  );

  get ticks() {
    return [...this.element.querySelectorAll(".ticks input")];
  }

  tick() {
    change({ exercises: this.ticks.filter((one) => one.checked).map((one) => one.value) });
  }

  draw(scene, draft) {
    const { offers, unsuited, mode, time } = scene.setting;
    if (!this.ticks.length) {
      for (const offer of offers)
        (offer.on_board ? this.onBoard : this.variants).append(card(offer));
    }
    for (const one of this.onBoard.querySelectorAll("input")) one.disabled = Boolean(unsuited);
    for (const one of this.ticks) one.checked = draft.exercises.includes(one.value);
    say(this.unsuited, unsuited);
    set(this.noBoard, { hidden: !unsuited });
    this.ownPoints.draw(scene, draft);
    this.kind.draw(["Homework", "Practice"], (index) => draft.homework === (index === 0));
    this.title.draw(draft);
    say(this.mode, `${time} ${mode}`);
    this.link.draw(scene.setting);
  }
}

class OwnPoints {
  picture = html("div", { class: "preview", role: "img", "aria-label": "The exercise's points" });
  start = new Select((start) => change({ start }));
  method = new Select((linkage) => change({ linkage }));
  startField = labelled("First hub", this.start.element);
  methodField = labelled("Method", this.method.element);
  classList = new ClassList("to deal the points in turn", 3);
  deal = button("Deal to this list", () => send("deal_first_hubs"), { class: "primary" });
  dealAdvice = hint();
  dealing = box("stack", this.classList.element, box("row", this.deal, this.dealAdvice));
  take = button("Use the points now on the board", () => send("take_board"));
  element = box(
    "framed own-points",
    this.picture,
    box(
      "stack",
      this.startField,
      this.dealing,
      this.methodField,
      box("row", this.take, goTo("hubs", "Edit the board")),
    ),
  );

  draw(scene, draft) {
    const own = scene.setting.own_points;
    set(this.element, { hidden: !own });
    if (!own) return;
    if (own.picture !== this.drawn) this.picture.innerHTML = this.drawn = own.picture;
    this.start.draw(own.starts, draft.start);
    this.method.draw(own.methods, draft.linkage);
    set(this.startField, { hidden: !own.starts.length });
    set(this.methodField, { hidden: !own.methods.length });
    set(this.dealing, { hidden: !own.starts.length || draft.start !== "each" });
    this.classList.draw(scene, draft);
    set(this.deal, { hidden: !own.undealt });
    set(this.dealAdvice, {
      text: own.undealt
        ? "That changes the link, so do it before you give the link out."
        : "A name that is not on the list gets a first hub by chance.",
    });
    set(this.take, { hidden: !own.outdated });
  }
}

class Link {
  whyNot = html("p", { class: "remark", role: "status" });
  address = html("code");
  copy = button("Copy the link", () => this.copyAddress(), { class: "primary" });
  small = html("img", { alt: "QR code of the link" });
  large = html("img", { alt: "QR code of the link" });
  screen = html("dialog", { onclick: () => this.screen.close() }, this.large);
  enlarge = html(
    "button",
    { class: "qr", title: "Fill the screen", onclick: () => this.screen.showModal() },
    this.small,
  );
  advice = hint();
  trial = outward({ class: "as-button", text: "Try it as a student" });
  made = box(
    "stack assignment-link",
    this.address,
    this.enlarge,
    this.advice,
    box(
      "row",
      this.copy,
      this.trial,
      button("New assignment", () => send("new_assignment"), {
        title: "Clears the form, and gives every student new numbers.",
      }),
    ),
    this.screen,
  );
  element = box("framed stack", lead("One link for the whole class"), this.whyNot, this.made);

  async copyAddress() {
    await navigator.clipboard.writeText(this.address.textContent);
    set(this.copy, { text: "Copied" });
  }

  draw({ link, why_not: whyNot }) {
    say(this.whyNot, whyNot);
    // Until the form's changes are answered, the link on show is not the one that it describes.
    const behind = pending().length > 0;
    set(this.made, { hidden: !link, "aria-busy": String(behind) });
    if (!link) return;
    if (link.address !== this.address.textContent) set(this.copy, { text: "Copy the link" });
    enable(this.copy, !behind);
    set(this.address, { text: link.address });
    set(this.trial, { href: behind ? null : link.address });
    set(this.enlarge, { hidden: !link.qr_code });
    const src = link.qr_code && `data:image/svg+xml,${encodeURIComponent(link.qr_code)}`;
    for (const image of [this.small, this.large]) set(image, { src });
    say(this.advice, link.advice);
  }
}
