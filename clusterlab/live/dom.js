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
export function redraw(parent, tag, items, attributesOf = (item, _index) => item) {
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

/** How much presentation mode magnifies the view that holds an element. */
export function zoomOf(element) {
  const view = element.closest("[data-presenting] .lab");
  return (view && Number(getComputedStyle(view).zoom)) || 1;
}

/** An element's box in the window's pixels, which are those of a pointer event. */
export function boxOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const zoom = zoomOf(element);
  const view = zoom !== 1 && element.closest(".lab");
  // Older Safari and Chrome leave the magnification out of a box, which the view's own box shows.
  const leftOut = view && view.getBoundingClientRect().width < (view.offsetWidth * (1 + zoom)) / 2;
  return [left, top, width, height].map((length) => length * (leftOut ? zoom : 1));
}

/** The pointer's place in an element's own pixels. */
export function pointerIn(element, { clientX, clientY }) {
  const [left, top] = boxOf(element);
  const zoom = zoomOf(element);
  return [(clientX - left) / zoom, (clientY - top) / zoom];
}

/** The pointer's place as shares of an element's width and height. */
export function pointerAcross(element, { clientX, clientY }) {
  const [left, top, width, height] = boxOf(element);
  return [(clientX - left) / width, (clientY - top) / height];
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const px = (value) => Math.round(value * 100) / 100;
