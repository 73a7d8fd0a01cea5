"""The Teacher page: its form, its marking, and what goes back to the students."""

import csv
import io
import re
import zipfile
from html import unescape
from pathlib import Path

import pytest
from openpyxl import load_workbook

from clusterlab.course.lessons import LESSONS
from clusterlab.exercises.actions import from_link
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import EXERCISES
from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work
from clusterlab.homework.draft import Draft
from clusterlab.live.message import File
from tests.homework.class_work import HOMEWORK, finished, saved, solved, without_halving
from tests.visiting import Visitor

RUN_SHEET_LINKS = Path(__file__).with_name("run_sheet_links.txt").read_text().split()


def link_of(teacher):
    return teacher.scene["setting"]["link"]["address"].partition("?")[2]


def marking(**works):
    teacher = Visitor("teacher")
    files = [File(f"{name}.html", hand_in.write(work).encode()) for name, work in works.items()]
    teacher.ask("add_hand_ins", files=files)
    return teacher


def marks_of(teacher):
    return teacher.scene["marking"]["marks"]


def review(teacher, *reviews, out_of=2):
    """Of the first exercise's written answers, in the order of the names."""
    marks = marks_of(teacher)
    answers = {one["key"]: r for one, r in zip(marks["written"]["answers"], reviews, strict=False)}
    kept = {"assignment": marks["reviews"], "out_of": out_of, "answers": answers}
    teacher.ask("keep_reviews", reviews=kept)


def feedback_of(teacher):
    with zipfile.ZipFile(io.BytesIO(teacher.ask("download_feedback").content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_link_follows_the_form_and_keeps_its_code():
    teacher = Visitor("teacher")
    code = teacher.scene["draft"]["code"]
    teacher.ask("change_draft", exercises=["1", "5", "merges"], title="Week 3")
    assignment = from_link(link_of(teacher)).assignment
    assert (assignment.exercises, assignment.code) == (("1", "5", "merges"), code)
    assert (assignment.title, len(assignment.board)) == ("Week 3", 8)
    assert teacher.scene["setting"]["time"] == "About 39 minutes in all."


def test_each_exercise_has_a_picture_a_line_and_a_time():
    offers = Visitor("teacher").scene["setting"]["offers"]
    assert [one["key"] for one in offers] == list(EXERCISES)
    assert all(one["picture"].startswith("<svg") and one["asks"] and one["time"] for one in offers)


def test_the_form_says_what_is_lacking():
    teacher = Visitor("hubs", "data=iris").go("teacher")
    teacher.ask("change_draft", exercises=[])
    assert "150 points" in teacher.scene["setting"]["unsuited"]
    assert "at least one exercise" in teacher.scene["setting"]["why_not"]


def test_a_draft_of_format_1_keeps_its_link_until_a_new_assignment():
    teacher = Visitor("teacher")
    kept = {"exercises": ["3"], "code": "ab12", "class_list": "A", "task": "Mark", "lesson": 1}
    teacher.ask("resume_draft", kept=kept)
    assert link_of(teacher) == "set=3&as=homework&code=ab12&x=1"
    teacher.ask("new_assignment")
    assert link_of(teacher).endswith("x=2")
    assert teacher.scene["students"]["names"] == ["A"]


def test_picked_columns_outlast_an_edit_but_not_another_list():
    draft = Draft(class_list="Lee\tAna").edited(name_columns=[1, 0])
    assert draft.edited(class_list="Lee\tAna\nWu\tBo").students.names == ["Ana Lee", "Bo Wu"]
    assert draft.edited(class_list="Cy\tNg").students.names == ["Cy Ng"]


def test_the_teacher_sees_which_file_counts_and_why_an_odd_answer_is_right():
    first = Work(link=HOMEWORK.query, name="O’Brien")
    slips = {"R 2": ["20"], "test 2": ["2"]}
    first = finished(first, "1", lambda step: slips.get(step.question.key))
    teacher = marking(b=saved(first, "1", "R 2"), c=first)
    teacher.ask("change_draft", class_list="Name,Email\nO'Brien,o@example.org\nZoë,z@example.org")
    marks = marks_of(teacher)
    assert [(row["file"], row["one_of_several"]) for row in marks["rows"]] == [("b.html", True)]
    assert marks["missing"] == "Not handed in: Zoë."
    assert marks["answers"][0]["steps"][3]["remark"].startswith("Right when it was given")
    assert "hub 2" in marks["answers"][0]["written"]["figure"]

    teacher.ask("count_hand_in", place=1)
    again = Visitor("teacher")
    again.ask("resume_hand_ins", stored=teacher.scene["marking"]["copy"])
    assert marks_of(again)["rows"] == marks_of(teacher)["rows"]
    assert marks_of(again)["rows"][0]["file"] == "c.html"


def test_a_written_answer_counts_once_it_is_scored():
    short = Assignment(exercises=("1",), homework=True, code="abc123")
    teacher = marking(a=solved("Ana", short), b=solved("Bo", short))
    steps = int(marks_of(teacher)["rows"][0]["marks"][0].partition("/")[0])
    others = marks_of(teacher)["rows"][1]
    review(teacher, {"score": 1, "comment": "=Why?"}, out_of=3)
    ana, bo = marks_of(teacher)["rows"]
    assert (ana["marks"], bo) == ([f"{steps + 1}/{steps + 3}", f"{steps}/{steps} +1"], others)
    assert "1 written answer not scored yet" in marks_of(teacher)["notes"][0]

    text = teacher.ask("download_marks", ending="csv").content.decode("utf-8-sig")
    row = next(csv.DictReader(io.StringIO(text)))
    assert (row["Total"], row["1. Hubs by hand: comment"]) == (str(steps + 1), "'=Why?")
    book = load_workbook(io.BytesIO(teacher.ask("download_marks", ending="xlsx").content))
    scores = [row[-2] for row in book.active.values]
    assert scores == [
        "1. Hubs by hand: written, out of 3",
        1,
        None,
    ]

    review(teacher, {"score": 3}, out_of=2)
    assert marks_of(teacher)["rows"][0]["percent"] == 100


def test_writing_nothing_does_not_beat_a_poor_answer():
    short = Assignment(exercises=("1",), homework=True, code="abc123")
    teacher = marking(a=solved("Ana", short), b=Work(link=short.query, name="Bo"))
    assert marks_of(teacher)["rows"][1]["marks"] == ["0/8", "0/8"]
    review(teacher, {"score": 1})
    assert marks_of(teacher)["rows"][1]["marks"] == ["0/10", "0/8 +0"]
    assert marks_of(teacher)["notes"] == []


def test_a_batch_for_another_assignment_comes_on_show_and_a_stray_file_does_not():
    teacher = marking(a=solved("Ana"), b=solved("Bo"))
    for code, names, on_show in (("ab", "C", HOMEWORK.code), ("cd", "DE", "cd")):
        link = Assignment(exercises=("1",), homework=True, code=code).query
        files = [File(n, hand_in.write(Work(link=link, name=n)).encode()) for n in names]
        teacher.ask("add_hand_ins", files=files)
        assert f"code={on_show}" in marks_of(teacher)["assignment"]


def test_each_student_gets_their_own_working_comment_and_practice():
    slipped = without_halving(solved("Ana"))
    teacher = marking(a=slipped, b=solved("Bo"), c=solved("Bo+"))
    review(teacher, {"score": 2, "comment": "<b>Halve</b> it."})
    pages = feedback_of(teacher)
    assert list(pages) == ["Ana_feedback.html", "Bo_feedback.html", "Bo_feedback-3.html"]
    ana, bo, _ = pages.values()
    assert "&lt;b&gt;Halve&lt;/b&gt; it." in ana
    assert "R is half of it." in ana
    assert 'class="working"' in ana
    assert not re.search(r'Ana\b|Halve|class="working"|<a ', bo)
    (query,) = re.findall(r'href="http://localhost:8501/exercises\?([^"]+)', ana)
    practice = from_link(query)
    assert (practice.place, practice.assignment.homework) == ("1", False)
    assert practice.seed_of("1") != slipped.seed_of("1")


def test_practice_on_the_teachers_points_starts_from_the_students_own_hub():
    board = ((0, 0), (1, 0), (5, 5), (9, 1))
    own = Assignment(exercises=("hubs",), homework=True, code="a", board=board, start="each")
    (page,) = feedback_of(marking(a=Work(link=own.query, name="Ana"))).values()
    practice = from_link(unescape(re.search(r'href="[^?]+\?([^"]+)', page)[1])).assignment
    assert (practice.board, practice.first_hub("")) == (own.board, own.first_hub("Ana"))


def test_every_lesson_is_listed_with_a_plan_to_print():
    teacher = Visitor("teacher")
    rows = [row for part in teacher.scene["lessons"]["parts"].values() for row in part]
    assert [row["name"] for row in rows] == list(LESSONS)
    plan = teacher.ask("download_plan", lesson="hubs").content.decode()
    assert LESSONS["hubs"].steps[0].headline in unescape(plan)


@pytest.mark.parametrize("address", RUN_SHEET_LINKS)
def test_the_links_of_the_old_run_sheets_still_open(address):
    page, _, query = address[1:].partition("?")
    visitor = Visitor(page or "start", query)
    assert visitor.notices == []
    if page == "exercises":
        assert visitor.scene["link"] == query
    else:
        assert f"data={visitor.workspace.data.source}" in query
