"""Which job runs next, and in how much memory.

Each core serves whoever has waited longest, so that a visitor's later jobs keep their place. One
more process takes other kinds of job, so that a crowd at one task holds up nobody at another.
"""

import os
from collections import deque
from collections.abc import Callable, Hashable, Sized
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass, field
from functools import partial
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, Protocol

import psutil

from clusterlab.jobs import pickling
from clusterlab.jobs.process import Process

# For the server and its workers together. The largest jobs that the app accepts stay within these.
MOST_BYTES = 1_800_000_000
_MOST_SECONDS = 300
_USUAL_BYTES = 250_000_000  # of a worker in the middle of a job
_WATCH_SECONDS = 0.05
_OVERTAKE_SECONDS = 0.5  # a shorter wait is not worth another process
_SPARE_SECONDS = 1  # for an unwanted job to end by itself, since a new process takes as long

_ADVICE = "Try a smaller file, or fewer points."
NO_MEMORY = f"This needs more memory than the server can spare. {_ADVICE}"
GIVEN_UP = "This was given up, since nobody was waiting for it."
_TOO_SLOW = f"This took too long, so the server gave it up. {_ADVICE}"
_DIED = f"The server could not finish this, most likely for lack of memory. {_ADVICE}"


class JobFailed(ValueError):
    """A job was too much for the server. The message is for the visitor who asked for it."""


class Customer(Protocol):
    since: float  # when they began to wait

    def wants(self, job: "Job") -> bool: ...


@dataclass(eq=False)
class Job:
    work: "partial[Any] | None"  # None once it is over, to let go of its arguments
    customers: list[Customer] = field(default_factory=list)
    outcome: Future[bytes] = field(default_factory=Future)
    queued: float = field(init=False)
    last_wanted: float = field(init=False)
    alone: bool = False  # it did not fit in memory beside others
    deaths: int = 0
    dropped: bool = False  # nobody was waiting for it

    def __post_init__(self) -> None:
        assert self.work
        self.queued = self.last_wanted = monotonic()
        sizes = (len(one) for one in self.work.args if isinstance(one, Sized))
        self.kind: Hashable = name_of(self.work), max(sizes, default=0).bit_length()

    @property
    def since(self) -> float:
        return min((one.since for one in self.customers), default=self.queued)

    def end(self, outcome: bytes | BaseException) -> None:
        self.work, self.customers = None, []
        if isinstance(outcome, bytes):
            self.outcome.set_result(outcome)
        else:
            self.outcome.set_exception(outcome)


def name_of(work: Callable[..., Any]) -> str:
    return name_of(work.func) if isinstance(work, partial) else getattr(work, "__qualname__", "")


@dataclass(frozen=True)
class _Run:
    job: Job
    answer: Future[bytes]
    began: float


class Queue:
    """Other threads only add jobs and read. Its own thread makes every change."""

    def __init__(self, cores: int) -> None:
        self.cores = cores
        self._processes = [Process() for _ in range(cores + 1)]
        self._arrived = deque[Job]()
        self._waiting: list[Job] = []
        self._running: dict[Process, _Run] = {}
        self._served: dict[Hashable, float] = {}  # when each kind last began
        self._wake, self._lock = Event(), Lock()
        self._thread = Thread(target=self._keep_going, name="queue", daemon=True)
        self._starting = Lock()
        self.stopped = False

    def add(self, job: Job) -> None:
        self._arrived.append(job)
        self._wake.set()
        if self._starting.acquire(blocking=False):
            self._thread.start()

    def ahead_of(self, customer: Customer) -> int:
        """How many others will be served first. None are, once one of the customer's jobs runs."""
        running = [run.job for run in list(self._running.values())]
        if any(customer in job.customers for job in running):
            return 0
        return len({job.since for job in running + self._waiting if job.since < customer.since})

    def stop(self) -> None:
        """End the workers for good, even in the middle of a job."""
        with self._lock:
            self.stopped = True
            for process in self._processes:
                process.kill()
        self._wake.set()

    def _keep_going(self) -> None:
        while True:
            self._wake.wait(_WATCH_SECONDS if self._running or self._waiting else None)
            self._wake.clear()
            self.step()

    def step(self) -> None:
        with self._lock:
            self._collect()
            self._drop_unwanted()
            self._make_room()
            while job := self._next():
                self._start(job)

    def _collect(self) -> None:
        while self._arrived:
            self._waiting.append(self._arrived.popleft())
        for process, run in list(self._running.items()):
            if not run.answer.done():
                if monotonic() > run.began + _MOST_SECONDS:
                    self._interrupt(process).end(JobFailed(_TOO_SLOW))
                continue
            del self._running[process]
            if not isinstance(error := run.answer.exception(), BrokenExecutor):
                run.job.end(error or run.answer.result())
            elif run.job.deaths:
                run.job.end(JobFailed(_DIED))
            else:
                run.job.deaths += 1  # once more, since the worker may have been killed from outside
                self._waiting.insert(0, run.job)

    def _drop_unwanted(self) -> None:
        def is_wanted(job: Job) -> bool:
            return not self.stopped and any(one.wants(job) for one in job.customers)

        unwanted = {job for job in self._waiting if not is_wanted(job)}
        self._waiting = [job for job in self._waiting if job not in unwanted]
        for process, run in list(self._running.items()):
            if is_wanted(run.job):
                run.job.last_wanted = monotonic()
            elif monotonic() > run.job.last_wanted + _SPARE_SECONDS:
                unwanted.add(self._interrupt(process))
        for job in unwanted:
            job.dropped = True
            job.end(JobFailed(GIVEN_UP))

    def _make_room(self) -> None:
        if not self._running or self._bytes_in_use() <= MOST_BYTES:
            return
        if idle := [one for one in self._idle() if one.bytes_in_use()]:
            idle[-1].kill()
            return
        job = self._interrupt(max(self._running, key=lambda one: self._running[one].began))
        if self._running:
            job.alone = True
            self._waiting.insert(0, job)
        else:
            job.end(JobFailed(NO_MEMORY))

    def _next(self) -> Job | None:
        running = [run.job for run in self._running.values()]
        if not self._waiting or len(running) > self.cores:
            return None
        first = min(self._waiting, key=lambda job: job.since)
        if not running:
            return first
        room = MOST_BYTES - self._bytes_in_use(at_least=_USUAL_BYTES)
        crowded = any(job.alone for job in (first, *running)) or len(running) == self.cores
        if not crowded and room > 2 * _USUAL_BYTES:
            return first
        kinds, served = {job.kind for job in running}, {job.since for job in running}
        others = [
            job
            for job in self._waiting
            if not (job.alone or job.kind in kinds or job.since in served)
            and monotonic() > job.queued + _OVERTAKE_SECONDS
        ]
        if not others or room < _USUAL_BYTES:
            return None
        return min(others, key=lambda job: (self._served.get(job.kind, 0), job.since))

    def _start(self, job: Job) -> None:
        process = self._idle()[0]
        self._served[job.kind] = monotonic()
        try:
            answer = process.hand_over(pickling.wrap(job.work))
        except Exception as error:
            job.end(error)
        else:
            self._running[process] = _Run(job, answer, monotonic())
            answer.add_done_callback(lambda _: self._wake.set())
        self._waiting.remove(job)

    def _interrupt(self, process: Process) -> Job:
        process.kill()
        return self._running.pop(process).job

    def _idle(self) -> list[Process]:
        return [one for one in self._processes if one not in self._running]

    def _bytes_in_use(self, at_least: int = 0) -> int:
        """`at_least` is for each worker with a job, which may only just have begun."""
        theirs = (
            max(one.bytes_in_use(), at_least * (one in self._running)) for one in self._processes
        )
        return own_bytes() + sum(theirs)


def own_bytes() -> int:
    return psutil.Process().memory_info().rss


queue = Queue(os.cpu_count() or 1)
