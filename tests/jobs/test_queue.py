"""Whose job runs next. The workers are stand-ins, and the test takes the queue's steps itself."""

from concurrent.futures import Future
from functools import partial

import pytest

from clusterlab.jobs import pickling, queue, waiting
from clusterlab.jobs.waiting import Waiter, if_ready, outcomes_of, repeatable

MEGABYTE = 10**6


class StandIn:
    def __init__(self):
        self.answer, self.name, self.size = None, None, 0

    def hand_over(self, order):
        self.answer, [self.name] = Future(), pickling.unwrap(order).args
        return self.answer

    def bytes_in_use(self):
        return self.size

    def kill(self):
        self.__init__()


class Hall:
    """Two cores."""

    def __init__(self, monkeypatch):
        self.now = 0
        for module in (queue, waiting):
            monkeypatch.setattr(module, "monotonic", lambda: self.now)
        monkeypatch.setattr(queue, "Process", StandIn)
        monkeypatch.setattr(queue, "own_bytes", int)
        self.queue = queue.Queue(2)
        self.queue._starting.acquire()  # so that its thread never starts
        monkeypatch.setattr(waiting, "queue", self.queue)

    def visitor(self, *names, job=str):
        waiter = Waiter()
        waiter.patience = 0
        self.ask(waiter, *names, job=job)
        return waiter

    def ask(self, waiter, *names, job=str):
        """A scene that needs a job of each name. Returns the results that it has."""

        def result(name):
            return repeatable((self, name), lambda: outcomes_of([partial(job, name)], int)[0])

        self.now += 0.01
        return waiter.draw(lambda: [if_ready(result, name) for name in names])

    def running(self, after=0):
        self.now += after
        self.queue.step()
        return {process.name for process in self.queue._running}

    def worker_of(self, name):
        return next(process for process in self.queue._running if process.name == name)

    def finish(self, name):
        self.worker_of(name).answer.set_result(name.encode())
        return self.running()


@pytest.fixture
def hall(monkeypatch):
    return Hall(monkeypatch)


def test_results_come_one_by_one_and_a_visitors_later_jobs_keep_their_place(hall):
    ana, ben, cy = hall.visitor("a1", "a2"), hall.visitor("b1", "b2", "b3"), hall.visitor("c1")
    assert hall.running() == {"a1", "a2"}
    assert (ana.progress, ana.has_news()) == ("Working…", False)
    assert "number 2" in ben.progress
    assert "number 3" in cy.progress
    assert hall.finish("a2") == {"a1", "b1"}
    assert ana.has_news()
    assert hall.ask(ana, "a1", "a2", "a3") == [None, b"a2", None]
    assert hall.finish("a1") == {"a3", "b1"}
    hall.finish("a3")
    assert hall.ask(ana, "a1", "a2", "a3") == [b"a1", b"a2", b"a3"]
    assert ana.progress == ""


def test_another_kind_of_job_overtakes_a_crowd(hall):
    for number in range(10, 40):
        hall.visitor(f"s{number}")
    hall.visitor("marking", job=repr)
    assert hall.running() == {"s10", "s11"}
    assert hall.running(after=1) == {"s10", "s11", "marking"}
    assert hall.finish("marking") == {"s10", "s11"}


def test_a_job_is_dropped_when_the_last_who_wants_it_turns_away_leaves_or_falls_silent(hall):
    turns, leaves, stays = hall.visitor("a", "shared"), hall.visitor("b"), hall.visitor("shared")
    hall.visitor("c")
    assert hall.running() == {"a", "shared"}
    hall.ask(turns)
    leaves.leave()
    assert hall.running(after=2) == {"shared", "c"}
    hall.now += 9
    stays.has_news()
    assert hall.running() == {"shared"}


def test_a_job_that_does_not_fit_beside_another_runs_after_it(hall):
    for name in "abc":
        hall.visitor(name)
        hall.running(after=0.1)
    for name in "ab":
        hall.worker_of(name).size = 1_000 * MEGABYTE
    assert hall.running() == {"a"}
    assert hall.finish("a") == {"b"}
    assert hall.finish("b") == {"c"}
