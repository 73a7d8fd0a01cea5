// The room's answers on the projector: bars, rings on the points, a line of numbers, and a wall.

import { Stage } from "../../course/stage.js";
import { box, say } from "../../homework/page/elements.js";
import { send } from "../../live/channel.js";
import { boxOf, html, redraw, set, watchSize } from "../../live/dom.js";

/** @param {{ text: string, count?: number, right?: boolean, names?: string }[]} lines */
export function drawBars(list, lines, total) {
  redraw(list, "li", lines, ({ right }) => ({ "data-right": right }));
  lines.forEach(({ text, count, names }, index) => {
    const line = list.children[index];
    if (!line.firstChild) line.append(html("span"), html("b"), html("i"), html("small"));
    const [words, number, bar, who] = line.children;
    set(words, { text });
    set(number, { text: count ?? "" });
    set(bar, { style: `width: ${(100 * (count ?? 0)) / (total || 1)}%` });
    say(who, names);
  });
}

/** A ring on each point that was tapped, larger for more votes. */
export class Rings {
  element = html("div", { class: "vote-rings", "aria-hidden": "true" });
  /** @type {Votes[]} */
  votes = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.element.append(this.element);
    watchSize(stage.box, () => this.draw(this.votes));
  }

  /** The points may be gliding to new places, so the rings follow them for a moment. */
  draw(votes) {
    this.votes = votes;
    const until = performance.now() + 800;
    const follow = () => {
      this.place();
      if (votes.length && performance.now() < until) this.frame = requestAnimationFrame(follow);
    };
    cancelAnimationFrame(this.frame);
    follow();
  }

  place() {
    const [left, top] = boxOf(this.stage.element);
    const most = this.votes[0]?.count;
    const rings = (most ? this.stage.places() : []).flatMap(({ point, x, y }) => {
      const vote = this.votes.find(({ answer }) => answer === String(point));
      if (!vote) return [];
      const size = `--share: ${Math.sqrt(vote.count / most)}`;
      const style = `left: ${x - left}px; top: ${y - top}px; ${size}`;
      return [{ style, "data-count": vote.count, "data-right": vote.right }];
    });
    redraw(this.element, "i", rings);
  }
}

/** @param {Votes[]} votes */
export function drawNumberLine(line, votes) {
  set(line, { hidden: !votes.length });
  redraw(line, "i", votes, ({ place, count, right, labelled, answer }) => ({
    style: `left: ${100 * place}%; --share: ${count / votes[0].count}`,
    "data-count": labelled ? count : null,
    "data-answer": labelled ? answer : null,
    "data-right": right,
    title: `${answer}: ${count}`,
  }));
}

/** One board for each outcome, and under it a button for each student who ended there. */
export class Wall {
  element = box("wall");
  tiles = [];

  /** @param {classroom.tally.Outcome[]} outcomes */
  draw(outcomes) {
    for (const { stage, element } of this.tiles.splice(outcomes.length)) {
      stage.stop();
      element.remove();
    }
    outcomes.forEach(({ caption, board, students }, index) => {
      this.tiles[index] ??= this.tile();
      const tile = this.tiles[index];
      set(tile.caption, { text: caption });
      redraw(tile.students, "button", students, ([seat, name], at) => ({
        type: "button",
        value: seat,
        text: name,
        "aria-label": `Bring up ${name || `board ${at + 1}`}`,
      }));
      set(tile.stage.element, { hidden: !board });
      if (board) tile.stage.draw(board);
      else tile.stage.stop();
    });
    set(this.element, { style: `--boards: ${outcomes.filter(({ board }) => board).length}` });
  }

  tile() {
    const stage = new Stage();
    stage.element.inert = true;
    const onclick = ({ target }) => target.value && send("bring_up", { seat: target.value });
    const [caption, students] = [html("b"), html("div", { class: "students", onclick })];
    const element = box("tile", stage.element, box("lab", caption, students));
    this.element.append(element);
    return { stage, caption, students, element };
  }
}
