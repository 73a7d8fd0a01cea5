import json
from xml.etree import ElementTree

import numpy as np
import pytest

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import NUMBERED
from clusterlab.exercises.figures import Plot
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.page.scene import Desk
from clusterlab.exercises.paper.sketch import sketch
from clusterlab.exercises.work import Work
from clusterlab.live.message import File
from tests.visiting import Visitor

HOMEWORK = "set=1,7&as=homework&code=ab12&x=1"


class Student(Visitor):
    def __init__(self, query, name=None):
        super().__init__("exercises", query)
        if name:
            self.send("give_name", name=name)

    send = Visitor.ask

    @property
    def work(self):
        return self.session.kept(Desk).work

    @property
    def question(self):
        return self.scene["sheet"]["question"]

    @property
    def about(self):
        return {"exercise": self.scene["place"], "question": self.question["key"]}

    @property
    def step(self):
        return steps_of(self.work, self.scene["place"])[self.scene["sheet"]["index"]]

    def answer(self, entries=None):
        question, about = self.step.question, self.about
        self.send("enter", **about, entries=entries or question.form.write(question.solution))
        self.send("check", **about)

    def go_on(self):
        self.send("go_to", place=self.scene["place"], step=self.scene["sheet"]["index"] + 1)


@pytest.mark.parametrize("key", NUMBERED)
def test_practice_sends_no_answer_before_it_is_earned(key):
    student = Student(f"variant={key}-11")
    while student.question:
        working, index = student.step.question.working(), student.scene["sheet"]["index"]
        student.go_on()
        assert student.scene["sheet"]["index"] == index
        assert len(student.scene["sheet"]["lines"]) == index + 1
        sent = json.dumps(student.scene, ensure_ascii=False)
        assert not any(line in sent for line in working)
        assert student.question["entries"] == student.step.question.form.blank
        student.answer()
        assert (student.question["tone"], student.question["working"]) == ("right", working)
        student.go_on()
    assert student.scene["done"] == f"1 of {len(NUMBERED)} done"


def test_a_wrong_answer_gets_its_hint_and_then_the_solution_on_request():
    student = Student("variant=7-11")
    student.answer(["seven"])
    assert student.question["verdict"] == "“seven” is not a number."
    student.answer(["99"])
    assert (student.question["tone"], student.question["working"]) == ("wrong", [])
    student.send("show_solution", **student.about)
    assert student.question["working"]
    student.answer()  # copying the solution earns nothing
    assert not student.step.right


def test_homework_gives_no_verdict_and_no_solution():
    student = Student(HOMEWORK, "A 17")
    student.send("go_to", place="7")
    student.send("show_solution", **student.about)
    student.send("new_variant", exercise="7")
    assert student.work.sheets == {}
    student.answer(["99"])
    assert student.scene["sheet"]["index"] == 1
    student.send("go_to", place="7", step=0)
    assert [student.question[name] for name in ("tone", "verdict", "working")] == ["", "", []]
    assert student.scene["sheet"]["lines"][0]["state"] == "saved"


def test_a_name_picks_the_variant_whatever_its_case_and_spaces():
    def code(name, query=HOMEWORK):
        return Student(query, name).work.code_of("1")

    spellings = ["Zoë Strauß", " zoë  STRAUSS ", "Zoe\u0308\u00a0Strauß\u200b", "ZOËSTRAUSS"]
    assert {code(name) for name in spellings} == {"1-377560"}
    assert code("Zoë Strauß", HOMEWORK.replace("ab12", "ab13")) != code("Zoë Strauß") != code("Zoë")
    assert Student(HOMEWORK, " \u200b").scene["sheet"] is None


def test_homework_hides_its_code_and_shares_no_numbers_with_practice():
    homework, practice = (Student(q, "A1") for q in (HOMEWORK, HOMEWORK.replace("as=", "was=")))
    code = homework.work.code_of("1")
    assert code != practice.scene["sheet"]["code"]
    assert code[2:] not in json.dumps(homework.scene)


def test_an_early_stop_is_final_and_costs_one_mark():
    student = Student(HOMEWORK, "A1")
    for _ in range(3):
        student.answer()
    about = student.about
    student.send("tap", **about, target="2", group=1)
    assert len(student.scene["sheet"]["lines"]) == 4  # nothing yet tells whether the run goes on
    student.send("check", **about)
    assert student.question["prompt"].startswith("You said stop.")
    student.send("tap", **about, target="1", group=1)
    while student.question:
        student.answer()
    assert [step.right for step in steps_of(student.work, "1")].count(False) == 1


def test_changing_a_hub_clears_the_moves_that_no_longer_make_sense():
    student = Student(HOMEWORK, "A1")
    student.answer()
    student.answer()
    first, moves = steps_of(student.work, "1")[:2]
    stayed = next(
        p for p, k in enumerate(moves.value) if k == 1 and p not in first.question.form.taken
    )
    student.send("go_to", place="1", step=0)
    student.answer([str(stayed + 1)])
    assert (student.question["verdict"], student.question["entries"].count("2")) == ("", 1)


def test_the_point_to_standardize_is_not_drawn():
    student = Student("variant=4-11")
    for _ in range(3):
        student.answer()
        student.go_on()
    assert student.scene["figure"].count("data-point") == 5


def test_a_class_list_deals_the_first_hubs_in_turn():
    board = [(k, k * k % 7) for k in range(8)]
    names = [f"S{number}" for number in range(8)]
    dealt = Assignment(exercises=["hubs"], code="a", board=board, start="each").with_class(names)
    linked = Assignment.read(dealt.query)
    assert [linked.first_hub(name.lower()) for name in names] == list(range(8))


def test_exercises_3_and_4_keep_the_same_points_unless_that_would_lose_work():
    student = Student("variant=3-5")
    student.answer()
    assert student.work.code_of("4") == "4-5"
    student.send("open_variant", code=" 4 – 6")
    assert [student.work.code_of(key) for key in "34"] == ["3-5", "4-6"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("set=1,7&as=homework&code=ab", "cut short"),
        ("set=1&x=3", "newer"),
        ("set=99&x=1", "does not have"),
        ("set=hubs&board=1,1_2,2&x=1", "from 3 to 12"),
        ("set=hubs&board=1,1_2,2_3,nan&x=1", "damaged"),
        ("variant=12-3", "such as 3-48213"),
    ],
)
def test_a_bad_link_names_its_fault(query, cause):
    (notice,) = Student(query).notices
    assert cause in notice


def test_damaged_stored_work_is_refused_and_nothing_is_lost():
    student = Student("variant=7-11")
    student.answer()
    before = student.work
    student.send("resume_work", stored='{"version": 2}')
    assert "damaged" in student.scene["advice"]
    assert student.work == before == Work.model_validate_json(student.scene["to_store"])


@pytest.mark.parametrize(
    "points", [[(1, 1)], [(1, 1), (1, 1)], [(0, 0), (0.002, 0)], [(-5e8, 3), (9e8, 4), (7, -1)]]
)
def test_a_sketch_holds_all_its_points(points):
    root = ElementTree.fromstring(sketch(Plot(np.array(points, dtype=float))))
    *_, width, height = map(float, root.get("viewBox").split())
    drawn = [(float(e.get("cx")), float(e.get("cy"))) for e in root if e.get("data-point")]
    assert len(drawn) == len(points)
    assert all(0 < x < width and 0 < y < height for x, y in drawn)


def test_a_student_carries_on_from_their_hand_in_on_another_device():
    student = Student(HOMEWORK, "A1")
    student.answer()
    file = student.send("download_work")
    elsewhere = Student("")
    elsewhere.send("open_hand_in", files=[File("notes.txt", b"words")])
    assert "“notes.txt” is not a whole hand-in" in elsewhere.scene["advice"]
    elsewhere.send("open_hand_in", files=[file])
    assert elsewhere.work.id != student.work.id
    assert elsewhere.work.but(id=student.work.id) == student.work
    assert elsewhere.frame["query"] == HOMEWORK


def test_a_variants_address_stays_before_its_first_answer():
    assert Student("variant=7-645637").frame["query"] == "variant=7-645637"


@pytest.mark.parametrize(("variant", "clusters"), [("9-1", 2), ("6-1", None)])
def test_k_means_offers_a_cluster_for_each_centre_and_a_cut_gives_no_number_away(variant, clusters):
    question = Student(f"variant={variant}").question
    assert question["clusters"] == clusters
    assert ("stands alone" in question["how"]) == (clusters is None)
