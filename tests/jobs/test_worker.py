"""A job that is too much for the worker costs only that job."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from operator import setitem

import numpy as np
import psutil
import pytest

from clustering import linkage
from clusterlab import tables
from clusterlab.folders import ROOT
from clusterlab.jobs import queue, worker
from clusterlab.runs.tree_run import Cut
from tests.visiting import opened


def hoard():
    held = b"x" * 400_000_000
    time.sleep(60)
    return len(held)


def test_a_job_that_kills_the_worker_spares_those_who_wait():
    jobs = [(os._exit, 1), (abs, -1), (bytearray, 2**60), (abs, -2)]
    with ThreadPoolExecutor(len(jobs)) as visitors:
        dies, first, greedy, second = (visitors.submit(worker.run, *j, large=True) for j in jobs)
    assert (first.result(), second.result()) == (1, 2)
    with pytest.raises(worker.JobFailed, match="could not finish"):
        dies.result()
    with pytest.raises(worker.JobFailed, match="more memory"):
        greedy.result()


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("MOST_BYTES", 300_000_000, "more memory"), ("_MOST_SECONDS", 0.1, "too long")],
)
def test_a_job_past_a_limit_is_ended(monkeypatch, limit, value, words):
    before = worker.run(os.getpid, large=True)
    with monkeypatch.context() as patch:
        patch.setattr(queue, "own_bytes", int)
        patch.setattr(queue, limit, value)
        with pytest.raises(worker.JobFailed, match=words):
            worker.run(hoard, large=True)
    assert not psutil.pid_exists(before)


def test_a_small_job_without_memory_gets_the_same_words():
    with pytest.raises(worker.JobFailed, match="more memory"):
        worker.run(bytearray, 2**60, large=False)


def test_the_worker_ends_with_a_server_that_is_killed():
    script = (
        "import os, time; from clusterlab.jobs import worker; worker.run(os.getpid, large=True); "
        "worker.run(time.sleep, 50, large=True, meanwhile=lambda: os._exit(9))"
    )
    # This waits for every process that has the pipes open, and so for the worker.
    server = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=40, check=False
    )
    assert server.returncode == 9


def test_only_a_large_job_leaves_this_process_and_its_refusal_comes_back_whole():
    assert worker.run(os.getpid, large=False) == os.getpid() != worker.run(os.getpid, large=True)
    with pytest.raises(tables.Ambiguous) as here:
        tables.read_table(b'a,b\n"1,200",1\n"3,400",2\n', {})
    with pytest.raises(tables.Ambiguous) as there:
        worker.run(tables.read_table, b'a,b\n"1,200",1\n"3,400",2\n', {}, large=True)
    assert there.value.question == here.value.question


def test_the_worker_builds_the_engines_own_tree():
    workspace = opened("tree", "data=blobs&size=2700&method=average")
    assert np.array_equal(Cut.of(workspace).run.Z, linkage(workspace.data.values, "average"))


def test_a_job_in_the_worker_can_say_how_far_it_has_got():
    with worker.shared_count() as count:
        worker.run(setitem, count, 0, 7, large=True)
        assert count[0] == 7


def test_a_worker_is_used_again_and_a_dead_one_is_replaced():
    [shared] = {worker.run(os.getpid, large=True) for _ in range(3)}
    psutil.Process(shared).kill()
    assert worker.run(os.getpid, large=True) not in (shared, os.getpid())


def test_batches_come_back_in_their_order():
    worker.warm("json")
    assert worker.run_each(abs, range(-5, 0)) == [5, 4, 3, 2, 1]
