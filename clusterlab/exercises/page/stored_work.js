// Keeps each student's answers in this browser's storage, from the moment that they are typed.
//
// A record holds the work that Python last confirmed, and the requests made since. Whichever tab
// last changed it owns it. Any other tab takes the record over before it does anything else, and
// writes nothing until it changes something itself, so two tabs cannot undo each other.
//
// Computers are shared, so stored work comes back by itself only through a refresh. Otherwise the
// visitor is asked first.

import { pageOnShow } from "../../live/address.js";
import { inEachSession, isPending, pending, send, withdraw } from "../../live/channel.js";
import { throughRefresh } from "../../live/keeping.js";
import { attempt, inBrowser } from "../../live/storage.js";

const PAGE = "exercises";
const PREFIX = "cluster-lab-work:";
const CHANGES = ["enter", "tap", "check", "explain", "show_solution", "go_to", "give_name"];

const left = throughRefresh("cluster-lab-left", () => current);
/** The record of the work on show, as this tab last read or wrote it. */
let current = left?.text ? (changedElsewhere(left) ?? left) : null;
let owned = false;
let isStored = true;

/** `{ id, link, heading, name, done, when }` for each stored work, the latest first. */
export const storedWork = () => inBrowser.list(PREFIX).filter(isRecord);

export const forget = (id) => inBrowser.remove(PREFIX + id);

/** Carry on with a stored work, as it stands now. */
export const resume = (id) => takeOver(read(id));

/** Change the work. Use this in place of `send`. */
export function act(name, args, how = {}) {
  catchUp();
  owned = true;
  send(name, args, { ...how, kept: CHANGES.includes(name) });
  if (current) write({ ...current, unsent: unsent() });
}

/** Store what Python has confirmed. Returns false if the browser would not store it. */
export function store({ id, link, heading, name, done, begun, to_store: text }) {
  if (isResuming() || (id === current?.id && catchUp())) return isStored;
  // A live class brings the work back itself, but without what a closed tab had yet to send.
  if (id !== current?.id && pageOnShow() !== PAGE && read(id)?.unsent?.length) {
    resume(id);
    return isStored;
  }
  const record = { id, link, heading, name, done, begun, text, unsent: unsent() };
  const same = (key) => JSON.stringify(record[key]) === JSON.stringify(current[key]);
  if (id !== current?.id) write(record);
  else if (same("text") && same("unsent")) return isStored;
  else if (owned) write(record);
  else current = { ...current, ...record };
  return isStored;
}

/** What a field should show while Python's scene may be behind: its latest value, if we know it. */
export function latest(name, { exercise, question = undefined }) {
  const about = ({ arguments: args }) => args.exercise === exercise && args.question === question;
  const last = pending().findLast((one) => one.name === name && about(one));
  if (last) return last.arguments.entries ?? last.arguments.text;
  if (!isResuming()) return null;
  const sheet = attempt(() => JSON.parse(current.text).sheets[exercise]);
  return name === "explain" ? sheet?.explanation : sheet?.replies?.[question]?.entries;
}

const isResuming = () => isPending("resume_work");

function unsent() {
  const since = pending().findLastIndex(({ name }) => name === "resume_work") + 1;
  return pending()
    .slice(since)
    .filter(({ name }) => CHANGES.includes(name))
    .map((request) => [request.name, request.arguments]);
}

function read(id) {
  const record = inBrowser.read(PREFIX + id);
  return isRecord(record) ? record : null;
}

function isRecord(stored) {
  return typeof stored?.text === "string";
}

/** Work that is not begun is nobody's yet, so it leaves no record. */
function write(record) {
  const typed = record.unsent.some(([name]) => name !== "go_to");
  if (record.begun === false && !typed && !read(record.id)) {
    current = record;
    return;
  }
  const stamped = { ...record, when: Date.now(), stamp: Math.random() };
  isStored = inBrowser.write(PREFIX + record.id, stamped);
  current = isStored ? stamped : { ...record, stamp: current?.stamp };
}

/** Returns whether another tab had changed the record. */
function catchUp() {
  const theirs = current && changedElsewhere(current);
  takeOver(theirs);
  return Boolean(theirs);
}

function changedElsewhere(ours) {
  const stored = read(ours.id);
  return stored?.stamp === ours.stamp ? null : stored;
}

function takeOver(record) {
  if (!record) return;
  [current, owned] = [record, false];
  for (const [name, args] of replay()) send(name, args, { page: PAGE, kept: true, lazy: true });
}

/** The record holds all that this tab has asked for, so it replaces what is still on its way. */
function replay() {
  if (!current) return [];
  withdraw(({ kept, name }) => kept && [...CHANGES, "resume_work"].includes(name));
  return [["resume_work", { stored: current.text }], ...(current.unsent ?? [])];
}

inEachSession(PAGE, replay);

addEventListener("storage", ({ key }) => key === PREFIX + current?.id && catchUp());
