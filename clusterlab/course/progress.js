// Keeps a student's progress in this browser's storage. Computers are shared, so it comes back by
// itself only through a refresh. Otherwise the visitor is asked.

import { onTurn } from "../live/address.js";
import { inEachSession, send } from "../live/channel.js";
import { throughRefresh } from "../live/keeping.js";
import { inBrowser } from "../live/storage.js";

const PAGE = "learn";
const PREFIX = "cluster-lab-course:";

const read = (id) => inBrowser.read(PREFIX + id);
const blank = () => ({ id: `${Date.now()}-${Math.random()}`, played: {}, query: "", title: "" });

/** `{ id, when, played, query, title }`: each step's `Played` by key, and the last place. */
let mine = throughRefresh("cluster-lab-course-left", () => mine) ?? blank();

/** The records of other visits, the latest first. */
export const earlierProgress = () =>
  inBrowser.list(PREFIX).filter((record) => record.played && record.id !== mine.id);

export const hasBegun = () => Object.keys(mine.played).length > 0;

/** Where a returning student can carry on. Following its query says that the progress is theirs. */
export function lastPlace() {
  const { query, title } = hasBegun() ? mine : (earlierProgress()[0] ?? mine);
  return query ? { query: `${query}&mine=1`, title } : null;
}

/** Take a record as this student's, with what they have done in this visit. */
export function adopt(id) {
  const theirs = read(id);
  if (!theirs) return;
  forget(mine.id);
  mine = { ...theirs, played: { ...theirs.played, ...mine.played } };
  write(mine.played);
  send("resume_course", { played: mine.played }, { page: PAGE, kept: true });
}

/** The next student starts clean, and this one's record stays. */
export function leave() {
  mine = blank();
  send("resume_course", { played: {} }, { page: PAGE, kept: true });
}

export const forget = (id) => inBrowser.remove(PREFIX + id);

/**
 * @param {string} key
 * @param {Played | null} played
 */
export function store(key, played, query, title) {
  const touched = played && (played.passed || played.answer || played.query || key in mine.played);
  const changed = touched && JSON.stringify(played) !== JSON.stringify(mine.played[key]);
  if (!changed && query === mine.query) return;
  mine = { ...mine, query, title };
  write(changed ? { [key]: played } : {});
}

/** Step by step, so that another tab's steps stay. */
function write(steps) {
  mine.played = { ...mine.played, ...read(mine.id)?.played, ...steps };
  if (hasBegun()) inBrowser.write(PREFIX + mine.id, { ...mine, when: Date.now() });
}

inEachSession(PAGE, () => (hasBegun() ? [["resume_course", { played: mine.played }]] : []));
onTurn((query) => query.endsWith("&mine=1") && !hasBegun() && adopt(earlierProgress()[0]?.id));
