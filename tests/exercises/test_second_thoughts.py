"""In homework, changing an earlier answer neither rewrites a later one nor takes its mark."""

import random

import pytest

from clusterlab.exercises import actions as desk
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import EXERCISES
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.typed import Typed
from clusterlab.exercises.work import Work
from tests.exercises.boards import EIGHT
from tests.homework.class_work import finished, saved, step_at

DEE = Work(link="set=1,4,6&as=homework&code=eb7dd2&x=1", name="Dee Fix")


def lost(work, key="1"):
    return [step.question.key for step in steps_of(work, key) if not step.right]


@pytest.mark.parametrize("then", [{}, {5: 3}], ids=["as in the key", "following the slip"])
def test_adding_a_forgotten_point_leaves_the_next_hubs_moves_alone(then):
    def forgetting_point_6(step):
        form = step.question.form
        if form.kind != "hubs":
            return None
        k = len(form.hubs)
        movers = [
            p for p, hub in enumerate(step.question.solution) if hub == k and (p, k) != (5, 2)
        ]
        return form.with_moves(dict.fromkeys(movers, k) | (then if k == 3 else {}))

    work = finished(DEE, "1", forgetting_point_6)
    assert lost(work) == ["move 2"]
    mended = desk.check(desk.tap(work, "1", "move 2", "6", 2), "1", "move 2")
    assert lost(mended) == []
    assert step_at(mended, "1", "move 3").answer == step_at(work, "1", "move 3").answer
    assert step_at(mended, "1", "move 3").value[5] == then.get(5, 2)


def test_mending_r_leaves_a_locked_stop_its_mark():
    slips = {"R 2": ["20"], "test 2": ["2"]}
    work = finished(DEE, "1", lambda step: slips.get(step.question.key))
    assert lost(work) == ["R 2"]
    assert lost(saved(work, "1", "R 2")) == []


def test_a_wrong_stop_is_not_excused_by_mending_r():
    work = finished(DEE, "1", lambda step: {"test 2": ["2"]}.get(step.question.key))
    assert lost(saved(saved(work, "1", "R 2", ["20"]), "1", "R 2")) == ["test 2"]


def test_an_answer_that_is_typed_anew_is_judged_anew():
    slips = {"R 2": ["20"], "test 2": ["2"]}
    work = finished(DEE, "1", lambda step: slips.get(step.question.key))
    assert lost(saved(saved(work, "1", "R 2"), "1", "R 3", ["20"])) == ["R 3"]


def any_entries(dice, step):
    """A slip, or an answer that may follow from an earlier slip."""
    question, form = step.question, step.question.form
    if form.kind == "numbers":
        right = [typed.values[0] for typed in question.solution]
        values = [tuple(Typed((v * by / 100,)) for v in right) for by in range(50, 250)]
    else:
        values = [question.solution, *form.rivals(question.solution)]
    following = [value for value in values if question.judge(value) is None]
    return form.write(dice.choice(following if dice.random() < 0.6 else values))


@pytest.mark.parametrize("key", EXERCISES)
def test_no_change_costs_a_later_answer_its_words_or_its_mark(key):
    dice, kept = random.Random(key), 0
    link = Assignment(exercises=(key,), homework=True, code="a", board=EIGHT, start="each").query
    for student in range(6):
        work = Work(link=link, name=str(student))
        for _ in range(4):
            work = finished(work, key, lambda step: any_entries(dice, step))
            before = steps_of(work, key)
            index = dice.choice([i for i, step in enumerate(before[:-1]) if not step.locked])
            changed = before[index]
            entries = dice.choice([None, any_entries(dice, changed)])
            work = saved(work, key, changed.question.key, entries)
            for step in steps_of(work, key)[index + 1 :]:  # clicking through changes nothing
                work = desk.check(work, key, step.question.key) if step.answered else work
            work = Work.model_validate_json(work.model_dump_json())
            # Another hub or merge may leave nothing that a later choice could refer to.
            new_path = changed.question.form.kind in ("pick", "pair")
            for old, new in zip(
                before[index + 1 :], steps_of(work, key)[index + 1 :], strict=False
            ):
                form = new.question.form
                if new_path and form.kind in ("pick", "pair", "hubs") and not new.answered:
                    continue
                assert new.right or not old.right, (student, changed.question.key, new.question.key)
                if form.kind != "hubs":
                    assert new.answer == old.answer
                elif not new_path:
                    newest = len(form.hubs)
                    assert [k == newest for k in new.value] == [k == newest for k in old.value]
                kept += old.right
    assert kept


def test_only_a_change_of_an_answer_moves_the_time():
    work = saved(DEE, "1", "hub 2")
    assert DEE.changed < work.changed < desk.explain(work, "1", "Because").changed
    assert desk.go_to(saved(work, "1", "hub 2"), "4").changed == work.changed
