// @ts-nocheck
// Marking: the hand-ins, the class's marks and its commonest mistakes.

import { FileBox } from "../../controls/files.js";
import { pending, send } from "../../live/channel.js";
import { button, html, redraw, set } from "../../live/dom.js";
import { answerTables, drawReviews, explanations } from "./answers.js";
import { ClassList } from "./class_list.js";
import { box, labelled, say } from "./elements.js";
import { Buttons, fill, heading, hint, Select } from "./parts.js";
import { isStored, outOf, scoreOutOf } from "./reviews.js";

const MOST_UNFOLDED = 5;
const UNKEPT = "This browser will not store your comments. Download the feedback before you leave.";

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
  kept = hint();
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
        box("row spread", this.kept, this.clear),
        this.several,
        this.leftOut,
      ),
      this.classList.element,
    ),
    this.marks.element,
  );

  draw(scene, draft) {
    if (!this.ready) {
      this.ready = true;
      send("open_marking", {}, { kept: true });
    }
    const { marking } = scene;
    this.files.megabytes = marking.megabytes;
    this.files.draw();
    say(this.kept, isStored ? marking.kept : UNKEPT);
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
  answers = box("reading");
  exercise = new Select(lookAt("exercise"), { "aria-label": "Exercise" });
  outOf = new Select(scoreOutOf, { "aria-label": "Each written answer is scored out of" });
  reflection = html("i");
  written = box("reading written-answers");
  pages = new Buttons("Students", (page) => this.turnTo(page), "row");
  ways = new Buttons("Read", (way) => this.read(way));
  byExercise = box(
    "stack",
    box("row", this.exercise.element, this.outOf.element, this.reflection),
    this.written,
    this.pages.element,
  );
  byStudent = box("stack", box("row", this.student.element, this.file), this.answers);
  way = 0;
  table = html("table", { class: "ruled" }, html("thead", {}, this.head), this.rows);
  element = box(
    "two-columns results",
    box(
      "stack",
      box(
        "row spread",
        this.heading,
        box(
          "row",
          download("Mark sheet (Excel)", "xlsx", "primary"),
          download("CSV", "csv", ""),
          button("Feedback pages", () => send("download_feedback"), {
            class: "download",
            title: "A zip with one page for each student",
          }),
        ),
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
    box("stack across", this.ways.element, this.byExercise, this.byStudent),
  );

  read(way) {
    this.way = way;
    this.ways.draw(["Written answers", "One student's answers"], (index) => index === way);
    set(this.byExercise, { hidden: way !== 0 });
    set(this.byStudent, { hidden: way !== 1 });
  }

  turnTo(page) {
    lookAt("page")(String(page));
    this.ways.element.scrollIntoView();
  }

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
    fill(this.rows, rows, () => rows.map((row) => markLine(row, () => this.read(1))));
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
    fill(this.answers, marks.answers, (all) => answerTables(all, marks.longest_comment));
    set(this.answers, { "aria-busy": String(student !== marks.student.name) });
    this.exercise.draw(exercises, lookingAt("exercise", written.exercise));
    const tops = marks.top_scores.map((top) => [top, `Scored out of ${top}`]);
    this.outOf.draw(tops, outOf());
    say(this.reflection, written.reflection);
    fill(this.written, written.answers, (all) => explanations(all, marks.longest_comment));
    this.pages.draw(written.pages, (page) => page === written.page);
    set(this.pages.element, { hidden: written.pages.length < 2 });
    this.read(this.way);
    drawReviews(this.element);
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

function markLine({ name, file, one_of_several: several, percent, marks }, chosen) {
  const onclick = () => {
    lookAt("student")(name);
    chosen();
  };
  return html(
    "tr",
    { onclick },
    html("td", {}, html("bdi", { text: name }), several && html("small", { text: file })),
    ...[percent, ...marks].map((text) => html("td", { text })),
  );
}

function mistakeBar(text, count, students) {
  const bar = html("i", { style: `width: ${(100 * count) / students}%` });
  return html("li", {}, html("span", { text }), " ", html("b", { text: count }), bar);
}
