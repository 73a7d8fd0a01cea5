// Decides what each point's label says: its number and name, or less where there is less room.

import { apart, SIDES } from "./labels.js";

const SAME_SPOT = 3;
const MOST_LED = 25; // more lines to labels would hide the shape of the data
const MOST_RETRIED = 12; // among so few, those whom the others shut in go first in a second try
const LONGEST_NAME = 18;

/** The points' labels, each with the `indices` that it names. One with no room waits for a zoom. */
export function placeNumbers(labels, { view, pixels, style, nameOf }) {
  const shown = [...pixels.keys()].filter((index) => view.holds(pixels[index]));
  const few = shown.length <= MOST_LED;
  const spots = [];
  for (const index of shown) {
    // Points in one spot share a label, unless that would cost them their names.
    const shares = ({ at }) => apart(at, pixels[index]) < SAME_SPOT;
    const spot = !(few && nameOf(index)) && spots.find(shares);
    if (spot) spot.indices.push(index);
    else spots.push({ at: pixels[index], indices: [index] });
  }
  const inLine = spots.length > 2 && spots.every(({ at }) => at[1] === spots[0].at[1]);
  const sides = inLine ? SIDES.above : SIDES.corner;

  const plain = (indices) =>
    indices.length > 6 ? `${indices.length} points` : indices.map((index) => index + 1).join(", ");
  const full = (indices) => {
    const name = indices.length === 1 && nameOf(indices[0]);
    return name ? `${indices[0] + 1} ${shortened(name)}` : plain(indices);
  };
  const attempt = (way, textOf, among) => {
    for (const spot of among)
      spot.label ??= labels[way](spot.at, textOf(spot.indices), style, {
        sides,
        own: spot.indices.map((index) => pixels[index]),
      });
  };
  if (few) {
    // A name in a heap always gets a line, since beside the heap it could be any point's.
    const isNear = (spot, other) => other !== spot && apart(spot.at, other.at) < 2 * labels.size;
    const heaped = spots.filter((spot) => spots.some((other) => isNear(spot, other)));
    const before = labels.placed.length;
    const placeAll = (first) => {
      labels.placed.length = before;
      for (const spot of spots) spot.label = null;
      attempt("led", full, [...first, ...heaped.filter(({ indices }) => nameOf(indices[0]))]);
      attempt("beside", full, spots);
      attempt("led", full, spots);
      return spots.filter(({ label }) => !label);
    };
    const shutIn = placeAll([]);
    if (shutIn.length && spots.length <= MOST_RETRIED) placeAll(shutIn);
  } else attempt("beside", full, spots);
  attempt("beside", plain, spots);
  if (few) attempt("led", plain, spots);
  return spots.flatMap(({ label, indices }) => (label ? { ...label, indices } : []));
}

function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}
