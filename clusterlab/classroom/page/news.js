// One long poll a tab, which says only that the room has changed. The scene then comes as usual.
//
// Over plain http a browser allows a host six connections, so a student's hidden tab holds none.

import { addressOf, go, onTurn, pageOnShow } from "../../live/address.js";
import { refresh, send } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";
import { call } from "../../live/wire.js";
import { held, introduce, letGo } from "./holding.js";

const SILENT_MS = 35000; // the server answers sooner than this
const TEACHER_MS = 150; // so that a burst of answers is drawn a few times, and not once each
const RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 8000;

let poll = null;
let heard = "";
let drawn = "";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const roomOf = (stamp) => stamp.split(" ")[0];
const isHere = () => pageOnShow() === "class";

/** Call it with the stamp of each scene. */
export function listen(stamp) {
  const moved = stamp !== drawn && roomOf(stamp) !== roomOf(heard);
  drawn = stamp;
  if (!poll || moved) start(stamp);
}

export function stopListening() {
  poll?.abort();
  poll = null;
}

async function start(stamp) {
  stopListening();
  heard = stamp;
  if (!held || (document.hidden && !held.secret)) return;
  const mine = new AbortController();
  poll = mine;
  for (let failures = 0; poll === mine && held; ) {
    const news = await ask(mine.signal);
    if (poll !== mine || !held) return;
    if (news) hear(news);
    if (news?.ended) return;
    failures = news?.stamp ? 0 : failures + 1;
    const retry = Math.min(RETRY_MS * Math.ceil(failures / 20), SLOWEST_RETRY_MS);
    if (failures || held.secret) await pause(failures ? retry * (0.5 + Math.random()) : TEACHER_MS);
  }
}

async function ask(signal) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, SILENT_MS);
  signal.addEventListener("abort", abort);
  const who = held.secret ?? held.record.id;
  const headers = { "Room-Key": held.key, "Room-Who": who, "Room-Heard": heard };
  try {
    return await (await call("news", "", { signal: attempt.signal, headers })).json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

function hear({ stamp, span, paused, ended }) {
  const isNew = stamp !== heard;
  heard = stamp;
  if (ended) {
    letGo(true);
    set(wayBack, { hidden: true });
    refresh();
  } else if (held.secret) {
    // Silence is news to a teacher too: somebody may be stuck.
    if (!stamp) introduce();
    else if (isHere() && (stamp !== drawn || !isNew)) refresh();
  } else if (isNew) {
    const behind = span && (held.record.at < span[0] || held.record.at > span[1]);
    if (behind) send("follow", {}, { page: "class" });
    if (behind || paused) go("class");
    if (!behind && isHere()) refresh();
  }
}

const wayBack = html("a", {
  class: "button primary way-back",
  href: addressOf("class"),
  text: "Back to the class",
});

onTurn(() => {
  document.querySelector(".app").append(set(wayBack, { hidden: isHere() || !held }));
});
document.addEventListener("visibilitychange", () => held?.record && start(heard));
addEventListener("online", () => held?.key && start(heard));
