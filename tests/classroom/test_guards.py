"""What a room keeps through a restart, and what it refuses."""

import gc
import json
import weakref

import pytest

from clusterlab.classroom import door, keys, room, rooms
from clusterlab.classroom.door import Door
from clusterlab.classroom.plan import Contents, Plan
from clusterlab.classroom.rooms import Rooms
from clusterlab.course.lesson import Tap
from tests.classroom.people import Student, Teacher, restart_server
from tests.visiting import Visitor

PLAN = Plan(contents=Contents(lessons=("hubs",)))


def refusal(student):
    return student.scene["entry"]["refusal"]


def test_a_restart_loses_no_answer_whoever_comes_back_first():
    teacher = Teacher("hubs")
    gone, unseen, offline = (Student(teacher, name) for name in ("Gone", "Unseen", "Offline"))
    teacher.turn_to(Tap, gone, unseen, offline)
    gone.ask("answer_step", text="1")
    teacher.ask("steer", locked=True)
    code = teacher.room["code"]
    unseen.ask("answer_step", text="2")  # which the teacher's browser has not heard of
    restart_server()

    offline.come_back()
    offline.ask("answer_step", text="3")
    assert (offline.screen["stamp"], offline.verdict["done"]) == ("", False)
    teacher.come_back()
    unseen.come_back()
    assert offline.screen["stamp"]
    teacher.ask("reveal", shown=1)
    assert [one["answer"] for one in teacher.projector["votes"]] == ["1", "2", "3"]
    assert teacher.room["code"] == code
    assert "locked" in refusal(Student(teacher, "Stranger"))


def test_a_code_always_follows_from_its_secret_in_the_same_way():
    assert keys.key_of("secret") == "2bb80d537b1da3e38bd3"
    assert keys.code_of(keys.key_of("secret")) == "PZD3SK"


def test_a_student_is_sent_no_secret_and_no_classmate_and_cannot_lead():
    teacher = Teacher("hubs")
    ana, bo = Student(teacher, "Ana"), Student(teacher, "Bobby")
    teacher.turn_to(Tap, ana, bo)
    bo.ask("answer_step", text="1")
    teacher.ask("steer", names=True)
    teacher.ask("reveal", shown=1)
    sent, theirs = json.dumps([ana.screen, ana.frame]), bo.screen["record"]
    assert not any(text in sent for text in (teacher.secret, "Bobby", theirs["id"], theirs["seal"]))

    plan = teacher.room["plan"]
    for action, arguments in {"steer": {"at": 5}, "reveal": {"shown": 2}, "end_class": {}}.items():
        ana.ask(action, **arguments)
        assert ana.notices == ["This screen is not leading a class."]
    restart_server()
    ana.ask("hold_room", secret=teacher.key, plan=plan)  # the most that a student knows
    bo.come_back()
    assert (bo.screen["stamp"], ana.scene["teaching"]["room"]["seats"]) == ("", [])
    teacher.come_back()
    assert teacher.room["plan"] == plan


def test_a_place_cannot_be_made_up_and_a_removed_student_stays_out():
    teacher = Teacher("hubs")
    ana, bo = Student(teacher, "Ana"), Student(teacher, "Bo")
    ana.come_back(id=bo.screen["record"]["id"], turn=99)
    assert "not one of this class's" in ana.screen["over"]
    teacher.ask("remove_student", seat=bo.scene["student"]["record"]["id"])
    restart_server()
    teacher.come_back()
    bo.come_back()
    assert "taken you out" in bo.screen["over"]
    assert [one["name"] for one in teacher.room["own"]["students"]] == ["Ana"]


def test_an_altered_record_puts_nothing_foreign_on_the_projector():
    teacher = Teacher("groups")
    ana = Student(teacher, "Ana")
    teacher.turn_to("groups 2", ana)
    played = {"query": "data=iris", "why": "Rude words", "hint": "Rude words"}
    ana.come_back(turn=99, played={"groups 2": played}, votes={"groups 2": "Rude words"})
    teacher.ask("reveal", shown=1)
    (outcome,) = teacher.projector["wall"]
    assert len(outcome["board"]["lab"]["guessed"]) == 8
    assert "Rude" not in json.dumps(teacher.projector)


def test_an_ended_class_does_not_come_back():
    teacher = Teacher("hubs")
    phone, plan = Visitor("class"), teacher.room["plan"]
    teacher.ask("end_class")
    phone.ask("hold_room", secret=teacher.secret, plan=plan)
    assert (phone.scene["teaching"]["ended"], phone.scene["teaching"]["room"]) == (True, None)
    assert "not open" in refusal(Student(teacher, "Ana"))


def test_past_the_limits_a_room_says_so(monkeypatch):
    teacher = Teacher("hubs")
    assert refusal(Student(teacher, " \u200b")) == "Type your name first."
    assert "40 letters" in refusal(Student(teacher, "x" * 41))
    monkeypatch.setattr(room, "MOST_STUDENTS", 1)
    Student(teacher, "Ana")
    assert "holds 1 student" in refusal(Student(teacher, "Bo"))
    monkeypatch.setattr(rooms, "MOST_SEATS", 1)
    assert refusal(Student(Teacher("hubs"), "Cy")) == rooms.FULL


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({}, "Choose something"),
        ({"questions": ["One"]}, "two to six"),
        ({"questions": list("ABCDEFG")}, "at most 6"),
        ({"lessons": ["none"]}, "lessons of this"),
        ({"link": "https://example.org/exercises?set=1"}, "cut short"),
    ],
)
def test_a_class_that_cannot_start_says_why(asked, why):
    visitor = Visitor("class")
    visitor.ask("start_class", **{"lessons": [], "exercises": [], "questions": []} | asked)
    assert why in visitor.notices[0]


def test_an_idle_room_is_freed_and_an_empty_one_gives_way(monkeypatch):
    monkeypatch.setattr(rooms, "MOST_ROOMS", 2)
    now = [0]
    held = Rooms(lambda: now[0])
    for secret in "abc":
        held.hold(secret, PLAN)
        if secret != "b":
            held.find(keys.key_of(secret)).admit("Ana")
    assert held.find(keys.key_of("b")) is None
    with pytest.raises(ValueError, match="all the classes"):
        held.hold("d", PLAN)
    idle = weakref.ref(held.find(keys.key_of("a")))
    now[0] += rooms.IDLE_SECONDS + 1
    held.sweep()
    gc.collect()
    assert idle() is None


def test_guessing_is_slowed_but_a_school_gets_in():
    now = [0.0]
    front = Door(lambda: now[0])
    assert {front.knock("school", missed=n % 5 == 0) for n in range(500)} == {0}
    answered = 0
    for _ in range(6_000):  # ten guesses a second, for ten minutes
        now[0] += 0.1
        answered += front.knock("school", missed=True) is not None
    assert answered <= 600 / door.SECONDS_A_MISS + door.FREE_MISSES + 50
    assert front.knock("home", missed=False) == 0
    now[0] += door.LONGEST_WAIT
    assert front.knock("school", missed=False) == pytest.approx(0, abs=0.5)
