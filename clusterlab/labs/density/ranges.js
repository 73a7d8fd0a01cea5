// Reads the clusters at one ε from the thresholds that ranges.py has worked out.

/** @param {EpsRanges} ranges */
export function clustersAt({ core_from, order, joined_from, border, core, reached_from }, eps) {
  const isCore = Uint8Array.from(core_from, (from) => Number(from <= eps));
  const stretchOf = new Int32Array(order.length);
  let stretch = 0;
  order.forEach((point, place) => {
    if (joined_from[place] > eps) stretch += 1;
    stretchOf[point] = stretch;
  });
  const numbers = new Map();
  const labels = stretchOf.map((own, point) => {
    if (isCore[point] && !numbers.has(own)) numbers.set(own, numbers.size + 1);
    return isCore[point] ? numbers.get(own) : 0;
  });
  border.forEach((point, index) => {
    if (isCore[point] || reached_from[index] > eps) return;
    labels[point] = Math.min(labels[point] || Infinity, labels[core[index]]);
  });
  return { labels, core: isCore };
}
