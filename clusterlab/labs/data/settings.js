// The settings of the data in use: a generator's recipe, and a random sample.

import { isPending, send } from "../../live/channel.js";
import { html, set } from "../../live/dom.js";
import { drawPicture, emptyPicture } from "./sources.js";

const MOST_SEED = 2 ** 32 - 1;

const labelled = (text, ...inputs) => html("label", {}, html("span", { text }), ...inputs);

function wholeNumber(changed, attributes) {
  const onchange = ({ target }) => target.reportValidity() && changed(target.valueAsNumber);
  return html("input", { type: "number", required: true, min: 0, onchange, ...attributes });
}

/** What is half typed stays, unless the value itself has changed. */
function show(input, value) {
  if (input.dataset.shown !== String(value) || input !== document.activeElement) {
    input.value = value;
  }
  input.dataset.shown = value;
}

export class Generator {
  picture = emptyPicture();
  size = this.slider("Size", { step: 1 }, (place) => ({ size: this.sizes[place] }));
  noise = this.slider("Noise", { max: 3, step: 0.1 }, (noise) => ({ noise }));
  seed = wholeNumber((seed) => send("remake", { changes: { seed } }), { max: MOST_SEED });
  sizeText = html("span", { "aria-hidden": "true" });
  noiseText = html("span", { "aria-hidden": "true" });
  element = html(
    "div",
    { class: "generator" },
    this.picture,
    labelled("Size", this.size, this.sizeText),
    labelled("Noise", this.noise, this.noiseText),
    labelled("Seed", this.seed),
  );

  slider(name, attributes, changesAt) {
    let gesture = null;
    const report = ({ type, target }) => {
      gesture ??= `${name} ${performance.now()}`;
      const changes = changesAt(target.valueAsNumber);
      send("remake", { changes, gesture }, { gesture, live: type === "input" });
      if (type === "change") gesture = null;
    };
    return html("input", { type: "range", oninput: report, onchange: report, ...attributes });
  }

  draw(generator) {
    set(this.element, { hidden: !generator });
    if (!generator) return;
    const { recipe, sizes, picture } = generator;
    drawPicture(picture, this.picture);
    if (!isPending("remake")) {
      this.sizes = sizes;
      set(this.size, { max: sizes.length - 1 }).value = sizes.indexOf(recipe.size);
      this.noise.value = recipe.noise;
      show(this.seed, recipe.seed);
    }
    const size = this.sizes[this.size.valueAsNumber].toLocaleString("en");
    set(this.size, { "aria-valuetext": size });
    set(this.sizeText, { text: size });
    set(this.noiseText, { text: this.noise.valueAsNumber.toFixed(1) });
  }
}

export class Sample {
  rows = wholeNumber((sample) => send("change", { sample }), { min: 2 });
  seed = wholeNumber((seed) => send("change", { sample_seed: seed }), { max: MOST_SEED });
  element = html(
    "div",
    { class: "sample" },
    labelled("Rows in the random sample", this.rows),
    labelled("Seed of the sample", this.seed),
  );

  draw(sample) {
    set(this.element, { hidden: !sample });
    if (!sample || isPending("change")) return;
    show(this.rows, sample.rows);
    show(this.seed, sample.seed);
  }
}
