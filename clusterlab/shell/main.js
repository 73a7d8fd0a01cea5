// The app in the browser: the frame around a lab, and the view of the page on show.

import { useLooks } from "../drawing/looks.js";
import { go, onTurn, pageAt, pageOnShow, showInAddress } from "../live/address.js";
import { connect, pending, send, turn } from "../live/channel.js";
import { html, set } from "../live/dom.js";
import { Header } from "./header.js";
import { Heading } from "./heading.js";
import { Notices } from "./notices.js";
import pages from "./pages.js";
import { present } from "./presenting.js";
import { Tables } from "./tables.js";

const styled = new Promise((onload) => {
  const href = new URL("../styles.css", import.meta.url).href;
  // In the body, so that it comes after the rules that Streamlit adds to the head.
  document.body.append(html("link", { rel: "stylesheet", href, onload }));
});

const pageOf = (address) => pages.find((page) => page.address === address);
const header = new Header(pages);
const notices = new Notices();
const stage = html("main", { role: "none" }); // Streamlit's page is the main landmark already
const app = html("div", { class: "app" }, header.element, stage, notices.element);
const views = new Map(); // their classes, by address

/** @type {Answer} */
let latest = null;
let mounted = null;
let pressed = null; // the button whose request is on its way

/** Streamlit has made room for the app. */
export async function show(parent) {
  await styled;
  if (app.parentElement !== parent) parent.append(app);
  draw();
}

/** A view is a class with `element`, `draw(scene)` and `stop()`. */
function mount(page) {
  const view = new (views.get(page))();
  const heading = new Heading(view.element.querySelector("h1") ? null : pageOf(page));
  mounted = { page, view, heading, tables: new Tables() };
  stage.replaceChildren(heading.question, heading.element, view.element, mounted.tables.element);
  stage.inert = false;
  stage.dataset.page = page;
  document.title = `${pageOf(page).title} · Cluster Lab`;
  app.scrollIntoView();
}

/** @param {Answer} [answer] with none, the last is drawn again, ahead by the pending requests */
function draw(answer) {
  if (answer && !pending().length) markSent(null);
  if (answer) {
    const { frame, scene } = answer;
    if (scene) Object.assign(scene, frame.common);
    latest = answer;
    if (frame.going_to) go(frame.going_to);
    if (frame.page === pageOnShow() && frame.query !== null) showInAddress(frame.query);
  }
  const page = pageOnShow();
  if (latest?.frame.page !== page || !views.has(page) || !app.isConnected) return;
  const { frame, scene } = latest;
  useLooks(frame.looks);
  if (!mounted) mount(page);
  const { view, heading, tables } = mounted;
  present(frame.common.presenting && { clicker: frame.clicker, view });
  if (latest !== mounted.drawn) {
    mounted.drawn = latest;
    header.draw(frame);
    notices.draw(frame);
    set(view.element, { "data-waiting": !scene && Boolean(frame.waiting) });
    if (frame.controls || !frame.waiting) heading.draw(frame);
    if (frame.work) tables.draw(frame.tables);
  }
  if (scene) view.draw(scene);
}

/** The page that was on show stays in sight, out of use, until the next one can be drawn. */
async function open(query) {
  const page = pageOnShow();
  if (!pageOf(page)) return go("start");
  mounted?.view.stop();
  mounted = null;
  stage.inert = true;
  header.turnTo(page);
  try {
    // A view may have something to say first in a session, so its first scene waits for it.
    if (!views.has(page)) views.set(page, (await import(pageOf(page).view)).default);
  } catch {
    return window.loadAgain();
  }
  if (page !== pageOnShow()) return;
  if (query) {
    latest = null;
    send("arrive", { query }, { lazy: true });
  }
  turn();
  draw();
}

function markSent(button) {
  if (pressed) set(pressed, { "data-sent": false });
  pressed = button && set(button, { "data-sent": true });
}

// On a slow network a button stays pressed until its answer comes, so that no press looks lost.
app.addEventListener("click", ({ target }) => {
  if (pending().length) markSent(/** @type {HTMLElement} */ (target).closest("button"));
});

// A link to another page of the app needs no new visit.
app.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest("a");
  const special =
    event.ctrlKey || event.metaKey || event.shiftKey || link?.target || link?.download;
  if (!link || special || link.origin !== location.origin || !pageOf(pageAt(link))) return;
  event.preventDefault();
  go(pageAt(link), link.search.slice(1));
});

connect({ draw, warn: (text, busy) => notices.warn(text, busy) });
onTurn(open);
open("");
