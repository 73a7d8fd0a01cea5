// Finds a place on the cluster map for each cluster's number, from a coarse grid of its pixels.

const SIDE = 32;
const AROUND = 2; // cells on each side that count towards how solid a place is
const LEAST_SOLID = 5;
const APART = 4;

/** Pins for the clusters that cover enough of the map, each where it is most solid. */
export function mapNumbers({ width, height }, clusterOf) {
  const along = (cell, length) => Math.floor(((cell + 0.5) / SIDE) * length);
  const pixelAt = (row, column) => along(row, height) * width + along(column, width);
  const cells = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => clusterOf(pixelAt(row, column))),
  );
  const places = [];
  for (let row = AROUND; row < SIDE - AROUND; row++) {
    for (let column = AROUND; column < SIDE - AROUND; column++) {
      const cluster = cells[row][column];
      let solid = 0;
      for (let down = row - AROUND; down <= row + AROUND; down++) {
        for (let across = column - AROUND; across <= column + AROUND; across++) {
          if (cells[down][across] === cluster) solid++;
        }
      }
      if (solid >= LEAST_SOLID) places.push({ row, column, cluster, solid });
    }
  }
  const chosen = [];
  for (const place of places.sort((a, b) => b.solid - a.solid)) {
    const clashes = ({ row, column, cluster }) =>
      cluster === place.cluster ||
      (Math.abs(row - place.row) < APART && Math.abs(column - place.column) < APART);
    if (!chosen.some(clashes)) chosen.push(place);
  }
  return chosen.map(({ row, column, cluster }) => ({
    pixel: pixelAt(row, column),
    kind: "number",
    name: cluster,
  }));
}
