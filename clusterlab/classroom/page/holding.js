// This tab's place in a class, as its teacher or as a student. The browsers hold a room: what is
// stored here brings it back after a refresh, a lost connection or a restart of the server.

import { queryOnShow } from "../../live/address.js";
import { inEachSession, send } from "../../live/channel.js";
import { attempt, inBrowser } from "../../live/storage.js";
import { routeBy } from "../../live/wire.js";

/**
 * A teacher's has `secret` and `seats`, and a student's has `record`.
 * @typedef {{ code: string, key?: string, plan?: any, secret?: string, seats?: any[],
 *   record?: any, version?: 1, when?: number }} Held
 */

const PAGE = "class";
const PREFIX = "cluster-lab-class:";
const THIS_TAB = "cluster-lab-in-class";
const HOUR_MS = 3600000;
const SEATS_EVERY_MS = 1000;

/** What the link that opened this tab says: `room` and `key` for a student, `teach` for a teacher. */
export const invited = Object.fromEntries(new URLSearchParams(queryOnShow()));

/** @type {Held | null} */
export let held = null;
export let isStored = true;
let timer = 0;

const nameOf = ({ code, record = undefined }) => `${PREFIX}${code} ${record?.id ?? "teacher"}`;
const { read } = inBrowser;

/** @returns {Held[]} the classes that this browser could carry on with. Old ones are deleted. */
export function storedClasses() {
  const all = inBrowser.list(PREFIX);
  const isOld = ({ when, secret }) => Date.now() - when > (secret ? 7 * 24 : 12) * HOUR_MS;
  for (const one of all.filter(isOld)) forget(one);
  return all.filter((one) => !isOld(one));
}

export const forget = (one) => inBrowser.remove(nameOf(one));

function write() {
  clearTimeout(timer);
  timer = 0;
  if (!held?.plan) return;
  isStored = inBrowser.write(nameOf(held), { ...held, version: 1, when: Date.now() });
}

/** @param {Held | null} next */
function become(next) {
  held = next;
  if (held) routeBy(held.code); // and it stays so, since this tab's session is on that process
  attempt(() => sessionStorage.setItem(THIS_TAB, held ? nameOf(held) : ""));
  write();
}

/** @returns {[any, any][]} the request that tells a session who this tab is, if it is anybody */
function introduction() {
  if (!held) return [];
  const { secret, key, code, record } = held;
  // Another window of the teacher's may have gone further.
  const stored = read(nameOf(held))?.plan;
  const plan = stored?.turn > held.plan?.turn ? stored : held.plan;
  return [secret ? ["hold_room", { secret, plan }] : ["take_seat", { key, code, plan, record }]];
}

export function introduce() {
  for (const [name, args] of introduction()) send(name, args, { page: PAGE, kept: true });
}

/** @param {Held} next */
export function hold(next) {
  become(next);
  introduce();
}

/** Let go of the class in this tab, and with `forGood` delete what is stored of it. */
export function letGo(forGood) {
  if (held && forGood) forget(held);
  become(null);
}

/** @param {StudentScene} scene */
export function keepSeat({ key, code, plan, record }) {
  if (held?.plan !== plan || held.record !== record) become({ key, code, plan, record });
}

/**
 * Returns whether this browser has answers that the room lacks, as it does after a restart.
 * @param {string} key
 * @param {Leading} room
 */
export function keepRoom(key, { plan, seats }) {
  const theirs = new Map(seats.map((one) => [one.id, one]));
  const ahead = (held.seats ?? []).filter(
    ({ id, turn }) => !plan.removed.includes(id) && !(theirs.get(id)?.turn >= turn),
  );
  for (const one of ahead) theirs.set(one.id, one);
  const all = [...theirs.values()];
  const moved = plan.turn !== held.plan?.turn;
  const same = all.length === held.seats?.length && all.every((one, at) => one === held.seats[at]);
  held = { ...held, key, plan, seats: all };
  if (moved) write();
  else if (!same) timer ||= setTimeout(write, SEATS_EVERY_MS);
  return ahead.length > 0;
}

export function bringSeats() {
  send("bring_seats", undefined, { files: [new File([JSON.stringify(held.seats)], "seats.json")] });
}

function atArrival() {
  const { teach, secret, room, join } = invited;
  if (teach) return read(nameOf({ code: teach })) ?? (secret ? { code: teach, secret } : null);
  const before = read(attempt(() => sessionStorage.getItem(THIS_TAB)));
  const isOther = (room && room !== before?.code) || ((room || join) && before?.secret);
  return isOther ? null : before;
}

become(atArrival());
inEachSession(PAGE, introduction);
addEventListener("pagehide", () => timer && write());
