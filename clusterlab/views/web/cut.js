// Picks one cut out of the ranges that Python sent. It only filters and ranks.

/** `tops` are the clusters' top nodes, in order of number; `labels` are the points' numbers. */
export function cutAt(tree, { low, high }, value) {
  const tops = [];
  for (let node = 0; node < low.length; node++) {
    if (low[node] < value && value <= high[node]) tops.push(node);
  }
  tops.sort((a, b) => tree.rank[a] - tree.rank[b]);
  return cutInto(tree, tops);
}

export function cutInto(tree, tops) {
  const labels = new Int32Array(tree.order.length);
  tops.forEach((top, index) => {
    for (const point of membersOf(tree, top)) labels[point] = index + 1;
  });
  const lookAt = (node) => (tree.looks[node] < 0 ? null : tree.looks[node]);
  const topOf = (point) => tops[labels[point] - 1];
  return {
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
