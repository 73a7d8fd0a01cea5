// Saves a plot that is on the page as a file. The file is a copy of that plot, so the two agree.

import { html, px, set, svg } from "../live/dom.js";
import { saveFile } from "../live/save_file.js";
import { Crowd } from "./canvas_points.js";
import { palette } from "./looks.js";

const PLOTS = { board: ".board [data-board]", tree: "[data-dendrogram]" };
const HANDLES = ".pointed, .cursor, .keyed, .grip, .knob, .targets, .crowded .points";
const PAINTS = ["fill", "stroke"];
const STYLES = {
  text: ["font-size", "font-weight", "text-anchor"],
  fill: ["fill-opacity"],
  stroke: ["opacity", "width", "dasharray", "linecap", "linejoin"].map((part) => `stroke-${part}`),
};
const FONTS = '"Source Sans 3", Calibri, Arial, sans-serif';
const MARGIN = 12;
const LINE = 20;
const LEAST_PNG_WIDTH = 1800;

/** `name` is "board" or "tree", and `kind` is "svg" or "png". `caption` goes under the plot. */
export async function savePicture(name, kind, caption = "") {
  const plot = document.querySelector(PLOTS[name]);
  const picture = copyOf(plot, caption);
  const scale = Math.ceil(LEAST_PNG_WIDTH / picture.width);
  const crowd = Crowd.under(plot)?.enlarged(scale);
  const file = kind === "svg" ? asSvg(picture, crowd) : await asPng(picture, crowd, scale);
  saveFile(`${name}.${kind}`, file);
}

/** The plot, its legend and the caption as one drawing that needs no style sheet. */
function copyOf(plot, caption) {
  const { clientWidth: across, clientHeight: down } = plot.parentElement;
  const copy = plot.cloneNode(true);
  const drawing = svg("g", { class: copy.getAttribute("class") }, ...copy.children);
  for (const handle of drawing.querySelectorAll(HANDLES)) handle.remove();
  const root = svg("svg", {}, drawing);

  // Out of sight, the app's own style sheets dress the copy in the light theme.
  const style = [
    "position: fixed; top: 0; visibility: hidden",
    `--st-text-color: ${palette().ink}`,
    `--st-background-color: ${palette().paper}`,
    `font-family: ${getComputedStyle(plot).fontFamily}`,
    `font-size: ${getComputedStyle(plot).fontSize}`,
  ].join(";");
  const stage = document.body.appendChild(html("div", { class: "app lab", style }));
  stage.append(surrounded(root, plot));
  const legend = plot.closest(".board")?.querySelector(".legend");
  const bottom = writeCaption(drawing, caption, across, writeKeys(drawing, legend, across, down));
  inlineStyles(drawing);
  stage.remove();

  const [width, height] = [across + 2 * MARGIN, bottom + 2 * MARGIN];
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  set(root, { width, height, viewBox, "font-family": FONTS });
  return { root, width, height, across, down };
}

/** The copy inside empty copies of all that holds the plot, so that its lab's own rules apply. */
function surrounded(root, plot) {
  let inner = root;
  for (let holder = plot.parentElement; !holder.matches("main"); holder = holder.parentElement) {
    const shell = holder.cloneNode();
    shell.append(inner);
    inner = shell;
  }
  return inner;
}

/** The legend's entries, in rows from `top` down. Returns where they end. */
function writeKeys(drawing, legend, width, top) {
  const entries = [...(legend?.querySelectorAll("span:not([hidden], :empty)") ?? [])];
  let [x, y] = [width, top];
  for (const entry of entries) {
    const swatch = entry.querySelector("svg");
    const indent = swatch ? swatch.viewBox.baseVal.width + 3 : 0;
    const text = svg("text", { x: indent, text: entry.textContent });
    const key = drawing.appendChild(svg("g", {}, text));
    if (swatch) {
      const transform = `translate(0 ${-4 - swatch.viewBox.baseVal.height / 2})`;
      const shapes = swatch.cloneNode(true).children;
      key.append(svg("g", { class: swatch.getAttribute("class"), transform }, ...shapes));
    }
    const length = indent + text.getComputedTextLength();
    if (x + length > width) [x, y] = [0, y + LINE];
    set(key, { transform: `translate(${px(x)} ${y - 5})` });
    x += length + 12;
  }
  return y;
}

/** The caption, broken into lines from `top` down. Returns where it ends. */
function writeCaption(drawing, caption, width, top) {
  let [line, y] = [null, top];
  for (const word of caption.match(/\S+/g) ?? []) {
    const before = line?.textContent;
    if (line && set(line, { text: `${before} ${word}` }).getComputedTextLength() <= width) continue;
    if (line) set(line, { text: before });
    y += LINE;
    line = drawing.appendChild(svg("text", { y: y - 2, text: word }));
  }
  return y;
}

function inlineStyles(drawing) {
  const pen = html("canvas").getContext("2d", { willReadFrequently: true });
  // Drawing programs read #rrggbb, and not the color() in which a browser gives a mixed colour.
  const plainColour = (colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const bytes = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  };
  const read = (element) => {
    const style = getComputedStyle(element);
    const attributes = style.opacity === "1" ? {} : { opacity: style.opacity };
    for (const part of [...PAINTS, element.tagName]) {
      const paint = PAINTS.includes(part) && style[part].replace(/currentcolor/i, style.color);
      if (paint) attributes[part] = paint === "none" ? paint : plainColour(paint);
      for (const name of (paint !== "none" && STYLES[part]) || []) {
        attributes[name] = style.getPropertyValue(name).replaceAll("px", "");
      }
    }
    if (element.tagName !== "text") return attributes;
    // Another computer has other fonts. With its length fixed, a label still covers nothing there.
    const textLength = px(element.getComputedTextLength());
    const text = element.textContent.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " "); // not in XML
    return { ...attributes, text, textLength, lengthAdjust: "spacingAndGlyphs" };
  };
  const elements = [...drawing.querySelectorAll("path, circle, text")];
  elements.map(read).forEach((attributes, index) => {
    const element = set(elements[index], attributes);
    if (element.tagName !== "text" || attributes.stroke === "none") return;
    // Office programs ignore paint-order, so a label's pale outline is a copy that lies under it.
    element.before(set(element.cloneNode(true), { class: "outline" }));
    set(element, { stroke: "none" });
  });
}

const fileOf = (root) =>
  new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });

function asSvg({ root, width, height, across, down }, crowd) {
  if (crowd) {
    const image = svg("image", { width: across, height: down });
    image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", crowd.toDataURL());
    root.prepend(image);
  }
  root.prepend(svg("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: palette().paper }));
  return fileOf(root);
}

async function asPng({ root, width, height, across, down }, crowd, scale) {
  const image = html("img", { src: URL.createObjectURL(fileOf(root)) });
  await image.decode();
  const canvas = html("canvas", { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.fillStyle = palette().paper;
  pen.fillRect(0, 0, width, height);
  if (crowd) pen.drawImage(crowd, MARGIN, MARGIN, across, down);
  pen.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
