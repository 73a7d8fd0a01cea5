// The conversation with Python. It outlives the views, so a change of page loses no request.
//
// One message is in flight at a time. It repeats every request that has not been answered, and
// the server carries out each number once, so fast clicks are neither lost nor doubled.

import { pageOnShow, queryOnShow } from "./address.js";
import { keep, keepRequests, keptRequests, keptWork } from "./keeping.js";
import { call, post } from "./wire.js";

const PAUSE_MS = 90;
const SLOW_MS = 600;
const RETRY_MS = 1000;
const STAY_MS = 60000;
const MOST_REQUESTS = 200; // as in message.py
const LONGEST_QUERY = 60001; // enough of an oversized link for the server to refuse it
const TROUBLE = {
  slow: "Working…",
  away: "The connection is lost. Keep this tab open: your work will be sent when it returns.",
  full: "The server is full. Keep this tab open, and it will carry on when there is room.",
  unkept: "This browser will not store your table. Save your work to a file before you leave.",
  unreadable: "That file could not be read. Choose it again.",
  failed: "That could not be done. Your work is kept: use Undo, or change a setting.",
};

/** @type {{ draw(answer?: Answer): void, warn(text: string, busy?: boolean): void }} */
let screen = null;
let session = null;
let requests = keptRequests();
let midGesture = []; // answered, but not yet part of the kept work
let unfolded = {};
let lastRequest = requests.length;
let lastSent = 0;
let busy = false;
let again = false; // something changed while a message was in flight
let timer = 0;
const openers = [];

/** The requests that the scene on screen does not reflect yet. Views draw them ahead. */
export const pending = () => requests.filter(({ page }) => page === pageOnShow());

/** The settings among them, each at its latest value. */
export const settingsAhead = () =>
  Object.assign(
    {},
    ...pending()
      .filter(({ name }) => name === "change")
      .map((one) => one.arguments),
  );

/**
 * Ask for a named action. `live` marks the middle of a gesture, where only the latest request
 * matters; `lazy` holds it back until the hand pauses. `files` go with it. `kept` says that the
 * caller keeps it through a refresh.
 * @template {keyof Actions} Name
 * @param {Name} name
 * @param {Actions[Name]} [args]
 * @param {{ gesture?: string, live?: boolean, lazy?: boolean, files?: File[], kept?: boolean,
 *   page?: string }} [how]
 */
export function send(name, args = /** @type {any} */ ({}), how = {}) {
  const { lazy = false, page = pageOnShow(), gesture = null, live = false, ...rest } = how;
  const last = requests.at(-1);
  const unsent = last?.live && last.number > lastSent && last.page === page;
  if (unsent && last.name === name && last.gesture === gesture && isAbout(last, args)) {
    Object.assign(last, { live, arguments: { ...last.arguments, ...args } });
  } else {
    requests.push({ number: ++lastRequest, page, name, arguments: args, gesture, live, ...rest });
  }
  keepUnanswered();
  screen?.draw();
  if (lazy) exchangeAfter(PAUSE_MS);
  else exchange();
}

/** Whether a later request makes this one needless. More points, or another answer, do not. */
const isAbout = ({ arguments: was }, args) =>
  !("points" in was) && ["exercise", "question", "index"].every((key) => was[key] === args[key]);

/** Take back requests that a later one makes needless. */
export function withdraw(needless) {
  requests = requests.filter((request) => !needless(request));
}

/** Say what is open on the page, as in `Unfolded`. Python works out only that. */
export function unfold(changes) {
  unfolded = { ...unfolded, ...changes };
  refresh();
}

/** Say that one of a lab's own folds is open, or closed. */
export function unfoldMore(name, open) {
  const others = (unfolded.more ?? []).filter((one) => one !== name);
  unfold({ more: open ? [...others, name] : others });
}

/** Ask for the scene again. */
export function refresh() {
  again = true;
  exchange();
}

/** Ask for the scene of the page that the address now names. */
export function turn() {
  unfolded = {};
  refresh();
}

/** `make()` gives a page's requests, each as [name, arguments], to go first in each new session. */
export function inEachSession(page, make) {
  const opener = () => make().map(([name, args]) => opening(page, name, args));
  openers.push(opener);
  const made = opener();
  requests.push(...made.map((request) => ({ ...request, number: ++lastRequest })));
}

const opening = (page, name, args) => ({ page, name, arguments: args, kept: true, opens: true });

export function connect(to) {
  screen = to;
  setInterval(stay, STAY_MS);
  addEventListener("online", refresh);
  addEventListener("pagehide", ({ persisted }) => {
    if (session && !persisted) call("leave", session, { keepalive: true }).catch(() => {});
  });
}

/** Tells the server that this visitor is still here, and hears how far a long action has got. */
async function stay() {
  const response = session && (await call("stay", session).catch(() => null));
  return response?.ok ? response.text().catch(() => "") : "";
}

const keepUnanswered = () =>
  keepRequests([...midGesture, ...requests].filter(({ kept, files }) => !kept && !files));

function exchangeAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(exchange, delay);
}

/** A new session knows nothing of us, so hand it the kept work and all that came after. */
function startAfresh() {
  const query = queryOnShow().slice(0, LONGEST_QUERY);
  const first = opening(pageOnShow(), "begin", { query, ...keptWork() });
  const all = [first, ...openers.flatMap((opener) => opener())];
  all.push(...midGesture.splice(0), ...requests.filter(({ opens }) => !opens));
  for (const request of all) request.number = ++lastRequest;
  requests = all;
}

async function exchange() {
  if (busy || !screen) return;
  clearTimeout(timer);
  if (!session) startAfresh();
  // A message carries one request's files at most, so that together they cannot pass the limit.
  const withFiles = requests.findIndex(({ files }) => files);
  const sent = requests.slice(0, Math.min(withFiles + 1 || MOST_REQUESTS, MOST_REQUESTS));
  const page = pageOnShow();
  [busy, again, lastSent] = [true, false, sent.at(-1)?.number ?? lastSent];
  const upTo = lastSent;
  const waiting = setInterval(async () => {
    const progress = await stay();
    if (busy && lastSent === upTo) screen.warn(progress || TROUBLE.slow, true);
  }, SLOW_MS);
  const { fault, head, answer } = await post({ session, page, requests: sent, unfolded });
  clearInterval(waiting);
  busy = false;
  if (fault === "forgotten") {
    session = null;
    return exchange();
  }
  if (fault === "away" || fault === "full") {
    screen.warn(TROUBLE[fault]);
    return exchangeAfter(RETRY_MS);
  }
  // An unreadable file never left, so the requests before it are still to be sent.
  const over = fault === "unreadable" ? sent.slice(-1) : sent;
  withdraw((request) => over.includes(request));
  session = head?.session ?? session;
  const work = answer?.frame.work;
  if (answer) midGesture = work ? [] : [...midGesture, ...sent];
  const isKept = !work || keep(work);
  keepUnanswered();
  screen.warn(fault ? TROUBLE[fault] : isKept ? "" : TROUBLE.unkept);
  for (const unknown of head?.unknown ?? []) reportError(new Error(unknown));
  if (requests.length || again) exchange();
  screen.draw(answer);
}
