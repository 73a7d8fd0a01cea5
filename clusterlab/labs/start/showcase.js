// Pictures of real things that have been clustered.

import { Mini } from "../../drawing/mini.js";
import { html } from "../../live/dom.js";

/** @param {Example} example */
export function exampleCard({ title, caption, cloud, images }) {
  let picture = html(
    "div",
    { class: "split" },
    ...images.map((src) => html("img", { src, alt: "" })),
  );
  if (cloud) {
    const mini = new Mini();
    mini.draw(cloud, cloud.labels, { stretch: true, tagged: false });
    picture = mini.element;
  }
  return html("figure", {}, picture, html("figcaption", {}, html("b", { text: title }), caption));
}
