// The real lab inside a step, with only the pieces that the step needs.

import { Fields } from "../controls/fields.js";
import { boxOf, html, set, watchSize, zoomOf } from "../live/dom.js";

const NEAR = 36; // pixels from a point, within which a tap picks it
const views = new Map(); // their classes by module, or null while one is on its way

export class Stage {
  controls = new Fields({ class: "lab lab-controls" });
  box = html("div", { class: "stage-box" });
  element = html("div", { class: "stage" }, this.controls.element, this.box);
  /** @type {((point: number) => void) | null} set it to take the taps on points from the lab */
  onPick = null;
  taken = false; // the last press was such a tap

  constructor() {
    watchSize(this.box, () => this.fit());
    const take = (event) => {
      const point = this.onPick && this.pointNear(event);
      this.taken = Boolean(point);
      if (!point) return;
      event.stopPropagation();
      this.onPick(point);
    };
    this.box.addEventListener("pointerdown", take, true);
    // Or the plot, which has not seen the pointer, would take its new focus for a keyboard's.
    const keepFocus = (event) => this.taken && event.preventDefault();
    this.box.addEventListener("mousedown", keepFocus, true);
  }

  /** Fetch a lab's module. It is drawn when it has come. */
  async fetch(module) {
    if (views.has(module)) return;
    views.set(module, null);
    try {
      views.set(module, (await import(`../${module}`)).default);
    } catch {
      return window.loadAgain();
    }
    if (this.step) this.draw(this.step);
  }

  /** @param {StepScene} step */
  draw(step) {
    this.step = step;
    this.fetch(step.view);
    const View = views.get(step.view);
    if (!View) return;
    if (!(this.view instanceof View)) {
      this.view?.stop();
      this.view = new View();
      set(this.view.element, { "data-focus": true });
      this.box.replaceChildren(this.view.element);
    }
    this.controls.draw(step.controls);
    set(this.controls.element, { hidden: !step.controls.length });
    // Before, so that the lab measures itself as it will be, and after, for the pieces that it adds.
    this.showPieces();
    this.view.draw(Object.assign(step.lab, step.common));
    this.showPieces();
    if (this.fitted !== this.view) this.fit();
  }

  showPieces() {
    for (const piece of this.box.querySelectorAll("[data-piece]")) {
      const wanted = this.step.common.pieces.includes(piece.getAttribute("data-piece"));
      piece.toggleAttribute("data-off", !wanted);
    }
  }

  fit() {
    this.fitted = this.view;
    const height = this.view && this.box.clientHeight / zoomOf(this.view.element);
    this.view?.element.style.setProperty("--screen", `${height}px`, "important");
  }

  /** Each drawn point's number, and its centre in the window. */
  places() {
    return [...this.box.querySelectorAll("[data-point]")].flatMap((element) => {
      const [left, top, width, height] = boxOf(element);
      const point = Number(element.getAttribute("data-point"));
      return width ? [{ point, x: left + width / 2, y: top + height / 2 }] : [];
    });
  }

  pointNear({ clientX, clientY }) {
    const away = ({ x, y }) => Math.hypot(x - clientX, y - clientY);
    const [nearest] = this.places().sort((a, b) => away(a) - away(b));
    return nearest && away(nearest) <= NEAR ? nearest.point : null;
  }

  stop() {
    this.view?.stop();
    this.box.replaceChildren();
    this.view = this.step = null;
  }
}
