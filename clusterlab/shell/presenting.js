// Presentation mode: the view fills the screen, and a clicker's keys step through it.

import { send } from "../live/channel.js";
import { set } from "../live/dom.js";

const PRESSES = {
  ArrowRight: "next",
  PageDown: "next",
  " ": "next",
  ArrowDown: "next_fine",
  ArrowLeft: "back",
  PageUp: "back",
  ArrowUp: "back_fine",
};

let shown = null; // { clicker, view }, while presenting

/** The lab's `clicker` says which action each press is. */
export function present(lab) {
  shown = lab || null;
  set(document.documentElement, { "data-presenting": Boolean(shown) });
}

function fit() {
  const { style } = document.documentElement;
  style.setProperty("--fit", String(Math.min(innerWidth / 1280, innerHeight / 720)));
  style.setProperty("--window-height", `${innerHeight}px`);
}

/** A field keeps its own keys, but a clicker's Page Up and Page Down mean nothing to it. */
function isForUs({ key, target, defaultPrevented, altKey, ctrlKey, metaKey }) {
  if (!shown || defaultPrevented || altKey || ctrlKey || metaKey) return false;
  if (target.closest("[role=dialog], [role=listbox], [aria-expanded=true], [data-fold][open]"))
    return false;
  if (target.matches("select:not([data-clicked])") && /Arrow(Up|Down)| /.test(key)) return false;
  return key.startsWith("Page") || !target.matches("textarea, input:not([type=checkbox])");
}

function press(event) {
  if (!isForUs(event)) return;
  if (event.key === "Escape") send("present", { on: false });
  if (!(event.key in PRESSES)) return;
  event.preventDefault();
  event.stopPropagation();
  shown.view.stepper?.pause();
  const wanted = PRESSES[event.key];
  const call = shown.clicker[wanted] ?? shown.clicker[wanted.replace("_fine", "")];
  if (call) send(call.action, { ...call.arguments });
}

/** A list of buttons keeps the arrows for someone who tabbed to it, but not after a click. */
function releaseArrows({ detail }) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (shown && detail && focused.closest("[data-roving]")) focused.blur();
}

// Page Up and Page Down come to us first, or a slider that was last clicked would take them.
addEventListener("keydown", (event) => event.key?.startsWith("Page") && press(event), true);
addEventListener("keydown", press);
// Or space would also press whichever button was last clicked.
addEventListener("keyup", (event) => event.key === " " && isForUs(event) && event.preventDefault());
addEventListener("click", releaseArrows);
addEventListener("resize", fit);
fit();
