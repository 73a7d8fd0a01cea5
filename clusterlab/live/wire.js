// One round trip to the server. hosting/route.py is the other end.

import { saveFile } from "./save_file.js";

const ROUTES = new URL("../../", import.meta.url);
const TIMEOUT_MS = 120000;
const NEW_LINE = 10;
const ARRAYS = { f8: Float64Array, i4: Int32Array, u2: Uint16Array, u1: Uint8Array };
const DOWNLOAD = "application/octet-stream"; // so that no browser adds an ending to the name
const FAULTS = {
  400: "failed",
  410: "forgotten",
  413: "failed",
  429: "full",
  500: "failed",
  507: "crowded",
};

export const ROOT = new URL("../", ROUTES);
// Community Cloud shows the app in a frame, under a prefix that is no part of a link to it.
const SHARED_ROOT = ROOT.href.replace("/~/+/", "/");

let held = new Map(); // the parts of the last scene, by key
let room = "";

/** A proxy sends all who name one room to the same process. */
export function routeBy(code) {
  room = code;
}

/**
 * A message is a line of JSON, and then the bytes of the files that it lists.
 * @returns {Promise<{fault?: string, head?: Head, answer?: Answer}>}
 */
export async function post(message, route = "scene") {
  const had = held;
  const files = message.requests.flatMap((request) => request.files ?? []);
  const listed = (_, one) => (one instanceof File ? { name: one.name, size: one.size } : one);
  const line = JSON.stringify({ ...message, root: SHARED_ROOT, held: [...held.keys()] }, listed);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS * (files.length ? 5 : 1));
  let bytes;
  try {
    const body = files.length ? new Blob([line, "\n", ...files]) : line;
    const response = await call(route, body, { signal: stop.signal });
    if (!response.ok && response.status !== 422)
      return { fault: FAULTS[response.status] ?? "away" };
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch {
    if (stop.signal.aborted) return { fault: "slow" };
    // A file that was moved or changed since it was chosen would fail for ever.
    const reads = await Promise.allSettled(files.map((file) => file.slice(0, 1).arrayBuffer()));
    return { fault: reads.some(({ status }) => status === "rejected") ? "unreadable" : "away" };
  } finally {
    clearTimeout(timer);
  }
  return read(bytes, had);
}

/** The address can hold thousands of points, so it is not sent as the referrer. */
export const call = (route, body, options = {}) =>
  fetch(new URL(room ? `${route}?room=${encodeURIComponent(room)}` : route, ROUTES), {
    method: "POST",
    body,
    referrerPolicy: "no-referrer",
    ...options,
  });

/** An answer is lines of JSON (its head, the new parts, the scene), and then any files. */
function read(bytes, had) {
  let start = 0;
  const line = (reviver) => {
    const end = bytes.indexOf(NEW_LINE, start);
    const text = new TextDecoder().decode(bytes.subarray(start, end));
    start = end + 1;
    return JSON.parse(text, reviver);
  };
  /** @type {Head} */
  const head = line();
  held = new Map(head.parts.map((key) => [key, had.has(key) ? had.get(key) : line(revive)]));
  const answer = line(revive);
  for (const { name, size } of head.files) {
    saveFile(name, new Blob([bytes.subarray(start, start + size)], { type: DOWNLOAD }));
    start += size;
  }
  return { head, answer };
}

function revive(_, value) {
  if (typeof value !== "object" || value === null) return value;
  if ("$part" in value) return held.get(value.$part);
  if (!("$array" in value)) return value;
  const [kind, digits] = value.$array;
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const numbers = new ARRAYS[kind](bytes.buffer);
  return kind === "f8" ? numbers : new Int32Array(numbers);
}
