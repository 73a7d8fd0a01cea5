// The conversation with Python. It outlives the views, so a change of page loses no request.
//
// One message is in flight at a time. It repeats every request that has not been answered, and
// the server carries out each number once, so fast clicks are neither lost nor doubled.

import { onReconnection } from "../views/web/reconnecting.js";
import { keep, keptWork } from "./keeping.js";
import { saveFile } from "./save_file.js";

const SCENE = new URL("../../scene", import.meta.url);
const PAUSE_MS = 90;
const REST_MS = 200;
const SLOW_MS = 450;
const RETRY_MS = 1000;
const TIMEOUT_MS = 60000;
const DOWNLOAD = "application/octet-stream"; // so that no browser adds an ending to the name
const ARRAYS = { f8: Float64Array, i4: Int32Array, u2: Uint16Array, u1: Uint8Array };
const KINDS = Object.keys(ARRAYS);
const TROUBLE = {
  slow: "Working…",
  away: "The connection is lost. Your work is kept, and will be sent when it returns.",
  unkept: "This browser will not store your table. Save your work to a file before you leave.",
  failed: "That could not be drawn. Your points are kept: use Undo, or change a setting.",
};

let page = null; // { view, session, revision, rerun, draw, warn }, from main.js
let revision = -1;
let held = new Map();
let requests = [];
let lastRequest = 0;
let lastSent = 0;
let busy = false;
let behind = false; // a widget changed something while a message was in flight
let timer = 0;
let restTimer = 0;
const openers = [];

/** The requests that the scene on screen does not reflect yet. Views draw them ahead. */
export const pending = () => requests;

/** The settings among them, each at its latest value. */
export const settingsAhead = () =>
  Object.assign(
    {},
    ...requests.filter(({ name }) => name === "change").map((one) => one.arguments),
  );

/**
 * Ask for a named action. `live` marks the middle of a gesture, where only the latest request
 * matters; `lazy` holds it back until the hand pauses. `files` go with it.
 */
export function send(name, args = {}, how = {}) {
  const { gesture = null, live = false, lazy = false, files } = how;
  const last = requests.at(-1);
  const unsent = last?.live && last.number > lastSent;
  if (unsent && last.name === name && last.gesture === gesture && name !== "add_points") {
    Object.assign(last, { live, arguments: { ...last.arguments, ...args } });
  } else {
    requests.push({ number: ++lastRequest, name, arguments: args, gesture, live, files });
  }
  clearTimeout(restTimer);
  page?.draw();
  if (lazy) exchangeAfter(PAUSE_MS);
  else exchange();
}

/** `make()` gives requests, each as [name, arguments], to go first in each new session. */
export function inEachSession(make) {
  let known = null;
  openers.push((session) => {
    const isNew = session !== known;
    known = session;
    return isNew ? make() : [];
  });
}

/** Streamlit has run the page. If that is news, fetch the scene and return true. */
export function connect(shown, { isNew }) {
  if (!page) onReconnection(() => page.rerun());
  const restarted = shown.session !== page?.session;
  page = shown;
  // Streamlit drops a very long query without a word, so we show the server enough of it.
  const link = location.search.slice(1, shown.longest_link + 2);
  const oversized = link.length > shown.longest_link ? { query: link } : null;
  const work = restarted && (keptWork() ?? oversized);
  // A new session knows nothing of us, so hand it the last work that was confirmed.
  const first = [work && ["resume", work], ...openers.flatMap((open) => open(shown.session))]
    .filter(Boolean)
    .map(([name, args]) => ({ name, arguments: args, gesture: null, live: false }));
  if (first.length) {
    const rest = requests.filter(({ name }) => !name.startsWith("resume"));
    requests = [...first, ...rest].map((request) => ({ ...request, number: ++lastRequest }));
  }
  const isNews = isNew || restarted || shown.revision > revision;
  if (isNews) {
    behind = true;
    exchange();
  }
  return isNews && !work;
}

function exchangeAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(exchange, delay);
}

async function exchange() {
  if (busy || !page) return;
  clearTimeout(timer);
  const { view, session } = page;
  const resting = !requests.at(-1)?.live;
  [busy, behind, lastSent] = [true, false, lastRequest];
  const slow = setTimeout(() => page.warn(TROUBLE.slow, { busy: true }), SLOW_MS);
  const { status, answer } = await post({ view, session, requests, held: [...held.keys()] });
  clearTimeout(slow);
  busy = false;
  if (view !== page.view || session !== page.session) return exchange();
  if (status === "away") {
    page.warn(TROUBLE.away);
    page.rerun(); // which starts a new session, if ours has ended
    return exchangeAfter(RETRY_MS);
  }
  requests = requests.filter((request) => request.number > lastSent);
  const scene = answer && unpack(answer);
  const kept = !scene?.query || keep(workOf(scene), scene.address);
  page.warn(answer ? !kept && TROUBLE.unkept : TROUBLE.failed);
  if (requests.length || behind) exchange();
  else if (resting && answer?.widgets_behind !== false) restTimer = setTimeout(page.rerun, REST_MS);
  page.draw(scene);
}

/** A body is a line of JSON, and then the bytes of the files that it lists. Both ways. */
async function post(message) {
  const listed = (_, one) => (one instanceof File ? { name: one.name, size: one.size } : one);
  const files = message.requests.flatMap((request) => request.files ?? []);
  const line = JSON.stringify(message, listed);
  try {
    const response = await fetch(SCENE, {
      method: "POST",
      body: files.length ? new Blob([line, "\n", ...files]) : line,
      referrerPolicy: "no-referrer", // the address can hold thousands of points
      signal: AbortSignal.timeout(TIMEOUT_MS * (files.length ? 10 : 1)),
    });
    if (response.ok) return { answer: readBody(new Uint8Array(await response.arrayBuffer())) };
    return { status: [400, 413, 500].includes(response.status) ? "failed" : "away" };
  } catch {
    return { status: "away" };
  }
}

function readBody(bytes) {
  let start = bytes.indexOf(10) + 1;
  const answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const { name, size } of answer.files) {
    saveFile(name, new Blob([bytes.subarray(start, start + size)], { type: DOWNLOAD }));
    start += size;
  }
  return answer;
}

const workOf = (scene) => ({
  query: scene.query,
  table: scene.stored,
  earlier_query: scene.earlier_query ?? null,
  earlier_table: scene.earlier_stored ?? null,
});

function unpack(answer) {
  revision = answer.revision;
  const read = (key) => (held.has(key) ? held.get(key) : JSON.parse(answer.texts[key], decode));
  held = new Map(Object.values(answer.parts).map((key) => [key, read(key)]));
  const parts = Object.entries(answer.parts).map(([name, key]) => [name, held.get(key)]);
  return { ...answer.scene, ...Object.fromEntries(parts) };
}

function decode(_, value) {
  const kind = typeof value === "object" && KINDS.find((name) => typeof value?.[name] === "string");
  if (!kind) return value;
  const text = atob(value[kind]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const numbers = new ARRAYS[kind](bytes.buffer);
  return kind === "f8" ? numbers : new Int32Array(numbers);
}
