import weakref
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from clusterlab.live.scene import Part
from clusterlab.runs import caching
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from tests.samples import own, random_table
from tests.visiting import opened


def test_a_class_that_asks_at_once_shares_one_computation():
    calls, release = [], Event()

    @caching.remembered(bytes_a_point=1)
    def slow(space):
        calls.append(release.wait(10))
        return object()

    space = Space.of(opened("tree", "data=iris"))
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(slow, [space] * 8)
        release.set()
        assert len(set(results)) == len(calls) == 1


def test_small_results_push_out_only_each_other():
    @caching.remembered(bytes_a_point=80_000)
    def result(space, turn):
        return object()

    small, large = (Space.of(opened("tree", f"data=blobs&size={size}")) for size in (150, 600))
    first, kept = result(small, 0), result(large, 0)
    for turn in range(1, 50):
        result(small, turn)
    assert result(small, 0) is not first
    assert result(large, 0) is kept


def test_a_part_is_charged_its_own_size_so_a_hall_of_small_ones_fits():
    @caching.remembered()
    def result(space, turn):
        return Part("x" * 5_000)

    space = Space.of(opened("tree", "data=blobs"))
    first = result(space, 0)
    for turn in range(1, 10_000):
        result(space, turn)
    assert result(space, 0) is first


def test_the_largest_table_has_room_for_all_of_compares_results():
    @caching.remembered(bytes_a_point=200)
    def result(space, turn):
        return object()

    workspace = own(random_table(5_000, 200))
    space = Space.of(workspace)
    made = [result(space, turn) for turn in range(50)]
    assert [result(space, turn) for turn in range(50)] == made


def test_a_result_is_kept_for_as_long_as_its_table():
    workspace = opened("tree", "points=1,7_2,9_5,1.25")
    run = weakref.ref(Cut.of(workspace).run)
    caching.sweep()
    assert run() is Cut.of(workspace).run
    del workspace
    caching.sweep()
    assert run() is None


def test_the_results_for_a_large_table_share_its_numbers():
    workspace = opened("tree", "points=" + "_".join(f"{n},{n % 7}" for n in range(3000)))
    assert Space.of(workspace) is Space.of(workspace.but(method="ward"))
