"""A code gives the same problem on every machine and in every release.

Links, worksheets and hand-ins depend on that. If a test here fails, mend the generator, not the
test. The wording is free to change.
"""

import hashlib
import re

import pytest

from clusterlab.exercises.catalogue import read_code, variant
from clusterlab.exercises.figures import Branches
from clusterlab.exercises.marking import follow

WRITTEN_OUT = {
    "1-48213": [
        "5 8 3 10 5 2 6",
        "1 8 5 6 2 3 2",
        "from 3",
        "hub 2: 4",
        "move 2: 1 2 1 2 1 1 1",
        "R 2: 3.54",
        "test 2: 1",
        "hub 3: 1",
        "move 3: 3 2 1 2 3 1 3",
        "R 3: 3.10",
        "test 3: 2",
    ],
    "2-7": [
        "3 10 1 4 8",
        "4 1 3 1 2",
        "run 1 | 3: 1 2 1 1 2",
        "run 2 | 4: 1 2 1 3 2",
        "compare: 1",
        "build: (1, 1) (2, 2) (5, 1) (8, 2) (10, 1)",
    ],
    "3-999999999": [
        "1 10 9 3 6 7",
        "200,000 200,000 200,000 200,000 900,000 1,000,000",
        "from 2",
        "clusters | 2: 1 1 1 1 2 2",
        "attribute: 2",
    ],
    "4-48213": [
        "5 2 1 7 10 9",
        "200,000 1,000,000 900,000 100,000 900,000 800,000",
        "from 3",
        "means: 5.67 650,000",
        "deviations: 3.35 359,397.64",
        "scores | 3: −1.39 0.70",
        "−0.2 −1.09 ? 0.4 1.29 1",
        "−1.25 0.97 ? −1.53 0.7 0.42",
        "clusters | 3: 1 2 2 1 3 3",
        "−0.2 −1.09 ? 0.4 1.29 1",
        "−1.25 0.97 ? −1.53 0.7 0.42",
        "compare: 3",
    ],
    "5-0": [
        "15 10 13 6",
        "16 7 14",
        "16 5",
        "15",
        "merge 1: 3 5",
        "height 1: 5",
        "merge 2: 2 4",
        "height 2: 7",
        "merge 3: 1 {3,5}",
        "height 3: 8",
        "height 4: 14.83",
    ],
    "6-31": [
        "6+7 at 1, 2+8 at 2, 4+9 at 3, 5+1 at 7, 10+12 at 8, 3+13 at 10, 11+14 at 11",
        "between | 7.5: 1 2 3 4 1 4 4 2",
        "exactly | 7: 1 2 3 4 5 4 4 2",
        "at most | 3: 1 1 2 3 1 3 3 1",
    ],
    "7-2027": [
        "5+3 at 3, 6+2 at 5, 8+1 at 6, 4+9 at 9, 10+7 at 10",
        "mean: 7",
        "deviation: 3.16",
        "coefficient: 0.95",
    ],
    "8-48213": [
        "0 0 0.71 0.71 0.71 1.06 0.71",
        "0 0 0.71 1 0.71 1.43 1.13",
        "6+1 at 4, 2+5 at 5, 4+9 at 6, 3+11 at 8, 10+7 at 10, 13+12 at 13, 8+14 at 15",
        "clusters | 0.8: 1 2 1 1 2 1 2 3",
        "target | {1,4,6} | {2,5,7} | {3} | {8}: 3 0.85",
    ],
    "9-48213": [
        "4 9 4 4 7 9 5",
        "10 6 0 3 6 1 10",
        "4 9 4 4 7 9 5 4 9",
        "10 6 0 3 6 1 10 6 3",
        "assign 1: 1 2 2 1 1 2 1",
        "4 9 4 4 7 9 5 4 9",
        "10 6 0 3 6 1 10 6 3",
        "move 1: 5 7.25 7.33 2.33",
        "4 9 4 4 7 9 5 5 7.33",
        "10 6 0 3 6 1 10 7.25 2.33",
        "assign 2: 1 2 2 2 1 2 1",
        "4 9 4 4 7 9 5 5 7.33",
        "10 6 0 3 6 1 10 7.25 2.33",
        "move 2: 5.33 8.67 6.5 2.5",
        "4 9 4 4 7 9 5 5.33 6.5",
        "10 6 0 3 6 1 10 8.67 2.5",
        "test: 2",
        "4 9 4 4 7 9 5 5.33 6.5",
        "10 6 0 3 6 1 10 8.67 2.5",
        "squares: 15.3",
    ],
    "10-48213": [
        "6 3 6 3 8 7 7 2 6 3 2",
        "0 6 2 4 2 0 5 4 3 2 3",
        "count | 3: 4",
        "core: 3 4 11",
        "6 3 6 3 8 7 7 2 6 3 2",
        "0 6 2 4 2 0 5 4 3 2 3",
        "noise: 6 7",
        "6 3 6 3 8 7 7 2 6 3 2",
        "0 6 2 4 2 0 5 4 3 2 3",
        "clusters: 1 2 1 2 1 0 0 2 1 2 2",
        "eps | 1: 2.83",
    ],
}
DIGESTS = {
    "1": "5d493110676f5305",
    "2": "526bba748de446b4",
    "3": "5a223a0e990cbff1",
    "4": "26a7840148a36bfb",
    "5": "05e164c656661753",
    "6": "d32c763cf6632cc6",
    "7": "90e3e2f297083690",
    "8": "2dca3bd33a8df0d0",
    "9": "1de4b820fdeb9c8e",
    "10": "13006e3f8220ce46",
}
# What a prompt sets, where neither the figure nor the solution fixes it.
ASKED = re.compile(r"(?:[Pp]oint|height of|at most|cutoff of) (\d+(?:\.\d+)?)|({[\d,]+})")


def facts(key, seed):
    """What is given; then each step's key, what it asks, and its solution."""
    problem = variant(key, seed)
    lines = [" ".join(row[1:]).strip() for row in problem.given.rows] if problem.given else []
    if isinstance(problem.figure, Branches):
        tree = problem.figure.tree
        links = zip(tree.children.tolist(), tree.heights.tolist(), strict=True)
        lines.append(", ".join(f"{a + 1}+{b + 1} at {height:g}" for (a, b), height in links))
    elif problem.figure and problem.figure.hubs:
        lines.append(f"from {problem.figure.hubs[0] + 1}")
    for question in (step.question for step in follow(problem, {})):
        lines += [" ".join(row[1:]) for row in question.given.rows] if question.given else []
        asked = ["".join(found) for found in ASKED.findall(question.prompt)]
        solution = question.form.write(question.solution)
        lines.append(f"{' | '.join([question.key, *asked])}: {' '.join(solution)}")
    return lines


def digest(key):
    text = "\n".join(line for seed in range(200) for line in facts(key, seed))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize("code", WRITTEN_OUT)
def test_variants_written_out(code):
    assert facts(*read_code(code)) == WRITTEN_OUT[code]


@pytest.mark.parametrize("key", DIGESTS)
def test_two_hundred_variants(key):
    assert digest(key) == DIGESTS[key]
