import json
from itertools import combinations

import numpy as np
import pytest

from clustering import METHODS, merge_steps
from clusterlab.labs.merges import story
from clusterlab.labs.merges.run import run_of
from clusterlab.labs.merges.story import Merge
from clusterlab.wording import number
from tests.samples import points_query
from tests.visiting import Visitor, opened


def predicted(visitor, action, **arguments):
    visitor.ask(action, **arguments)
    assert opened("merges", visitor.frame["query"]).settings == visitor.workspace.settings
    return visitor.scene["prediction"]


@pytest.mark.parametrize("method", ["centroid", "median", "ward"])
def test_the_centres_that_are_drawn_give_the_engines_height(method):
    run = run_of(opened("merges", f"data=mammal-milk&method={method}"))
    for index, step in enumerate(run.merges):
        merge = Merge(run, index)
        first, second = merge.weights @ run.space.points
        assert np.linalg.norm(first - second) * merge.stretch == pytest.approx(step.height)


@pytest.mark.parametrize(
    ("method", "working"),
    [
        ("single", "From point 3 to point 1: √(1² + 0²) = 1"),
        ("complete", "From point 3 to point 2: √(1² + 1²) ≈ 1.414"),
        ("average", "(1 + 1.414) ÷ 2 ≈ 1.207"),
        ("weighted", "From 3 to 1 and 2: (1 + 1.414) ÷ 2 ≈ 1.207"),
        ("centroid", "The centres (2, 1) and (1, 1.5) are 1.118 apart."),
        ("ward", "are 1.118 apart. √(2 × 1 × 2 ÷ 3) × 1.118 ≈ 1.291"),
    ],
)
def test_each_rule_is_worked_with_numbers(method, working):
    run = run_of(opened("merges", f"points=1,1_1,2_2,1&method={method}"))
    assert story.arithmetic(Merge(run, 1)).endswith(working)


@pytest.mark.parametrize("method", METHODS)
def test_the_lit_entry_is_the_smallest_at_every_step_of_a_table_of_distances(method):
    for done in range(9):
        scene = Visitor("merges", f"data=us-cities&method={method}&merges={done}").scene
        frame = scene["frames"][str(done)]
        rows, (row, column) = frame["table"]["rows"], frame["working"]["places"]
        texts = [cell["text"] for row in rows for cell in row[1:] if cell["text"]]
        least = min(texts, key=lambda text: float(text.replace(",", "")))
        assert rows[row - 1][column - 1]["text"] == least
        assert len({len(text.partition(".")[2]) for text in texts}) == 1


@pytest.mark.parametrize(
    ("query", "kind", "arithmetic"),
    [
        ("entry=1,8", "triangle", "From point 1 to point 8: √(8² + 8²) ≈ 11.314"),
        ("merges=4&method=single&entry=1,2", "triangle", "point 4: √(6² + 0²) = 6"),
        ("merges=4&entry=2,4", "lines", "(8.062 + 8) ÷ 2 ≈ 8.031"),
    ],
)
def test_any_distance_in_the_table_is_worked_out_until_the_next_step(query, kind, arithmetic):
    visitor = Visitor("merges", query)
    entry = visitor.scene["entry"]
    assert entry["marks"][-1]["kind"] == kind
    assert entry["arithmetic"].endswith(arithmetic)
    visitor.ask("step_merges", move="next")
    assert visitor.scene["entry"] is None


@pytest.mark.parametrize("method", METHODS)
def test_the_working_of_every_entry_ends_in_its_value(method):
    run = run_of(opened("merges", f"data=eight-points&method={method}"))
    for index, step in enumerate(run.merges):
        for (row, a), (column, b) in combinations(enumerate(step.nodes), 2):
            merge, value = Merge(run, index, (min(a, b), max(a, b))), step.table[row, column]
            assert story.arithmetic(merge).removesuffix(" apart.").endswith(number(value))
            if method == "average":
                assert np.mean([length for *_, length in merge.pairs]) == pytest.approx(value)


def test_a_tie_between_merges_is_named():
    first = (Visitor("merges", "").scene["frames"])["0"]
    assert "just as close are points 1 and 3; points 4 and 5" in first["ties"][0]
    assert first["tie_matters"]
    assert not Visitor("merges", "merges=1").scene["frames"]["1"]["tie_matters"]


def test_too_many_points_for_hand_work_become_a_sample_on_this_page_only():
    visitor = Visitor("merges", "data=iris")
    visitor.ask("step_merges", move="end")
    board = visitor.scene["board"]
    assert (len(board["x"]["values"]), board["advice"]) == (12, "")
    assert "sample of 12 of 150" in board["note"]
    assert visitor.workspace.settings.sample is None


@pytest.mark.parametrize("seed", range(14))
def test_merges_follow_any_choice_in_a_tie_and_call_only_a_tie_a_tie(seed):
    random, method = np.random.default_rng(seed), METHODS[seed % 7]
    points = np.vstack([random.integers(0, 4, (7, 2)), [4, 4]]) / 10
    visitor, picks = Visitor("merges", f"{points_query(points)}&method={method}&predict=1"), []
    for done in range(len(points) - 1):
        step = merge_steps(points, method, picks)[done]
        picks.append(step.smallest[random.integers(len(step.smallest))])
        places = [step.nodes.index(node) + 1 for node in picks[-1]]
        said = predicted(visitor, "predict_merge", places=places)
        assert said["tone"] == "right"
        assert said["arithmetic"]
        assert ("Tie" in json.dumps(said["notes"])) == (len(step.smallest) > 1)
    for move in ("back", "back", "end"):
        visitor.ask("step_merges", move=move)
    assert run_of(visitor.workspace).Z[:, :2].tolist() == [list(p) for p in picks]


def test_nothing_in_the_scene_shows_the_next_merge():
    visitor = Visitor("merges", "points=0_10_1_30&predict=1")
    scene = visitor.scene
    (frame,) = (scene["frames"]).values()
    assert (scene["tree"])["order"] == [0, 1, 2, 3]
    assert (frame["planned"], frame["sentence"], len(frame["layout"]["nodes"])) == (None, "", 4)
    assert {cell["style"] for row in frame["table"]["rows"] for cell in row} == {"", "choice"}

    assert predicted(visitor, "predict_merge", places=(1, 2))["tone"] == "wrong"
    assert predicted(visitor, "predict_merge", places=(1, 9))["tone"] == "wrong"
    right = predicted(visitor, "predict_merge", places=(1, 3))
    assert right["verdict"] == "Right. Points 1 and 3 merged at height 1."
    assert predicted(visitor, "step_merges", move="next")["tone"] == "shown"
