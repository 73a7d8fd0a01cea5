// Keeps each student's answers in this browser's storage. Computers are shared, so stored work
// comes back by itself only through a refresh. Otherwise the visitor is asked first.

import { inEachSession, pending, send } from "../../live/channel.js";

const PREFIX = "cluster-lab-work:";
const LEFT = "cluster-lab-left";
const REFRESH_MS = 60000;

let current = throughRefresh(); // { id, text } of the work on show

/** `{ id, link, heading, name, done, when, text }` for each stored work, the latest first. */
export function storedWork() {
  return attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => read(key.slice(PREFIX.length)))
    .filter(Boolean)
    .sort((a, b) => b.when - a.when);
}

/** Returns false if there is work and the browser would not store it. */
export function store({ id, link, heading, name, done, to_store: text }) {
  const changed = text && (id !== current?.id || text !== current.text || !current.stored);
  if (!changed) {
    if (id !== current?.id) current = { id, text: null };
    return true;
  }
  const record = { id, link, heading, name, done, when: Date.now(), text };
  const write = () => localStorage.setItem(PREFIX + id, JSON.stringify(record)) ?? true;
  current = { id, text, stored: read(id)?.text === text || attempt(write, false) };
  return current.stored;
}

export const forget = (id) => attempt(() => localStorage.removeItem(PREFIX + id));

function read(id) {
  const record = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));
  return typeof record?.text === "string" ? record : null;
}

function throughRefresh() {
  const left = attempt(() => JSON.parse(sessionStorage.getItem(LEFT)));
  const [visit] = performance.getEntriesByType("navigation");
  const refreshed = visit?.type === "reload" && performance.timeOrigin - left?.when < REFRESH_MS;
  return refreshed ? { ...(read(left.id) ?? left), unsent: left.unsent } : null;
}

/** Storage can be full, or switched off. */
function attempt(use, otherwise = null) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

inEachSession(() => {
  const { text, unsent = [] } = current ?? {};
  return text ? [["resume_work", { stored: text }], ...unsent.splice(0)] : [];
});

addEventListener("pagehide", () => {
  const typed = pending().filter(({ name }) => name === "enter" || name === "explain");
  const left = { ...current, when: Date.now(), unsent: typed.map((r) => [r.name, r.arguments]) };
  attempt(() => sessionStorage.setItem(LEFT, JSON.stringify(left)));
});

// The same work in another tab: follow it, or this tab would later write over it.
addEventListener("storage", ({ key }) => {
  const theirs = key === PREFIX + current?.id && read(current.id);
  if (theirs && theirs.text !== current.text) send("resume_work", { stored: theirs.text });
});
