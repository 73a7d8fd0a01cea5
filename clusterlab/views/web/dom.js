// Small helpers for building and redrawing the page. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap();

/** Set attributes, touching only those that changed. null and false remove one. */
export function set(element, attributes) {
  let before = drawn.get(element);
  if (!before) {
    before = {};
    drawn.set(element, before);
  }
  for (const name in attributes) {
    const value = attributes[name];
    if (before[name] === value) continue;
    before[name] = value;
    if (name === "text") setText(element, value ?? "");
    // Not element.onclick, where a handler that happens to return false cancels the event.
    else if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** A text node that is kept spares the browser from rebuilding its box. */
function setText(element, text) {
  const node = element.firstChild;
  if (text !== "" && node instanceof Text && !node.nextSibling) node.data = text;
  else element.textContent = text;
}

function build(element, attributes, children) {
  element.append(...children.filter(Boolean));
  return set(element, attributes);
}

export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

/** Give `parent` one `tag` for each item, reusing the elements that it has. */
export function redraw(parent, tag, items, attributesOf = (item) => item) {
  const make = parent instanceof SVGElement ? svg : html;
  let element = parent.firstElementChild;
  for (let index = 0; index < items.length; index++) {
    element ??= parent.appendChild(make(tag));
    set(element, attributesOf(items[index], index));
    element = element.nextElementSibling;
  }
  while (element) {
    const next = element.nextElementSibling;
    element.remove();
    element = next;
  }
}

/** A button that keeps the keyboard's focus when it is switched off with `enable`. */
export function button(text, press, attributes = {}) {
  const onclick = (event) => event.currentTarget.ariaDisabled !== "true" && press();
  return html("button", { type: "button", text, onclick, ...attributes });
}

export const enable = (element, on) => set(element, { "aria-disabled": String(!on) });

/** Call `resized(width, height)` whenever an element takes a new size. */
export function watchSize(element, resized) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0) resized(contentRect.width, contentRect.height);
  }).observe(element);
}

/** The pointer's place in an element's own pixels. */
export function pointerIn(element, event) {
  const box = element.getBoundingClientRect();
  const zoom = element.currentCSSZoom ?? 1; // in presentation mode
  return [(event.clientX - box.left) / zoom, (event.clientY - box.top) / zoom];
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const px = (value) => Math.round(value * 100) / 100;
