// Speaks to screen readers. Words wait for the hand to rest, so a drag is told once, at its end.

import { html } from "./dom.js";

const REST_MS = 250;
const KEPT_MS = 5000; // or someone reading down the page would meet the words a second time

const region = html("div", { class: "unseen", "aria-live": "polite", "data-announcer": true });
document.body.append(region);

const told = new Map();
const waiting = new Map();
let held = false;
let timer = 0;

/** Tell the latest words on a topic, unless they are the ones told last. */
export function announce(topic, ...words) {
  const text = words.filter(Boolean).join(" ");
  if (text === (waiting.get(topic) ?? told.get(topic))) return;
  waiting.set(topic, text);
  wait();
}

/** Let a topic's last words be told again, and drop any that are waiting. */
export function forgetTopic(topic) {
  told.delete(topic);
  waiting.delete(topic);
}

function wait() {
  clearTimeout(timer);
  timer = setTimeout(tell, REST_MS);
}

function tell() {
  if (held) return;
  for (const [topic, text] of waiting) {
    if (text && text !== told.get(topic)) {
      const line = region.appendChild(html("p", { text }));
      setTimeout(() => line.remove(), KEPT_MS);
    }
    told.set(topic, text);
  }
  waiting.clear();
}

// A menu that opens under the pointer swallows its release, so a key ends the hold too.
for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
  const note = () => {
    held = type === "pointerdown";
    if (waiting.size) wait();
  };
  addEventListener(type, note, { capture: true, passive: true });
}
