"""A job that is too much for the worker costs only that job."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from clusterlab.folders import ROOT
from clusterlab.jobs import worker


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
    [("_MOST_BYTES", 300_000_000, "more memory"), ("_MOST_SECONDS", 0.1, "too long")],
)
def test_a_job_past_a_limit_is_ended(monkeypatch, limit, value, words):
    before = worker.run(os.getpid, large=True)
    with monkeypatch.context() as patch:
        patch.setattr(worker, limit, value)
        with pytest.raises(worker.JobFailed, match=words):
            worker.run(hoard, large=True)
    assert not psutil.pid_exists(before)


def test_a_small_job_without_memory_gets_the_same_words():
    with pytest.raises(worker.JobFailed, match="more memory"):
        worker.run(bytearray, 2**60, large=False)


def test_the_worker_ends_with_a_server_that_is_killed():
    script = (
        "import os, time; from clusterlab import worker; worker.run(os.getpid, large=True); "
        "worker.run(time.sleep, 50, large=True, meanwhile=lambda: os._exit(9))"
    )
    # This waits for every process that has the pipes open, and so for the worker.
    server = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=40, check=False
    )
    assert server.returncode == 9
