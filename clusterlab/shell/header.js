// The bar at the top: the name, the pages in their groups, and Share, Download and Present.

import { fold } from "../controls/fold.js";
import { addressOf } from "../live/address.js";
import { send } from "../live/channel.js";
import { button, html, set } from "../live/dom.js";
import { DownloadMenu } from "./download_menu.js";
import { ShareMenu } from "./share_menu.js";

const GROUPS = ["Learn", "Labs", "Practice", "Teach"];

export class Header {
  share = new ShareMenu();
  download = new DownloadMenu();
  present = button("Present", () => send("present", { on: !this.presenting }), {
    class: "present",
  });

  /** @param {Page[]} pages */
  constructor(pages) {
    const icon = html("img", { src: new URL("icon.svg", import.meta.url).href, alt: "" });
    const home = html("a", { class: "home", href: addressOf("start"), "data-page": "start" }, icon);
    home.append(html("span", { text: "Cluster Lab" }));
    const groups = GROUPS.map((name) => [name, pages.filter(({ group }) => group === name)]);
    const wide = groups.map(([name, members]) => group(name, members));
    const all = groups.flatMap(([name, members]) => [html("b", { text: name }), ...links(members)]);
    const narrow = fold(html("summary", { text: "Menu" }), html("div", {}, ...all), {
      class: "pages narrow",
    });
    this.nav = html("nav", { "aria-label": "Pages" }, ...wide, narrow);
    const menus = [this.share.element, this.download.element, this.present];
    const tools = html("div", { class: "tools" }, ...menus);
    this.element = html("header", { class: "lab top-bar" }, home, this.nav, tools);
    this.nav.addEventListener("click", ({ target }) => {
      if (/** @type {HTMLElement} */ (target).closest("a")) this.closeMenus();
    });
  }

  closeMenus() {
    for (const menu of this.element.querySelectorAll("details")) menu.open = false;
  }

  turnTo(page) {
    this.closeMenus();
    for (const link of this.nav.querySelectorAll("a")) {
      set(link, { "aria-current": link.dataset.page === page && "page" });
    }
    for (const menu of this.nav.querySelectorAll("details")) {
      set(menu, { "data-current": Boolean(menu.querySelector("[aria-current]")) });
    }
  }

  /** @param {Frame} frame */
  draw({ menus, common, clicker }) {
    this.presenting = common.presenting;
    set(this.present, { text: this.presenting ? "Exit" : "Present", hidden: !clicker });
    this.share.draw(menus?.share, common.hide);
    this.download.draw(menus);
  }
}

const linkTo = ({ address }, ...content) =>
  html("a", { href: addressOf(address), "data-page": address }, ...content);

const links = (members) =>
  members.map((page) => {
    const about = html("small", { text: page.about, "aria-hidden": "true" });
    return linkTo(page, page.title, about);
  });

/** A group of one page is a plain link. */
function group(name, members) {
  if (members.length === 1) return set(linkTo(members[0], name), { class: "wide" });
  const panel = html("div", {}, ...links(members));
  return fold(html("summary", { text: name }), panel, { class: "pages wide" });
}
