// What marking leaves in the browser. The tab keeps the hand-ins, which hold names. Comments and
// scores are hours of work and hold none, so they outlast the tab.

import { inEachSession, isPending, send } from "../../live/channel.js";
import { inBrowser, inTab } from "../../live/storage.js";

const HAND_INS = "cluster-lab-hand-ins";
const REVIEWS = "cluster-lab-reviews:";

let kept = inTab.read(HAND_INS); // `{ copy, assignment, reviews }`
let reviews = kept?.reviews ? read(kept.reviews) : null;
export let isStored = true;

function read(assignment) {
  const blank = { version: 1, assignment, out_of: 2, answers: {} };
  return inBrowser.read(REVIEWS + assignment) ?? blank;
}

function use(latest, typing = false) {
  reviews = latest;
  send("keep_reviews", { reviews }, { page: "teacher", kept: true, live: true, lazy: typing });
}

export const outOf = () => reviews.out_of;
export const reviewOf = (key) => reviews.answers[key] ?? {};

/** Another tab may have written since, so each change starts from what is stored. */
function edit(change, typing = false) {
  const before = isStored ? read(reviews.assignment) : reviews;
  const after = { ...before, ...change(before) };
  isStored = inBrowser.write(REVIEWS + after.assignment, after);
  use(after, typing);
}

export const scoreOutOf = (top) => edit(() => ({ out_of: top }));

export const review = (key, changes) =>
  edit(
    ({ answers }) => ({ answers: { ...answers, [key]: { ...answers[key], ...changes } } }),
    "comment" in changes,
  );

/** @param {Marking} marking */
export function keepMarking({ copy, marks }) {
  if (marks && marks.reviews !== reviews?.assignment) use(read(marks.reviews), true);
  if (isPending("resume_hand_ins")) return;
  if (copy === kept?.copy && marks?.assignment === kept.assignment) return;
  kept = { copy, assignment: marks?.assignment, reviews: marks?.reviews };
  if (!inTab.write(HAND_INS, kept)) inTab.remove(HAND_INS);
}

inEachSession("teacher", () =>
  [
    kept?.copy && ["resume_hand_ins", { stored: kept.copy, assignment: kept.assignment }],
    reviews && ["keep_reviews", { reviews }],
  ].filter(Boolean),
);

addEventListener("storage", ({ key }) => {
  if (key === REVIEWS + reviews?.assignment) use(read(reviews.assignment), true);
});
