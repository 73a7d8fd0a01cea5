"""What is accepted, what is marked wrong, and what gets advice."""

import random
from itertools import combinations, product

import numpy as np
import pytest

from clusterlab.exercises.catalogue import NUMBERED, variant
from clusterlab.exercises.forms import renumbered
from clusterlab.exercises.marking import follow
from clusterlab.exercises.problems import merging, run_hubs
from clusterlab.exercises.typed import Typed
from clusterlab.exercises.work import Reply
from clusterlab.runs.mistakes import Mistake
from clusterlab.runs.next_hub import unit_of
from tests.exercises.boards import EIGHT, KINDS, boards

JUNK = [
    *("", " ", "0", "-0", "-1", "1", "2", "3", "99", "9999", "1e400", "1e308", "1e-320", "-9e12"),
    *(
        "9e12",
        "nan",
        "inf",
        "٣",
        "\uff13",
        "²",
        "½",
        "1/0",
        "√",
        "√-1",
        "-/2",
        "1,2,3",
        "1_0",
        "\0",
    ),
    *("9" * 200, "," * 200, "(" * 200, "1/0." + "0" * 190 + "1", "<b>", "{1,2}", "(1, nan)"),
    *("(1,1) (2,2) (1e400,3)", "(1;1) (2,2) (3,3)", "(٣,1) (2,2) (3,3)", "(1,1)" * 40),
]


def marked(problem, **entries):
    """The step that was answered last. An underscore in a key is a space."""
    replies = {key.replace("_", " "): Reply(entries=t.split()) for key, t in entries.items()}
    return next(s for s in follow(problem, replies) if s.question.key == list(replies)[-1])


def on(*places):
    return run_hubs.on_points(np.array(places, dtype=float), 0)


def problems(seeds):
    yield from (variant(key, seed) for key in NUMBERED for seed in seeds)


@pytest.mark.parametrize(
    "text", ["5.657", "5.66", "5.65", "5,66", "5,657", "≈5.66", "4√2", "√128/2", "11,314/2", "५.६६"]
)
def test_ways_to_write_r(text):
    assert marked(on(*EIGHT), R_2=text).right


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        *((text, Mistake.ROUNDED_TOO_FAR) for text in ("5.7", "5.64", "5.675")),
        *((text, Mistake.OTHER) for text in ("6", "-5.66", "-√32", "566")),
        ("11.31", Mistake.NOT_HALVED),
        ("64", Mistake.NO_ROOT),
    ],
)
def test_wrong_values_of_r(text, mistake):
    assert marked(on(*EIGHT), R_2=text).slip.mistake == mistake


@pytest.mark.parametrize(
    ("texts", "value"),
    [
        (["5 5/6", "5⅚", "5 ⅚", " 5  5 / 6", "5+5/6", "5 and 5/6", "5 ⁵/₆", "35/6"], 35 / 6),
        (["-2 1/2", "−2½", "–2.5", "- 2,5", "R = -2.5", "=-2 1/2"], -2.5),
        (["650 000", "650\u202f000", "6 50 000", "1 300 000/2", "650 000.0"], 650_000),
        (["½", "1\u20442", "0.500 000", "0. 5"], 0.5),
    ],
)
def test_a_number_is_read_as_it_was_meant(texts, value):
    assert [Typed.read(text).values[0] for text in texts] == pytest.approx([value] * len(texts))


@pytest.mark.parametrize("text", ["5 83", "3 4", "5 7/6", "1 1/2√2", "2.5 1/2", "2.5½", "√2 2"])
def test_two_numbers_are_never_run_together(text):
    with pytest.raises(ValueError, match="two numbers"):
        Typed.read(text)


def test_ten_digits_are_enough_for_a_huge_r():
    assert marked(on((0, 0), (1, 1), (1e9, 1e9)), R_2="707106781.2").right


def test_a_hundredth_is_no_tie():
    problem = on((0, 0), (1.01, 0), (0, 1.02), (0.2, 0))
    assert [marked(problem, hub_2=point).right for point in "23"] == [False, True]


def test_no_point_moves_to_a_hub_that_is_slightly_farther():
    problem = on((0, 0), (4.999, 0), (10, 0))
    assert [marked(problem, move_2=labels).right for labels in ("1 1 2", "1 2 2")] == [True, False]


def test_exactly_r_is_not_more():
    problem = on((0, 0), (3, 4), (6, 8))
    assert marked(problem, R_2="5", test_2="1").slip.mistake == Mistake.WENT_ON


def test_going_on_by_ones_own_rounding_is_right():
    # Point 2 is √5 ≈ 2.24 away, and so is R; but half of 4.47 may be written 2.23.
    assert marked(on((0, 0), (1, 2), (2, 4)), R_2="2.23", test_2="1").right


def test_decimals_do_not_hang_on_the_last_binary_digit():
    assert unit_of(np.array([(1.3, 0), (2.3, 0)])) == 1


def test_a_deviation_of_zero_does_not_make_zero_right():
    assert not marked(variant("4", 0), means="0 0", deviations="0 0", scores="0 0").right
    assert not marked(variant("7", 0), mean="0", deviation="0", coefficient="0").right


def wrong_entries(question):
    """Every other choice, each point in each other cluster, and each number a little off."""
    form, solution = question.form, question.solution
    if form.kind == "numbers" and question.key != "target":
        for place, by in product(range(len(solution)), (-0.016, 0.016)):
            values = [typed.values[0] for typed in solution]
            unit = 10 if question.key == "squares" else 1  # which is asked for to one decimal
            values[place] += by * (100_000 if values[place] > 1000 else unit)
            yield [f"{value:.6f}" for value in values]
    elif form.kind in ("groups", "hubs"):
        for point, label in product(range(form.count), range(1, max(solution) + 2)):
            labels = [*solution[:point], label, *solution[point + 1 :]]
            if renumbered(labels) != renumbered(solution):
                yield form.write(labels)
    elif form.kind == "several":
        yield from (form.write(solution ^ {point}) for point in range(form.count))
    elif form.kind == "pair":
        pairs = combinations(range(len(form.options)), 2)
        yield from (form.write(pair) for pair in pairs if pair != solution)
    elif form.kind in ("pick", "choice"):
        yield from ([str(n + 1)] for n in range(8) if n != solution)


def test_no_wrong_answer_is_accepted():
    for problem in problems(range(25)):
        for step in follow(problem, {}):
            for entries in wrong_entries(step.question):
                try:
                    value = step.question.form.read(entries)
                except ValueError:
                    continue
                assert step.question.judge(value), (problem, step.question.key, entries)


def test_each_solution_is_right_as_it_is_written():
    cases = list(problems(range(10)))
    for points, first in (board for kind in KINDS for board in boards(kind, 3)):
        cases += [run_hubs.on_points(points, first), merging.on_points(points, "average")]
    for problem in cases:
        key = [step.question for step in follow(problem, {})]
        replies = {q.key: Reply(entries=q.form.write(q.solution)) for q in key}
        assert [step.right for step in follow(problem, replies)] == [True] * len(key)


def test_junk_gets_advice_or_a_verdict():
    dice = random.Random(0)
    for problem in [
        *problems([0]),
        on(*EIGHT),
        merging.on_points(np.array(EIGHT, float), "single"),
    ]:
        questions = [step.question for step in follow(problem, {})]
        for turn in range(3 * len(JUNK)):
            replies = {}
            for question in questions:
                entries = question.form.write(question.solution)
                if turn < len(JUNK):
                    entries = [JUNK[turn]] * len(entries)
                elif dice.random() < 0.7:
                    entries[dice.randrange(len(entries))] = dice.choice(JUNK)
                elif dice.random() < 0.3:
                    entries = dice.choice([entries[1:], [*entries, "1"]])
                replies[question.key] = Reply(entries=entries)
            for step in follow(problem, replies):
                step.figure()
                if step.advice:
                    assert step.advice.endswith("."), step.advice
                elif step.answered:
                    assert step.answer
                    assert step.right or step.slip.hint


@pytest.mark.parametrize("text", ["1e400", "1e308", "nan", "1/0", "1/0." + "0" * 190 + "1", "√"])
def test_no_number(text):
    with pytest.raises(ValueError, match=r"not a number|too large|divides by 0"):
        Typed.read(text)
