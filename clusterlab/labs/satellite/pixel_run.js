// Reads the maps that scene.py sends. Everything here is a look-up: Python did the sums.

/**
 * A pixel's cluster is `labels[keys[pixel]]`, and many pixels share a key.
 * @typedef {{ keys: Int32Array | Uint8Array, labels: Uint16Array, clusters: Cluster[] }} PixelMap
 * @typedef {{ number: number, size: number, tenths: Int32Array, colour: number[] }} Cluster
 */

/** @param {string} text */
async function inflate(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

/** @param {string[]} texts */
const unpack = (...texts) =>
  Promise.all(texts.map(async (text) => new Int32Array(await inflate(text))));

/**
 * Gives a function from a first row and a count to those clusters.
 * @param {PackedClusters} packed
 */
async function unpackClusters(packed) {
  const [sizes, tenths, colours] = await unpack(packed.sizes, packed.tenths, packed.colours);
  const bands = tenths.length / sizes.length;
  return (first, count) =>
    Array.from({ length: count }, (_, index) => {
      const row = first + index;
      return {
        number: index + 1,
        size: sizes[row],
        tenths: tenths.subarray(row * bands, (row + 1) * bands),
        colour: [...colours.subarray(row * 3, row * 3 + 3)],
      };
    });
}

/**
 * Gives a function from a number of hubs to their map. Its keys are the trails of run.py.
 * @param {HubMaps} run
 * @returns {Promise<(hubs: number) => PixelMap>}
 */
export async function unpackHubs(run) {
  const [keys, before, added] = await unpack(run.trail_of, run.trail_before, run.trail_hub);
  const rows = await unpackClusters(run.clusters);
  return (hubs) => {
    // A trail's cluster is the last of its hubs that has been placed.
    const labels = new Uint16Array(added.length);
    for (let trail = 0; trail < added.length; trail++) {
      labels[trail] = added[trail] <= hubs ? added[trail] : labels[before[trail]];
    }
    return { keys, labels, clusters: rows((hubs * (hubs - 1)) / 2, hubs) };
  };
}

/**
 * @param {MovedMap} moved
 * @returns {Promise<PixelMap>}
 */
export async function unpackMoved(moved) {
  const clusters = (await unpackClusters(moved.clusters))(0, moved.hubs);
  const labels = Uint16Array.from(clusters, ({ number }) => number);
  return { keys: new Uint8Array(await inflate(moved.labels)), labels, clusters };
}
