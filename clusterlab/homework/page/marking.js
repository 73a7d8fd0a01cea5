// @ts-nocheck
// Marking: the hand-ins, the class's marks and its commonest mistakes.

import { FileBox } from "../../controls/files.js";
import { pending, send } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";
import { answerTables, explanations } from "./answers.js";
import { ClassList } from "./class_list.js";
import { box, fill, heading, hint, labelled, Select, say } from "./parts.js";

const MOST_UNFOLDED = 5;

const lookAt = (subject) => (choice) => send("look_at", { subject, choice });

/** What the teacher has just chosen, or else what the scene shows. */
const lookingAt = (subject, shown) =>
  pending().findLast((one) => one.name === "look_at" && one.arguments.subject === subject)
    ?.arguments.choice ?? shown;

const download = (text, ending, name) =>
  button(text, () => send("download_marks", { ending }), { class: `download ${name}` });

export class Marking {
  files = new FileBox({
    label: "Drop in the class's hand-ins or a zip of them, or click to choose",
    action: "add_hand_ins",
    multiple: true,
  });
  clear = button("", () => send("clear_hand_ins"));
  assignment = new Select(lookAt("assignment"));
  several = labelled(
    "The files answer several assignments. Mark this one",
    this.assignment.element,
  );
  classList = new ClassList("to see who is missing", 3);
  caption = html("summary");
  reasons = html("ul");
  leftOut = html("details", { class: "left-out remark warning" }, this.caption, this.reasons);
  marks = new ClassMarks();
  element = box(
    "stack",
    box(
      "two-columns",
      box(
        "stack",
        this.files.element,
        box(
          "row spread",
          hint("Nothing is stored: download the marks before you refresh."),
          this.clear,
        ),
        this.several,
        this.leftOut,
      ),
      this.classList.element,
    ),
    this.marks.element,
  );

  draw(scene, draft) {
    const { marking } = scene;
    this.files.megabytes = marking.megabytes;
    this.files.draw();
    say(this.clear, marking.clear);
    this.assignment.draw(marking.assignments, lookingAt("assignment", marking.marks?.assignment));
    set(this.several, { hidden: marking.assignments.length < 2 });
    this.classList.draw(scene, draft);
    const count = marking.left_out.length;
    set(this.leftOut, { hidden: !count, open: count <= MOST_UNFOLDED });
    set(this.caption, { text: marking.left_out_caption });
    fill(this.reasons, marking.left_out, (files) => files.map(reasonLine));
    this.marks.draw(marking.marks);
  }
}

function reasonLine({ file, reason, place }) {
  const instead =
    place !== null && button("Count this one", () => send("count_hand_in", { place }));
  return html("li", {}, html("b", {}, html("bdi", { text: file }), ":"), ` ${reason} `, instead);
}

class ClassMarks {
  heading = heading();
  head = html("tr");
  rows = html("tbody");
  missing = html("p", { class: "remark warning" });
  notes = box("stack");
  mistakesCaption = hint();
  mistakes = html("ul", { class: "mistakes" });
  student = new Select(lookAt("student"), { "aria-label": "Student" });
  file = hint();
  answers = html("div", { class: "reading", tabindex: 0 });
  exercise = new Select(lookAt("exercise"), { "aria-label": "Exercise" });
  written = html("div", { class: "reading", tabindex: 0 });
  table = html("table", { class: "ruled" }, html("thead", {}, this.head), this.rows);
  element = box(
    "two-columns results",
    box(
      "stack",
      box(
        "row spread",
        this.heading,
        box("row", download("Mark sheet (Excel)", "xlsx", "primary"), download("CSV", "csv", "")),
      ),
      html(
        "div",
        { class: "marks", tabindex: 0, role: "group", "aria-label": "Marks" },
        this.table,
      ),
      this.missing,
      this.notes,
    ),
    box("stack", heading("Commonest mistakes"), this.mistakesCaption, this.mistakes),
    box("stack", heading("One student's answers"), this.student.element, this.file, this.answers),
    box("stack", heading("Written answers"), this.exercise.element, this.written),
  );

  draw(marks) {
    set(this.element, { hidden: !marks });
    if (!marks) return;
    const { rows, exercises, written } = marks;
    const student = lookingAt("student", marks.student.name);
    say(this.heading, marks.heading);
    fill(this.head, exercises, headings);
    ["name", "percent"].forEach((order, at) => {
      set(this.head.children[at], { "aria-sort": order === marks.order && "ascending" });
    });
    fill(this.rows, rows, () => rows.map(markLine));
    rows.forEach(({ name }, at) => {
      set(this.rows.children[at], { "data-shown": name === student });
    });
    say(this.missing, marks.missing);
    redraw(this.notes, "p", marks.notes, (text) => ({ text, class: "remark" }));
    say(this.mistakesCaption, marks.mistakes_caption);
    fill(this.mistakes, [marks.mistakes, rows.length], () =>
      marks.mistakes.map(([text, count]) => mistakeBar(text, count, rows.length)),
    );
    this.student.draw(
      rows.map(({ name }) => [name, name]),
      student,
    );
    say(this.file, `From ${marks.student.file}`);
    fill(this.answers, marks.answers, answerTables);
    set(this.answers, { "aria-busy": String(student !== marks.student.name) });
    this.exercise.draw(exercises, lookingAt("exercise", written.exercise));
    fill(this.written, written, explanations);
  }
}

function headings(exercises) {
  const sorter = (text, order) =>
    html(
      "th",
      {},
      button(text, () => lookAt("order")(order), { title: "Sort by this" }),
    );
  const each = exercises.map(([text, title]) => html("th", { text, title }));
  return [sorter("Name", "name"), sorter("%", "percent"), html("th", { text: "Total" }), ...each];
}

function markLine({ name, file, one_of_several: several, percent, marks }) {
  return html(
    "tr",
    { onclick: () => lookAt("student")(name) },
    html("td", {}, html("bdi", { text: name }), several && html("small", { text: file })),
    ...[percent, ...marks].map((text) => html("td", { text })),
  );
}

function mistakeBar(text, count, students) {
  const bar = html("i", { style: `width: ${(100 * count) / students}%` });
  return html("li", {}, html("span", { text }), " ", html("b", { text: count }), bar);
}
