// Typesets the formulas that Python writes as plain text: a bar over a root, and a quotient as a
// fraction. The signs that this replaces stay in the text, unseen, for screen readers and copying.

import { html } from "./dom.js";

const NUMBER = "−?[\\d.,]*\\d²?";
const drawn = new WeakMap();

const unseen = (text) => html("span", { class: "formula-sign", text });

/**
 * @template {Element} E
 * @param {E} element
 * @param {string} text
 */
export function setFormula(element, text) {
  if (drawn.get(element) !== text) element.replaceChildren(...typeset(text ?? ""));
  drawn.set(element, text);
  return element;
}

function typeset(text) {
  const nodes = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const top = termAt(text, at);
    if (!top) continue;
    const bottom = text.startsWith(" ÷ ", top.end) && termAt(text, top.end + 3);
    nodes.push(text.slice(start, at));
    if (bottom) {
      const parts = [
        html("span", {}, ...top.bare()),
        unseen(" ÷ "),
        html("span", {}, ...bottom.bare()),
      ];
      nodes.push(html("span", { class: "fraction" }, ...parts));
    } else nodes.push(...top.whole());
    start = (bottom || top).end;
    at = start - 1;
  }
  return [...nodes, text.slice(start)];
}

/** A number, a bracket or a root that starts there. `bare()` is without its brackets. */
function termAt(text, at) {
  const rooted = text[at] === "√";
  const open = at + Number(rooted);
  const digits = new RegExp(`^${NUMBER}`).exec(text.slice(open))?.[0];
  const end = text[open] === "(" ? closing(text, open) : digits && open + digits.length;
  if (!end || (digits && /\w/.test(text[at - 1] ?? ""))) return null;
  const inside = () => (digits ? [digits] : typeset(text.slice(open + 1, end - 1)));
  const bare = () => (digits ? inside() : [unseen("("), ...inside(), unseen(")")]);
  if (rooted) {
    const root = () => [html("span", { class: "root" }, unseen("√"), html("span", {}, ...bare()))];
    return { end, bare: root, whole: root };
  }
  if (!digits && text[end] === "²") {
    const squared = () => ["(", ...inside(), ")²"];
    return { end: end + 1, bare: squared, whole: squared };
  }
  return { end, bare, whole: () => (digits ? inside() : ["(", ...inside(), ")"]) };
}

function closing(text, open) {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    depth += Number(text[at] === "(") - Number(text[at] === ")");
    if (depth === 0) return at + 1;
  }
  return null;
}
