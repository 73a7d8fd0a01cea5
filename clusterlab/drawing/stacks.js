// Finds the points that lie exactly on one another, which would otherwise look like one.

const MOST_SPOTS = 1000; // among more, the counts would hide the points
const MOST_STACKS = 150;

/** @returns {number[][]} the indices of the points at each spot that holds several */
export function stacksOf(/** @type {{ at: number[] }[]} */ points) {
  const spots = new Map();
  for (let index = 0; index < points.length && spots.size <= MOST_SPOTS; index++) {
    const key = `${points[index].at}`;
    if (!spots.get(key)?.push(index)) spots.set(key, [index]);
  }
  const stacks = [...spots.values()].filter((spot) => spot.length > 1);
  if (spots.size > MOST_SPOTS || stacks.length > MOST_STACKS) return [];
  return stacks.sort((a, b) => b.length - a.length);
}

/** A label such as "×12" beside each stack that has room for one. */
export function countLabels(labels, stacks, { view, pixels }) {
  return stacks.flatMap((indices) => {
    const own = indices.map((index) => pixels[index]);
    const text = `×${indices.length}`;
    const label = view.holds(own[0]) && labels.beside(own[0], text, "small", { own });
    return label ? { ...label, indices } : [];
  });
}
