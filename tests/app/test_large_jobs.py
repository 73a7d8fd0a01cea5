import os
from concurrent.futures import ThreadPoolExecutor
from operator import setitem
from threading import Event

import numpy as np
import psutil
import pytest

from clustering import cluster, linkage
from clusterlab import tables
from clusterlab.jobs import worker
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.labs.scaling.scene import scaling_scene
from clusterlab.live.scene import Part
from clusterlab.runs import caching
from clusterlab.runs.tree_run import Cut
from clusterlab.state import actions
from clusterlab.state.space import Space
from tests.app.test_pages import page, table
from tests.app.workspaces import opened, own, part, random_table, session_at


def test_only_a_large_job_leaves_this_process_and_its_refusal_comes_back_whole():
    assert worker.run(os.getpid, large=False) == os.getpid() != worker.run(os.getpid, large=True)
    with pytest.raises(tables.Ambiguous) as here:
        tables.read_table(b'a,b\n"1,200",1\n"3,400",2\n', {})
    with pytest.raises(tables.Ambiguous) as there:
        worker.run(tables.read_table, b'a,b\n"1,200",1\n"3,400",2\n', {}, large=True)
    assert there.value.question == here.value.question


def test_the_worker_builds_the_engines_own_tree():
    table = random_table(2700, 2)
    assert np.array_equal(Cut.of(own(table)).run.Z, linkage(table, "average"))


def test_a_class_that_asks_at_once_shares_one_computation():
    calls, release = [], Event()

    @caching.remembered(bytes_a_point=1)
    def slow(space):
        calls.append(release.wait(10))
        return object()

    space = Space.of(opened("data=iris"))
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(slow, [space] * 8)
        release.set()
        assert len(set(results)) == len(calls) == 1


def test_small_results_push_out_only_each_other():
    @caching.remembered(bytes_a_point=20_000)
    def result(space, turn):
        return object()

    small, large = (Space.of(opened(f"data=blobs&size={size}")) for size in (150, 600))
    first, kept = result(small, 0), result(large, 0)
    for turn in range(1, 50):
        result(small, turn)
    assert result(small, 0) is not first
    assert result(large, 0) is kept


def test_matlabs_fourth_example_is_wards_cut_of_all_its_points():
    session = session_at("")
    session.do(actions.load_data, name="cube")
    points = np.random.RandomState(5489).random_sample((3, 20000)).T
    sizes = np.bincount(cluster(linkage(points, "ward"), maxclust=4))
    comparison, scene = Comparison.of(session.workspace), compare_scene(session)
    assert sorted(np.bincount(comparison.results["ward"].labels)) == sorted(sizes)
    assert (scene["compared"], list(comparison.results)) == ("ward", ["hubs", "single", "ward"])
    cloud = part(scene["cloud"])
    assert np.abs(cloud["places"]).max(axis=1) == pytest.approx(cloud["box"])


def test_scaling_names_the_methods_that_take_so_many_points():
    assert "Single or Ward" in scaling_scene(session_at("data=blobs&size=6000"))["problem"]


def test_a_gesture_asks_for_a_rerun_only_when_a_widget_shows_what_it_changed():
    app = page("tree", "data=iris")
    session = app.session_state.session
    session.do(actions.change, cutoff=2, link=200)
    assert not session.widgets_behind
    session.do(actions.change, depth=99)  # refused, with a notice
    assert session.widgets_behind

    table(app, "tree", "T (clusters)")
    assert not session.widgets_behind
    session.do(actions.change, cutoff=3)
    assert session.widgets_behind

    table(app, "tree", "Points")
    session.do(actions.change, cutoff=2, method="ward")
    assert not session.widgets_behind
    session.do(actions.delete_point, index=0)
    assert session.widgets_behind


@pytest.mark.parametrize(("name", "behind"), [("hubs", False), ("data", True)])
def test_new_data_needs_a_rerun_only_where_widgets_show_it(name, behind):
    session = page(name).session_state.session
    session.do(actions.add_points, points=[[0, 0]])
    session.do(actions.load_data, name="iris")
    assert session.widgets_behind is behind


def test_all_visitors_share_one_worker_and_a_dead_one_is_replaced():
    with ThreadPoolExecutor(3) as visitors:
        [shared] = set(visitors.map(lambda _: worker.run(os.getpid, large=True), range(3)))
    psutil.Process(shared).kill()
    assert worker.run(os.getpid, large=True) not in (shared, os.getpid())


@pytest.mark.parametrize("numbers", [[], [0, 255], [256], [65_535], [65_536], [-1, 3]])
def test_whole_numbers_reach_the_browser_unchanged_in_however_few_bytes(numbers):
    assert part(Part.of(np.array(numbers, dtype=int))) == numbers


def test_a_job_in_the_worker_can_say_how_far_it_has_got():
    with worker.shared_count() as count:
        worker.run(setitem, count, 0, 7, large=True)
        assert count[0] == 7
