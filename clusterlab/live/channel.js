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
const SILENT_MS = 10000;
const MOST_REQUESTS = 200; // as in message.py
const LONGEST_QUERY = 60001; // enough of an oversized link for the server to refuse it
const TROUBLE = {
  slow: "Working…",
  away: "The connection is lost. Keep this tab open: your work will be sent when it returns.",
  full: "The server is full. Keep this tab open, and it will carry on when there is room.",
  crowded: "The server is too full for that file. Your work is kept. Try again in a few minutes.",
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
let flight = null; // the message in flight: { page, slow }
let lacking = null; // the answer on show, if the workers still owe it something
let again = false; // something changed while a message was in flight
let timer = 0;
const openers = [];

/** The requests that the scene on screen does not reflect yet. Views draw them ahead. */
export const pending = () => requests.filter(({ page }) => page === pageOnShow());

export const isPending = (...names) => pending().some(({ name }) => names.includes(name));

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
  glance();
}

/** `make()` gives a page's requests, each as [name, arguments], to go first in each new session. */
export function inEachSession(page, make) {
  const opener = () => make().map(([name, args]) => opening(page, name, args));
  openers.push(opener);
  const made = opener();
  requests.push(...made.map((request) => ({ ...request, number: ++lastRequest })));
  if (session && made.length) exchangeAfter(0);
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

/** Tells the server that this visitor is still here. Returns its status and how far work has got. */
async function stay(route = "stay") {
  try {
    const response = await call(route, session ?? "", { signal: AbortSignal.timeout(SILENT_MS) });
    return { status: response.status, progress: response.ok ? await response.text() : null };
  } catch {
    return { status: 0, progress: null };
  }
}

const pause = (delay) => new Promise((done) => setTimeout(done, delay));

/** Says how a slow message is getting on, until it is answered. */
async function watch(message) {
  await pause(SLOW_MS);
  while (flight === message) {
    if (!message.slow) screen.warn(TROUBLE.slow, true);
    message.slow = true;
    glance();
    const { progress } = await stay();
    if (flight !== message) return;
    if (progress === null) screen.warn(TROUBLE.away);
    else screen.warn(progress || TROUBLE.slow, true);
    await pause(SLOW_MS);
  }
}

/** A long action goes on when its student turns to another page, and that page need not wait. */
async function glance() {
  const [message, page] = [flight, pageOnShow()];
  if (!session || !message?.slow || message.page === page) return;
  message.page = page;
  const { answer } = await post({ session, page, requests: [], unfolded }, "glance");
  if (answer && flight === message) screen.draw(answer);
}

/** Asks for the scene again whenever a worker has finished something for it. */
async function follow(answer) {
  while (lacking === answer) {
    const { status, progress } = await stay("wait");
    if (lacking !== answer) return;
    if (status !== 200) return refresh();
    screen.warn(progress, true);
  }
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
  if (flight || !screen) return;
  clearTimeout(timer);
  if (!session) startAfresh();
  // A message carries one request's files at most, so that together they cannot pass the limit.
  const withFiles = requests.findIndex(({ files }) => files);
  const sent = requests.slice(0, Math.min(withFiles + 1 || MOST_REQUESTS, MOST_REQUESTS));
  const page = pageOnShow();
  [flight, lacking] = [{ page, slow: false }, null];
  [again, lastSent] = [false, sent.at(-1)?.number ?? lastSent];
  watch(flight);
  const { fault, head, answer } = await post({ session, page, requests: sent, unfolded });
  flight = null;
  if (fault === "slow") return exchange();
  if (fault === "forgotten") {
    session = null;
    return exchange();
  }
  if (fault === "away" || fault === "full") {
    screen.warn(TROUBLE[fault]);
    return exchangeAfter(RETRY_MS);
  }
  // A file that was not taken took no effect, so the requests before it are still to be sent.
  const over = fault === "unreadable" || fault === "crowded" ? sent.slice(-1) : sent;
  withdraw((request) => over.includes(request));
  session = head?.session ?? session;
  const work = answer?.frame.work;
  if (answer) midGesture = work ? [] : [...midGesture, ...sent];
  const isKept = !work || keep(work);
  keepUnanswered();
  const waiting = answer?.frame.waiting ?? "";
  screen.warn(fault ? TROUBLE[fault] : isKept ? waiting : TROUBLE.unkept, Boolean(waiting));
  for (const unknown of head?.unknown ?? []) reportError(new Error(unknown));
  lacking = waiting ? answer : null;
  if (requests.length || again) exchange();
  if (lacking) follow(answer);
  screen.draw(answer);
}
