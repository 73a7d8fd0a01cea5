// @ts-nocheck
// Moves the keyboard among the points of a scatter plot, in order of number.

import { announce } from "../../live/announce.js";
import { ARROWS, isTap, Keys } from "../../live/keys.js";
import { numeral } from "../axes.js";

const TYPING_MS = 900; // digits closer together than this make one number

export const AMONG_POINTS = "Arrows, or a number: go to a point";

/** A point in words: its number, name, place in the table's units, and cluster. */
export function aboutPoint({ board, paint, rows }, index, noun = "cluster") {
  const { values, origin } = rows[index];
  const numbers = values.map((value) => numeral(Number(value.toPrecision(7))));
  const place = numbers.join(numbers.some((text) => text.includes(",")) ? "; " : ", ");
  const [name, cluster] = [board.names?.[origin], paint.labels?.[origin]];
  const named = name ? `, ${name.slice(0, 40)}` : "";
  return `Point ${index + 1}${named} (${place})${cluster ? `, ${noun} ${cluster}` : ""}`;
}

export class PointKeys {
  index = 0;
  typed = { digits: "", when: -Infinity };

  /**
   * `onPoint(index)` hears where the keyboard is, or null. `press(event)` sees each key first,
   * and returns true to keep it. `about()` gives the words for where the keyboard is.
   */
  constructor(plot, { reminder, onPoint, onTap, press, about }) {
    Object.assign(this, { plot, onPoint, onTap });
    this.about = about ?? (() => aboutPoint(plot, this.index));
    this.keys = new Keys(plot.svg, {
      reminder,
      press: (event) => press?.(event) || this.press(event),
      onEnter: () => this.goTo(this.index),
      onLeave: () => onPoint(null),
    });
  }

  press(event) {
    const { key, timeStamp: when } = event;
    const count = this.plot.points.length;
    if (!count) return false;
    if (key in ARROWS) this.goTo((this.index + ARROWS[key][0] - ARROWS[key][1] + count) % count);
    else if (key === "Home" || key === "End") this.goTo(key === "Home" ? 0 : count - 1);
    else if (isTap(event)) this.onTap(this.index);
    else if (/^\d$/.test(key)) {
      const longer = when - this.typed.when < TYPING_MS ? this.typed.digits + key : key;
      this.typed = { digits: Number(longer) <= count ? longer : key, when };
      this.goTo(Number(this.typed.digits) - 1);
    } else return false;
    return true;
  }

  goTo(index) {
    const count = this.plot.points.length;
    this.index = Math.max(Math.min(index, count - 1), 0);
    this.onPoint(count ? this.index : null);
    this.tell();
  }

  /** Call after each draw: the point may have moved, changed its cluster or gone. */
  tell() {
    if (!this.keys.active) return;
    const count = this.plot.points.length;
    if (this.index >= Math.max(count, 1)) this.goTo(count - 1);
    else announce("place", this.about());
  }
}
