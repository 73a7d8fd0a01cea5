"""A class from its first step to its mark sheet."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from clusterlab.classroom import standing
from clusterlab.classroom.plan import Plan
from clusterlab.classroom.rooms import rooms
from clusterlab.classroom.seat import GONE_SECONDS
from clusterlab.course.lesson import Do, Number, Tap, Vote
from clusterlab.course.lessons import LESSONS
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.work import Work
from tests.classroom.people import Student, Teacher, restart_server
from tests.visiting import Visitor


def a_class(*lessons, names=("Ana", "Bo", "Cy"), **more):
    teacher = Teacher(*lessons, **more)
    return teacher, *(Student(teacher, name) for name in names)


def states(teacher):
    return {one["name"]: one["state"] for one in teacher.room["own"]["students"]}


def test_votes_are_counted_then_shown_and_only_then_judged():
    teacher, ana, bo, cy = a_class("hubs")
    right = teacher.turn_to(Vote, ana, bo, cy).play().solution
    wrong = "1" if right != "1" else "2"
    untouched = ana.screen["step"]["lab"]
    for student, answer in ((ana, wrong), (ana, right), (bo, right), (cy, wrong)):
        student.ask("answer_step", text=answer)
    assert (teacher.projector["count"], teacher.projector["votes"]) == ("3 of 3 answered", None)
    assert states(teacher) == {"Ana": "done", "Bo": "done", "Cy": "wrong"}
    assert teacher.room["own"]["mistake"].startswith("1 student: Chose “")

    teacher.ask("click_on", move="next")
    votes = [(one["answer"], one["count"], one["right"]) for one in teacher.projector["votes"]]
    assert votes == [(right, 2, False), (wrong, 1, False)]
    ana.ask("show_step")
    assert (ana.verdict["solution"], ana.verdict["words"]) == ("", cy.verdict["words"])
    assert (ana.screen["step"]["lab"], ana.screen["record"]["played"]) == (untouched, {})

    teacher.ask("click_on", move="next")
    assert [one["right"] for one in teacher.projector["votes"]] == [True, False]
    assert (ana.verdict["tone"], cy.verdict["solution"]) == ("right", right)


def test_a_second_try_changes_no_tally_and_two_wrong_ones_are_stuck():
    teacher, ana = a_class("hubs", names=["Ana"])
    task = teacher.turn_to(Tap, ana)
    right = task.play().solution
    wrong = next(n for n in "123" if int(n) not in task.step.task.right(task.play().set_up))
    teacher.ask("set_free")
    for _ in range(2):
        ana.ask("answer_step", text=wrong)
    assert states(teacher) == {"Ana": "stuck"}
    ana.ask("answer_step", text=right)
    teacher.ask("reveal", shown=1)
    assert [one["answer"] for one in teacher.projector["votes"]] == [wrong]
    assert ana.verdict["done"]


def test_silence_is_stuck_and_a_closed_screen_is_away(monkeypatch):
    teacher, ana = a_class("hubs", names=["Ana"])
    teacher.turn_to(Tap, ana)
    monkeypatch.setattr(standing, "STUCK_SECONDS", -1)
    assert states(teacher) == {"Ana": "stuck"}
    monkeypatch.setattr(standing, "AWAY_SECONDS", -1)
    ana.ask("answer_step", text="1")
    assert (states(teacher), teacher.room["own"]["mistake"]) == ({"Ana": "away"}, "")


def test_the_count_waits_for_nobody_who_has_gone_and_keeps_what_they_answered():
    teacher, ana, bo, cy, dee = a_class("hubs", names=("Ana", "Bo", "Cy", "Dee"))
    teacher.turn_to(Vote, ana, bo, cy, dee)
    ana.ask("answer_step", text="1")
    assert teacher.projector["count"] == "1 of 4 answered"
    ana.ask("leave_class")
    bo.ask("leave_class")
    assert teacher.projector["count"] == "1 of 3 answered"
    assert states(teacher) == {"Ana": "away", "Bo": "away", "Cy": "working", "Dee": "working"}

    rooms.find(teacher.key).seats[cy.screen["record"]["id"]].heard -= GONE_SECONDS + 1
    assert teacher.projector["count"] == "1 of 2 answered"
    cy.ask("answer_step", text="2")  # the laptop wakes
    assert teacher.projector["count"] == "2 of 3 answered"
    teacher.ask("steer", at=0)
    assert teacher.projector["count"] == "2 students"

    restart_server()
    teacher.come_back()
    dee.come_back()
    assert (teacher.projector["count"], len(states(teacher))) == ("1 student", 4)


def test_numbers_lie_on_a_line_that_a_wild_one_does_not_squeeze():
    teacher, *students = a_class("hubs", names="ABCDEF")
    teacher.turn_to(Number, *students)
    for student, text in zip(students, ["4,5", "9/2", "4.5", "9", "1000000", "?"], strict=True):
        student.ask("answer_step", text=text)
    assert students[-1].notices
    teacher.ask("reveal", shown=1)
    line = [(one["answer"], one["count"], one["place"]) for one in teacher.projector["votes"]]
    assert line == [("4.5", 3, 0.15), ("9", 1, 0.85), ("1,000,000", 1, 1)]


def test_an_answer_on_its_way_counts_for_the_step_on_which_it_was_given():
    teacher, ana = a_class("hubs", names=["Ana"])
    task = teacher.turn_to(Tap, ana)
    teacher.turn_to(Number)
    ana.ask("answer_step", text="3")
    ana.ask("follow")
    assert ana.screen["record"]["votes"] == {task.key: "3"}
    assert Student(teacher, "Late").screen["at"] == ana.screen["at"] == teacher.room["plan"]["at"]


def test_students_go_only_where_the_teacher_allows_and_see_nothing_while_paused():
    teacher, ana = a_class("hubs", names=["Ana"])
    ana.ask("follow", to=3)
    assert ana.screen["at"] == 0
    teacher.ask("set_free", span=[4, 2])
    for to, reached in ((0, 2), (3, 3), (99, 4)):
        ana.ask("follow", to=to)
        assert ana.screen["at"] == reached
    teacher.ask("steer", paused=True)
    assert (ana.screen["paused"], ana.screen["step"]) == (True, None)


def test_circled_groups_make_a_wall_and_a_board_comes_up_without_changing():
    teacher, ana, bo, cy = a_class("groups")
    teacher.turn_to("groups 2", ana, bo, cy)
    for student, guess in ((ana, "aaabbccd"), (bo, "aaabbccc"), (cy, "cccaabbb")):
        student.ask("change", guess=guess)
        student.ask("answer_step")
    teacher.ask("present", on=True)
    teacher.ask("reveal", shown=1)
    wall = teacher.projector["wall"]
    assert [len(one["students"]) for one in wall] == [2, 1]
    assert "Ana" not in json.dumps(teacher.projector)
    assert teacher.room["own"] is None

    before = ana.screen["record"]
    teacher.ask("bring_up", seat=wall[1]["students"][0][0])
    shown = teacher.projector["step"]["lab"]
    assert shown["guessed"] == ana.screen["step"]["lab"]["guessed"]
    teacher.ask("click_on", move="next")
    assert teacher.projector["step"]["lab"] != shown
    assert ana.screen["record"] == before
    teacher.ask("steer", names=True)
    assert teacher.projector["spotlight"] == "Ana's board"


def test_the_wall_names_the_first_hubs_and_the_solution_is_the_commonest_board():
    teacher, *students = a_class("first-hub")
    teacher.turn_to("first-hub 3", *students)
    for student, index in zip(students, (2, 4, 0), strict=True):
        student.ask("pick_first_hub", index=index)
        student.ask("change", step="last")
    teacher.ask("reveal", shown=1)
    assert [one["caption"] for one in teacher.projector["wall"]] == [
        "2 students: {1,2,3} {4,5}, from points 1 and 5",
        "1 student: {1,2} {3} {4,5}, from point 3",
    ]
    teacher.ask("reveal", shown=2)
    assert teacher.projector["step"]["verdict"]["words"] == students[1].verdict["words"]


def test_a_class_grows_under_its_code_and_nobody_loses_their_place():
    teacher, ana = a_class(exercises=["7"], names=["Ana"])
    teacher.turn_to("exercises", ana)
    for _ in range(2):
        teacher.ask("add_to_class", lessons=["hubs"], exercises=[], questions=["A", "B"])
    assert teacher.notices == ["The class has some of that already."]
    teacher.ask("add_to_class", lessons=["groups"], exercises=[], questions=[])
    assert teacher.room["parts"] == ["exercises", "hubs", "survey", "groups"]
    restart_server()
    teacher.come_back()
    ana.come_back()
    assert ana.screen["kind"] == "exercises"
    teacher.turn_to("groups 1", ana)
    assert ana.screen["title"] == "What is a cluster? · step 1"


def test_a_wild_answer_lies_at_the_edge_of_the_class_picture():
    teacher, *students = a_class(questions=["Minutes", "Sleep"], names="ABCDE")
    teacher.turn_to("survey", *students)
    for student, minutes in zip(students, ["10", "20", "30", "50", "9999"], strict=True):
        student.ask("give_row", texts=[minutes, "8"])
    teacher.ask("reveal", shown=1)
    square = teacher.projector["survey"]["square"]
    assert sorted(square["places"]) == [[x, 0.5] for x in (0, 0.25, 0.5, 1, 1)]
    assert (square["across"]["low"], square["across"]["high"]) == ("10", "50 or more")


def test_two_students_numbers_are_not_shown_since_each_would_know_the_others():
    teacher, ana, bo = a_class(questions=["A", "B"], names=["Ana", "Bo"])
    teacher.turn_to("survey", ana, bo)
    for student in (ana, bo):
        student.ask("give_row", texts=["1", "2"])
    teacher.ask("reveal", shown=1)
    assert teacher.projector["survey"]["note"] == "The data is shown once 3 students have answered."
    assert teacher.projector["survey"]["square"] is ana.screen["survey"]["square"] is None


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_step_can_be_led_answered_and_shown(lesson):
    teacher, ana = a_class(lesson, names=["Ana"])
    for stop in Plan.model_validate(teacher.room["plan"]).stops:
        if task := teacher.turn_to(stop.key, ana):
            for call in task.step.task.show if isinstance(task.step.task, Do) else ():
                ana.ask(call.action, **call.arguments)
            ana.ask("answer_step", text=task.play().solution or "1")
            teacher.ask("reveal", shown=1)
            assert teacher.projector["count"].startswith("1 of 1"), stop.key
            assert teacher.projector["votes"] or teacher.projector["wall"]
            teacher.ask("reveal", shown=2)
            assert ana.verdict["done"], stop.key


def test_the_class_becomes_a_table_in_which_each_finds_only_their_own_point():
    teacher, ana, bo, cy = a_class(questions=["Sleep", "", "=Miles"])
    teacher.turn_to("survey", ana, bo, cy)
    bo.ask("give_row", texts=["8", "lots"])
    assert bo.notices == ["“lots” is not a number. Type one number for “=Miles”."]
    for student, texts in ((ana, ["7,5", "1"]), (bo, ["8", "20"]), (cy, ["6", "3"])):
        student.ask("give_row", texts=texts)
    bo.ask("open_my_class_data", address="hubs")
    assert (bo.page, bo.screen["survey"]["square"]) == ("class", None)
    assert teacher.projector["survey"]["square"] is None

    teacher.ask("reveal", shown=1)
    survey = bo.screen["survey"]
    yours = survey["square"]["yours"]
    assert survey["note"].startswith(f"You are point {yours + 1}.")
    for address, _ in survey["labs"]:
        bo.go("class").ask("open_my_class_data", address=address)
        assert (bo.page, bo.workspace.data.values[yours].tolist()) == (address, [8, 20])
    assert [name for name in bo.workspace.data.text["Who"] if name] == ["you"]
    teacher.ask("open_data_in", address="tree")
    assert teacher.workspace.data.values.tolist() == bo.workspace.data.values.tolist()
    assert not teacher.workspace.data.text


@pytest.mark.parametrize("hints", [True, False])
def test_exercises_end_in_the_mark_sheet_and_namesakes_keep_a_row_each(hints):
    teacher, *students = a_class(exercises=["7"], hints=hints, names=["Ana", "ana", "Cy"])
    teacher.turn_to("exercises", *students)
    for student, count in zip(students, (9, 1), strict=False):
        for step in steps_of(Work.model_validate(student.screen["record"]["work"]), "7")[:count]:
            question, asked = step.question, {"exercise": "7", "question": step.question.key}
            student.ask("enter", entries=question.form.write(question.solution), **asked)
            student.ask("check", **asked)
        student.ask("start_clean")  # which a room does not allow
    assert teacher.projector["finished"] == [["7. One coefficient", 1]]
    teacher.ask("collect_work")
    kept = teacher.go("class").ask("end_class")
    rows = teacher.scene["marking"]["marks"]["rows"]
    marks = {row["name"]: row["marks"][0] for row in rows}
    assert marks == {"Ana": "3/3", "ana (2)": "1/3", "Cy": "0/3"}
    assert teacher.scene["marking"]["opening"] == "Mark"
    assert students[0].screen["over"] == "The class has ended."
    if hints:
        sheet = load_workbook(BytesIO(kept.content)).active
        assert {row[0] for row in sheet.values} > set(marks)
        return
    another_day = Visitor("teacher")
    another_day.ask("add_hand_ins", files=[kept])
    rows = another_day.scene["marking"]["marks"]["rows"]
    assert {row["name"]: row["marks"][0] for row in rows} == marks
