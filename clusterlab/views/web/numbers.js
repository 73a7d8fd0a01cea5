// Finds room for the points' numbers. Boxes are [x, y, width, height].

const SAME_SPOT = 3;
const PADDING = 2;

export const overlap = ([x, y, width, height], [a, b, c, d]) =>
  x < a + c + PADDING && a < x + width + PADDING && y < b + d + PADDING && b < y + height + PADDING;

/** Points in one spot share a label. A small label with no room waits for a closer zoom. */
export function placeNumbers({ view, pixels, size, large, nameOf }) {
  const spots = [];
  pixels.forEach((at, index) => {
    if (!view.holds(at)) return;
    const spot = spots.find((other) => apart(other.at, at) < SAME_SPOT);
    if (spot) spot.indices.push(index);
    else spots.push({ at, indices: [index] });
  });
  const taken = spots.map(({ at: [x, y] }) => [
    x - size + 2,
    y - size + 2,
    2 * size - 4,
    2 * size - 4,
  ]);
  const inLine = pixels.every(([, y]) => y === pixels[0][1]) && spots.length > 2;
  const [height, gap] = large ? [12, 10] : [9, size + 1];

  return spots.flatMap(({ at, indices }) => {
    const places = (text) => {
      const width = text.length * height * 0.68;
      const leans = inLine ? [0.5, 0, 1] : [0, 1, 0.5];
      return [at[1] - gap - height, at[1] + gap].flatMap((top) =>
        // The width is only a guess, so the text leans against the end nearest its point.
        leans.map((lean) => {
          const left = at[0] + gap * (1 - 2 * lean) - width * lean;
          return { text, indices, lean, box: [left, top, width, height] };
        }),
      );
    };
    const fits = ({ box }) => {
      const [x, y, width] = box;
      const corner = [Math.min(Math.max(at[0], x), x + width), y + height / 2];
      return (
        view.holds([x, y]) &&
        view.holds([x + width, y + height + 4]) &&
        !taken.some((other) => overlap(box, other)) &&
        // A number that is nearer another point would be read as that point's.
        spots.every((other) => apart(other.at, corner) + (large ? 0 : 3) >= apart(at, corner))
      );
    };
    const numbers = indices.map((index) => index + 1);
    const plain = places(numbers.length > 6 ? `${numbers.length} points` : numbers.join(", "));
    const name = indices.length === 1 && nameOf(indices[0]);
    const named = name ? places(`${numbers[0]} ${name.slice(0, 16)}`) : [];
    const label = [...named, ...plain].find(fits) ?? (large ? plain[0] : null);
    if (label) taken.push(label.box);
    return label ?? [];
  });
}

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
