// The teacher's draft. This tab keeps a copy, which outlasts a refresh or a restart of the server
// and keeps the class's names out of the address.

import { inEachSession, pending, send } from "../../live/channel.js";
import { inTab } from "../../live/storage.js";

const KEY = "cluster-lab-teacher";

let kept = inTab.read(KEY);

/** `typing` holds the request back until the hand pauses. */
export const change = (changes, { typing = false } = {}) =>
  send("change_draft", changes, { live: typing, lazy: typing });

/** The draft with the changes that are still on their way. */
export function draftOf(scene) {
  const ahead = pending().map(
    ({ name, arguments: given }) => ({ change_draft: given, resume_draft: given.kept })[name],
  );
  return Object.assign({}, scene.draft, ...ahead);
}

export function keepDraft(draft) {
  kept = draft;
  inTab.write(KEY, draft);
}

/** On coming back to the page: the server may have restarted, or missed the last keys. */
export function resumeDraft(scene) {
  if (kept && JSON.stringify(kept) !== JSON.stringify(scene.draft)) send("resume_draft", { kept });
}

inEachSession("teacher", () => (kept ? [["resume_draft", { kept }]] : []));
