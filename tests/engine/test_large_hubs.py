import pickle

import numpy as np
import pytest

from benchmarks import shapes
from clustering import hub_cluster, hub_search, hub_steps

FIELDS = ("labels", "distances", "farthest", "moved", "stayed", "beyond", "on_radius")
COUNT = 20_011  # the last box is not full


def tenths(count, columns):
    return shapes.grid(count, columns) / 10 + 100


def one_stray(count, columns):
    return np.vstack([shapes.normal(count - 1, columns), np.full(columns, 1e12)])


def nearly_all_alike(count, columns):
    points = np.zeros((count, columns))
    points[1:51] = shapes.normal(50, columns) * 1e149
    return points


@pytest.fixture
def without_boxes(monkeypatch):
    def run(*arguments, **options):
        with monkeypatch.context() as patch:
            patch.delattr(hub_search, "Boxes")
            patch.setattr(hub_search, "_FEWEST_POINTS", {})
            return list(hub_steps(*arguments, **options))

    return run


def assert_same_step(step, plain):
    assert (step.hubs, step.radius, step.last) == (plain.hubs, plain.radius, plain.last)
    for name in FIELDS:
        assert np.array_equal(getattr(step, name), getattr(plain, name)), name


@pytest.mark.parametrize("columns", [1, 3, 6])
@pytest.mark.parametrize("shape", [*shapes.AWKWARD, tenths, one_stray, nearly_all_alike])
def test_boxes_change_no_step(shape, columns, without_boxes, monkeypatch):
    monkeypatch.setattr(hub_search, "_FEWEST_HUBS", 0)
    monkeypatch.setattr(hub_search, "_FEWEST_POINTS", {columns: 0})
    points = shape(COUNT, columns)
    plain = without_boxes(points, 7, n_hubs=60)
    for step, expected in zip(hub_steps(points, 7, n_hubs=60), plain, strict=True):
        assert_same_step(step, expected)
    assert_same_step(hub_cluster(points, 7, 60), plain[-1])


def test_a_run_by_r_changes_to_boxes_midway_and_follows_choices(without_boxes, monkeypatch):
    built = []
    build = hub_search.Boxes
    monkeypatch.setattr(hub_search, "Boxes", lambda *given: built.append(1) or build(*given))
    points, choices = tenths(COUNT, 2), range(100, 9100, 100)
    steps = list(hub_steps(points, 0, choices))
    assert built == [1]
    for step, expected in zip(steps, without_boxes(points, 0, choices), strict=True):
        assert_same_step(step, expected)


def test_a_step_read_late_or_after_pickling_says_the_same():
    points = tenths(200, 2)
    at_once = [[getattr(step, name).tolist() for name in FIELDS] for step in hub_steps(points)]
    steps = list(hub_steps(points))
    points[:] = 0
    for late in (pickle.loads(pickle.dumps(steps)), steps):
        assert [[getattr(step, name).tolist() for name in FIELDS] for step in late] == at_once
    assert not any(getattr(steps[1], name).flags.writeable for name in (*FIELDS, "to_new_hub"))
