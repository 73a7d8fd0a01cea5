// Picks one cut out of the ranges that Python sent. It only filters and ranks.

const byRank = new WeakMap();

/**
 * `tops` are the clusters' top nodes, in order of number; `labels` are the points' numbers.
 * Returns `before` itself if that is the same cut, so that nothing need be repainted.
 */
export function cutAt(tree, { low, high }, value, before = null) {
  if (!byRank.has(tree)) {
    byRank.set(
      tree,
      Int32Array.from(low.keys()).sort((a, b) => tree.rank[a] - tree.rank[b]),
    );
  }
  const tops = [];
  for (const node of byRank.get(tree))
    if (low[node] < value && value <= high[node]) tops.push(node);
  const unchanged = before?.tree === tree && before.tops.length === tops.length;
  return unchanged && tops.every((top, at) => top === before.tops[at])
    ? before
    : cutInto(tree, tops);
}

export function cutInto(tree, tops) {
  const labels = new Int32Array(tree.order.length);
  const { order, starts, sizes } = tree;
  tops.forEach((top, index) => {
    for (let at = starts[top]; at < starts[top] + sizes[top]; at++) labels[order[at]] = index + 1;
  });
  const lookAt = (node) => (tree.looks[node] < 0 ? null : tree.looks[node]);
  const topOf = (point) => tops[labels[point] - 1];
  return {
    tree,
    tops,
    labels,
    lookOf: (point) => lookAt(topOf(point)),
    /** The look of the cluster that holds a whole node, or null if the cut splits the node. */
    lookOfNode(node) {
      const top = topOf(tree.order[tree.starts[node]]);
      return tree.sizes[top] >= tree.sizes[node] ? lookAt(top) : null;
    },
  };
}

export const membersOf = ({ order, starts, sizes }, node) =>
  order.subarray(starts[node], starts[node] + sizes[node]);
