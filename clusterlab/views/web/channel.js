// The conversation with Python. It outlives the views, so a change of page loses no request.
//
// One message is in flight at a time. It repeats every request that has not been answered, and
// the server carries out each number once, so fast clicks are neither lost nor doubled.

const RESEND_MS = 2000;
const PAUSE_MS = 140;
const ADDRESS_MS = 120; // Safari allows 100 changes of address in 10 seconds

let post = null;
let listener = null;
let session = null;
let query = null;
let requests = [];
let lastRequest = 0;
let lastSent = 0;
let lastMessage = 0;
let waiting = false;
let held = new Map();
let timer = 0;
let addressTimer = 0;
let addressWritten = 0;

/** The requests that the scene on screen does not reflect yet. Views draw them ahead. */
export const pending = () => requests;

/**
 * Ask for a named action. `live` marks the middle of a gesture, where only the latest request
 * matters; `lazy` holds it back until the hand pauses.
 */
export function send(name, args = {}, { gesture = null, live = false, lazy = false } = {}) {
  const last = requests.at(-1);
  const unsent = last?.live && last.number > lastSent;
  if (unsent && last.name === name && last.gesture === gesture && name !== "add_points") {
    Object.assign(last, { live, arguments: { ...last.arguments, ...args } });
  } else {
    requests.push({ number: ++lastRequest, name, arguments: args, gesture, live });
  }
  if (!waiting) {
    if (lazy) flushAfter(PAUSE_MS);
    else flush();
  }
  listener?.();
}

function flushAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(flush, delay);
}

function flush() {
  if (!post) return;
  waiting = true;
  lastSent = lastRequest;
  post({ session, number: ++lastMessage, requests, held: [...held.keys()] });
  flushAfter(RESEND_MS);
}

/** Use this view from now on. `changed` is called when a request joins the pending ones. */
export function connect(postMessage, changed) {
  post = postMessage;
  listener = changed;
}

export function disconnect() {
  post = listener = null;
  waiting = false;
}

/** Take in the server's answer. Returns its scene, or null if there is none to show yet. */
export function receive(data) {
  if (session !== null && data.session !== session) resume(data.session);
  session = data.session;
  if (data.answered === lastMessage) {
    waiting = false;
    clearTimeout(timer);
  }

  const keys = Object.values(data.parts);
  const complete = keys.every((key) => held.has(key) || key in data.texts);
  const resuming = requests[0]?.name === "resume" && requests[0].number > data.done;
  if (!complete || resuming) {
    if (!waiting) flush();
    return null;
  }
  held = new Map(
    keys.map((key) => [key, held.has(key) ? held.get(key) : JSON.parse(data.texts[key], decode)]),
  );
  requests = requests.filter((request) => request.number > data.done);
  if (requests.length && !waiting) flush();
  if (data.query !== null) showInAddress(data.query);
  const parts = Object.entries(data.parts).map(([name, key]) => [name, held.get(key)]);
  return { ...data.scene, ...Object.fromEntries(parts) };
}

/** The server has forgotten us, so hand it the last workspace that it confirmed. */
function resume(newSession) {
  const first = { name: "resume", arguments: { query }, gesture: null, live: false };
  const rest = requests.filter((request) => request.name !== "resume");
  requests = [first, ...rest].map((request) => ({ ...request, number: ++lastRequest }));
  session = newSession;
  waiting = false;
}

/** Replacing the address, unlike st.query_params, adds nothing to the browser's history. */
function showInAddress(newQuery) {
  query = newQuery;
  clearTimeout(addressTimer);
  if (location.search === `?${query}`) return;
  const write = () => {
    addressWritten = performance.now();
    history.replaceState(history.state, "", `?${query}`);
  };
  const wait = addressWritten + ADDRESS_MS - performance.now();
  if (wait > 0) addressTimer = setTimeout(write, wait);
  else write();
}

function decode(_, value) {
  const bytes = value?.f8 ?? value?.i4;
  if (typeof bytes !== "string") return value;
  const text = atob(bytes);
  const buffer = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) buffer[index] = text.charCodeAt(index);
  return new ("f8" in value ? Float64Array : Int32Array)(buffer.buffer);
}
