// Plain elements that the Teacher page and the Class page share.

import { html, set } from "../../live/dom.js";

export const box = (name, ...children) => html("div", { class: name }, ...children);
export const labelled = (text, input) => html("label", { class: "labelled" }, text, input);

/** Show a text, or hide the element if there is none. */
export const say = (element, text) => set(element, { text, hidden: !text });
