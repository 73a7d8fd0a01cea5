// Reads the run that satellite.py sends. Everything here is a look-up: Python did the sums.

async function inflate(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Int32Array(await new Response(stream).arrayBuffer());
}

export async function unpackRun({ packed, ...run }) {
  for (const [name, text] of Object.entries(packed)) run[name] = await inflate(text);
  return run;
}

/** Each trail's cluster: the last of its hubs that has been placed. */
export function trailLabels({ trail_hub: added, trail_before: before }, hubs) {
  const labels = new Uint16Array(added.length);
  for (let trail = 0; trail < added.length; trail++) {
    labels[trail] = added[trail] <= hubs ? added[trail] : labels[before[trail]];
  }
  return labels;
}

export function clustersAt(run, hubs) {
  const bands = run.bands.length;
  return Array.from({ length: hubs }, (_, index) => {
    const row = (hubs * (hubs - 1)) / 2 + index;
    return {
      number: index + 1,
      hub: run.hubs[index],
      size: run.sizes[row],
      tenths: run.tenths.subarray(row * bands, (row + 1) * bands),
      meanColour: run.colours.subarray(row * 3, row * 3 + 3),
    };
  });
}
