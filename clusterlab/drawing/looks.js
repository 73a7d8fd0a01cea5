// A look is a number that picks a colour and a shape from the lists that Python sends.

import { px, set, svg } from "../live/dom.js";

let looks = null;
const outlines = new Map();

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

export const colourOf = (look) =>
  look == null ? looks.plain : looks.colours[look % looks.colours.length];

/** After this many, the looks repeat. */
export const lookCount = () => looks.colours.length * looks.shapes.length;

export const circleAt = (x, y, r) => `M${px(x)} ${px(y)}${circle(r)}`;

export function shapeAt(look, x, y, r) {
  const shape = (look ?? 0) % looks.shapes.length;
  const key = r * 100 + shape / 100;
  if (!outlines.has(key)) outlines.set(key, outline(looks.shapes[shape], r));
  return `M${px(x)} ${px(y)}${outlines.get(key)}`;
}

export function setSwatch(element, look) {
  set(element.firstChild, { d: shapeAt(look, 7, 7, 5), fill: colourOf(look) });
  return element;
}

export const swatch = (look) =>
  setSwatch(
    svg("svg", { class: "swatch", viewBox: "0 0 14 14", "aria-hidden": "true" }, svg("path")),
    look,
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
