// @ts-nocheck
// A panel that opens over the page, and closes on Escape or when the student turns elsewhere.

import { html } from "../live/dom.js";

const MARGIN = 8;

export function fold(summary, panel, attributes) {
  const details = html("details", { "data-fold": true, ...attributes }, summary, panel);
  details.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !details.open) return;
    event.preventDefault();
    details.open = false;
    summary.focus();
  });
  details.addEventListener("toggle", () => keepOnScreen(details));
  return details;
}

export function keepOnScreen(details) {
  if (!details.open) return;
  const panel = details.lastElementChild;
  panel.style.translate = "";
  const beyond = panel.getBoundingClientRect().right + MARGIN - document.body.clientWidth;
  if (beyond > 0) panel.style.translate = `${-beyond}px`;
}

const openAwayFrom = (target) =>
  [...document.querySelectorAll("[data-fold][open]")].filter((one) => !one.contains(target));

function close(event) {
  const open = openAwayFrom(event.target);
  for (const details of open) details.open = false;
  // A tap that closes a panel must not also add a point to the board.
  if (open.length && event.target.closest(".plot")) event.stopPropagation();
}

addEventListener("pointerdown", close, true);
addEventListener("keyup", (event) => event.key === "Tab" && close(event));
