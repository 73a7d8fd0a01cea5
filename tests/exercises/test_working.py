"""Worked solutions come out the same on a calculator, and hints keep the answer back."""

import math
import re

import pytest

from clusterlab.exercises.catalogue import variant
from clusterlab.exercises.marking import follow
from clusterlab.exercises.problems import merging, run_hubs
from clusterlab.runs.mistakes import Mistake
from tests.exercises.boards import KINDS, boards

NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?"
SUM = re.compile(rf"(?:^|[:=≈] )([√(\d−][√()\d.,²+−÷ ]*[²+÷][√()\d.,²+−÷ ]*) ([=≈]) ({NUMBER})")
KEYS = str.maketrans({"√": "sqrt", "²": "**2", "−": "-", "÷": "/", ",": ""})


def check(problem):
    """Returns how many sums it checked."""
    count = 0
    for line in (line for step in follow(problem, {}) for line in step.question.working()):
        sums = SUM.findall(re.sub(r" \(the sum of .*?\)", "", line))
        assert sums or not re.search("[√÷]", line), line
        for keys, sign, shown in sums:
            result = eval(keys.translate(KEYS), {"sqrt": math.sqrt})
            # A result without its trailing zeros is exact, so three decimals of it still hold.
            decimals = len(shown.partition(".")[2])
            half = 0.5 * 10 ** -(decimals if sign == "≈" else max(decimals, 3))
            assert abs(result - float(shown.translate(KEYS))) <= half * 1.0001, line
        count += len(sums)
    return count


@pytest.mark.parametrize(("key", "sums"), list(zip("123457", (6, 3, 2, 8, 2, 3), strict=True)))
def test_variants(key, sums):
    assert {check(variant(key, seed)) for seed in range(100)} == {sums}


@pytest.mark.parametrize("kind", KINDS)
def test_boards(kind):
    for points, first in boards(kind, 6):
        assert check(run_hubs.on_points(points, first))
        assert check(merging.on_points(points, "average"))


def test_no_hint_holds_a_number_of_the_problem():
    assert not [m for m in Mistake if re.search(r"\d", m.hint.replace("n − 1", ""))]
