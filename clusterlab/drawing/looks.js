// A look is a number that picks a colour and a shape from the lists that Python sends.

import { px, set, svg } from "../live/dom.js";

let looks = null;
const outlines = new WeakMap(); // of each shape, by size

export function useLooks(sent) {
  if (sent === looks) return;
  looks = sent;
  const { style } = document.documentElement;
  style.setProperty("--red", looks.red);
  style.setProperty("--marker", looks.marker);
  style.setProperty("--marker-edge", looks.edge);
}

/** The colours of looks.py, by name. */
export const palette = () => looks;

const pick = (look, ofClusters, ofClasses) =>
  look < looks.first_class
    ? ofClusters[look % ofClusters.length]
    : ofClasses[(look - looks.first_class) % ofClasses.length];

export const colourOf = (look) =>
  look == null ? looks.plain : pick(look, looks.colours, looks.class_colours);

/** The first of the looks that are drawn like this one. */
export const firstAlike = (look) =>
  look < looks.first_class ? look % (looks.colours.length * looks.shapes.length) : look;

export const circleAt = (x, y, r) => `M${px(x)} ${px(y)}${circle(r)}`;

/** A `form` is "hollow" for an outline, "cross" for a grey ×, or nothing for the solid shape. */
export function shapeAt(look, x, y, r, form = undefined) {
  if (form === "cross") {
    const arm = px(1.4 * r);
    return `M${px(x - arm / 2)} ${px(y - arm / 2)}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`;
  }
  const shape = pick(look ?? 0, looks.shapes, looks.class_shapes);
  if (!outlines.has(shape)) outlines.set(shape, new Map());
  const sized = outlines.get(shape);
  if (!sized.has(r)) sized.set(r, outline(shape, r));
  return `M${px(x)} ${px(y)}${sized.get(r)}`;
}

/** The attributes of a point's path. */
export function dotAt(look, x, y, r, form = undefined) {
  const colour = colourOf(form === "cross" ? null : look);
  const d = shapeAt(look, x, y, r, form);
  return { d, fill: colour, color: form && colour, "data-form": form };
}

export function setSwatch(element, look, form = undefined) {
  set(element.firstChild, dotAt(look, 7, 7, 5, form));
  return element;
}

export const swatch = (look, form = undefined) =>
  setSwatch(
    svg("svg", { class: "swatch", viewBox: "0 0 14 14", "aria-hidden": "true" }, svg("path")),
    look,
    form,
  );

const circle = (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function outline(corners, r) {
  if (!corners.length) return circle(r);
  const moves = corners.map(([x, y], index) => {
    const [fromX, fromY] = corners[index - 1] ?? [0, 0];
    return `${index ? "l" : "m"}${px((x - fromX) * r)} ${px((y - fromY) * r)}`;
  });
  return `${moves.join("")}z`;
}
