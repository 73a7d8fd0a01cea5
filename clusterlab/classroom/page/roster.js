// The teacher's own view: who is where, who is stuck, and the commonest mistake just now.

import { box, say } from "../../homework/page/elements.js";
import { send } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";

const ORDER = ["stuck", "wrong", "working", "done", "here", "away"];

export class Roster {
  mistake = html("p", { class: "commonest" });
  notes = html("p", { class: "hint" });
  list = html("ul", { "aria-label": "Students" });
  element = box("lab roster", this.mistake, this.notes, this.list);
  /** @type {Standing[]} */
  students = [];

  /** @param {Leading} room */
  draw({ own, plan, projector }) {
    set(this.element, { hidden: !own });
    say(this.mistake, own?.mistake);
    say(this.notes, own?.notes);
    // The list holds still under the pointer, or a click could remove the wrong student.
    const before = this.list.matches(":hover, :focus-within") && matchMedia("(hover)").matches;
    const ids = this.students.map(({ id }) => id);
    const rank = ({ id, state }) =>
      before ? ids.indexOf(id) + 1 || ids.length + 1 : ORDER.indexOf(state);
    this.students = [...(own?.students ?? [])].sort((a, b) => rank(a) - rank(b));
    redraw(this.list, "li", this.students, ({ state }) => ({ "data-state": state }));
    this.students.forEach(({ name, at, where, state, mistake }, index) => {
      const line = this.list.children[index];
      if (!line.firstChild) line.append(...this.parts(index));
      const [who, how, remove, about] = line.children;
      const hasBoard = Boolean(projector.step);
      set(who, { text: name, title: hasBoard && "Bring up their board", disabled: !hasBoard });
      set(how, { text: state === "here" ? "" : state });
      set(remove, { "aria-label": `Remove ${name}` });
      const elsewhere = at !== plan.at || projector.kind === "exercises";
      say(about, [elsewhere && where, mistake].filter(Boolean).join(" · "));
    });
  }

  parts(index) {
    const remove = () => {
      const { id, name } = this.students[index];
      if (confirm(`Remove ${name} and their answers?`)) send("remove_student", { seat: id });
    };
    return [
      button("", () => send("bring_up", { seat: this.students[index].id }), { dir: "auto" }),
      html("span"),
      button("×", remove),
      html("small"),
    ];
  }
}
