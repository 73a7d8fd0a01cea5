// Decides what each point's label says: its number and name, or less where there is less room.

import { apart, SIDES } from "./labels.js";

const SAME_SPOT = 3;
const MOST_LED = 25; // more lines to labels would hide the shape of the data
const MOST_INSISTED_ON = 12; // so few points keep their labels, even if the lines have to be long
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
  const tidy = shown.length > MOST_INSISTED_ON;
  const attempt = (way, textOf, among) => {
    for (const spot of among) {
      const own = spot.indices.map((index) => pixels[index]);
      spot.label ??= labels[way](spot.at, textOf(spot.indices), style, { sides, own, tidy });
    }
  };
  if (few) {
    // A name in a heap always gets a line, since beside the heap it could be any point's.
    const isNear = (spot, other) => other !== spot && apart(spot.at, other.at) < 2 * labels.size;
    const isHeaped = (spot) =>
      nameOf(spot.indices[0]) && spots.some((other) => isNear(spot, other));
    const free = spots.filter((spot) => !isHeaped(spot));
    if (tidy) attempt("beside", full, free);
    attempt("led", full, spots.filter(isHeaped));
    attempt("beside", full, free);
    attempt("led", full, spots);
  } else attempt("beside", full, spots);
  attempt("beside", plain, spots);
  if (few) attempt("led", plain, spots);
  return spots.flatMap(({ label, indices }) => (label ? { ...label, indices } : []));
}

function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}
