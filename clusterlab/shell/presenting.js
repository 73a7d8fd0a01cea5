// Presentation mode: the view fills the screen, and a clicker's keys step through it.

import { send, settingsAhead } from "../live/channel.js";
import { clamp, set } from "../live/dom.js";

const KEYS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

const change = (settings) => send("change", settings);
const way = (by) => (by > 0 ? "next" : "back");
const move = (action) => (by) => send(action, { move: way(by) });

/** What a step forwards (1) or backwards (-1) is, in each view. Up and Down ask for a small one. */
const STEPS = {
  start: (by) => change({ revealed: by > 0 }),
  hubs: (by, { small }) => send("step_hubs", { move: way(by) + (small ? "_phase" : "") }),
  merges: move("step_merges"),
  tree: move("step_cut"),
  first_hub: (by, { view: { board } }) =>
    board.hover(clamp((board.hovered ?? -1) + by, 0, board.rows.length - 1)),
  scaling(by, { scene }) {
    const units = settingsAhead().units ?? scene.units;
    if (units) change({ units: Number(`1e${clamp(Math.round(Math.log10(units)) + by, -6, 6)}`) });
  },
  compare(by, { scene: { comparison, compared } }) {
    const methods = comparison?.tiles.filter(({ labels }) => labels).map(({ method }) => method);
    const next = methods?.[methods.indexOf(settingsAhead().compared ?? compared) + by];
    if (next) change({ compared: next });
  },
  satellite: (by, { view }) => view.nudges[by > 0 ? 1 : 0].click(),
  exercises(by, { scene: { sheet, place, homework } }) {
    if (!sheet) return;
    const { question, index } = sheet;
    if (by > 0 && question && !question.settled && !homework) {
      send("show_solution", { exercise: place, question: question.key });
    } else send("go_to", { place, step: Math.max(index + by, 0) });
  },
};

let shown = null; // { name, scene, view }, while presenting

export function present(mounted) {
  shown = mounted?.scene?.presenting ? mounted : null;
  set(document.documentElement, { "data-presenting": Boolean(shown) });
}

function fit() {
  const { style } = document.documentElement;
  style.setProperty("--fit", Math.min(innerWidth / 1280, innerHeight / 720));
  style.setProperty("--window-height", `${innerHeight}px`);
}

/** A field keeps its own keys, but a clicker's Page Up and Page Down mean nothing to it. */
function isForUs({ key, target, defaultPrevented, altKey, ctrlKey, metaKey }) {
  if (!shown || defaultPrevented || altKey || ctrlKey || metaKey) return false;
  if (target.closest("[role=dialog], [role=listbox], [aria-expanded=true]")) return false;
  if (target.matches("select:not([data-clicked])") && /Arrow(Up|Down)| /.test(key)) return false;
  return key.startsWith("Page") || !target.matches("textarea, input:not([type=checkbox])");
}

function press(event) {
  if (!isForUs(event)) return;
  if (event.key === "Escape") send("present", { on: false });
  if (!(event.key in KEYS)) return;
  event.preventDefault();
  event.stopPropagation();
  shown.view.stepper?.pause();
  STEPS[shown.name](KEYS[event.key], { ...shown, small: /^Arrow(Up|Down)/.test(event.key) });
}

/** A list of buttons keeps the arrows for someone who tabbed to it, but not after a click. */
function releaseArrows({ detail }) {
  const focused = document.activeElement;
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
