"""A visitor's wait for the workers.

An action waits for its job. A scene does not, or its visitor could do nothing else meanwhile: it is
given up with NotYet, and made again when a job has ended. It then finds the job's result.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import count
from threading import Lock
from time import monotonic
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from clusterlab.jobs.queue import GIVEN_UP, Job, JobFailed, name_of, queue

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_REPORT_SECONDS = 0.2
_SILENT_SECONDS = 10  # a page that is waiting asks far more often


class NotYet(Exception):
    """The result is with a worker, or in the queue for one. Its arguments are the jobs."""


class Waiter:
    """One visitor's jobs. Those that their latest scene has not asked for are dropped."""

    def __init__(self) -> None:
        self.patience = math.inf  # the seconds for which a scene may wait after all
        self.since = self._heard = monotonic()
        self._asked: set[Job] = set()
        self._asked_before: set[Job] = set()
        self._lacking: list[Job] = []  # what the latest scene had to do without
        self._blocked = self._left = False

    def wants(self, job: Job) -> bool:
        here = not self._left and monotonic() < self._heard + _SILENT_SECONDS
        return here and (job in self._asked or job in self._asked_before)

    def leave(self) -> None:
        self._left, self._asked = True, set()

    def has_news(self) -> bool:
        """Whether the scene is worth making again. Asking keeps the visitor's place."""
        self._heard = monotonic()
        return not self._lacking or any(job.outcome.done() for job in self._lacking)

    @property
    def progress(self) -> str:
        """Empty unless the visitor is waiting."""
        if not (self._lacking or self._blocked):
            return ""
        if ahead := queue.ahead_of(self):
            return f"The server is busy. You are number {ahead + 1} in the queue."
        return "Working…"

    @contextmanager
    def asking(self) -> Iterator[None]:
        """Jobs that begin in here are this visitor's."""
        with _set(_waiter, self):
            yield

    def draw(self, make: Callable[[], _Result]) -> _Result:
        """`make` must catch NotYet. It is called again if its jobs end within the patience."""
        deadline = monotonic() + self.patience
        while True:
            self._asked_before, self._asked, self._lacking = self._asked, set(), []
            with self.asking(), _set(_drawing, True):
                made = make()
            self._asked_before = set()
            if not self._lacking:
                # A failure is kept, or each later scene would run into it again.
                self._asked = {job for job in self._asked if job.outcome.exception()}
                return made
            hopeless = self.patience < math.inf and queue.ahead_of(self)
            if hopeless or not self._wait(self._lacking, deadline):
                return made

    def insist(
        self, attempt: Callable[[], _Result], meanwhile: Callable[[], object] = int
    ) -> _Result:
        """Wait for whatever `attempt` lacks, and try again."""
        asked = set(self._asked)
        try:
            while True:
                try:
                    with self.asking(), _set(_drawing, False):
                        return attempt()
                except NotYet as lacking:
                    self._wait(list(lacking.args), math.inf, meanwhile)
        finally:
            self._asked &= asked

    def outcome(self, key: Hashable, work: "partial[Any]") -> bytes:
        """Raises NotYet. Visitors who give the same key share one job."""
        if self._left or queue.stopped:
            raise JobFailed(GIVEN_UP)
        self._heard = monotonic()
        if not (self._asked or self._asked_before):
            self.since = self._heard
        with _lock:
            job = known = _known.get(key)
            if job is None or job.dropped:
                job = _known[key] = Job(work)
            self._asked.add(job)
            if job.outcome.done():
                return job.outcome.result()
            if self not in job.customers:
                job.customers.append(self)
            if job is not known:
                queue.add(job)
        if _drawing.get():
            self._lacking.append(job)
        raise NotYet(job)

    def _wait(
        self, jobs: list[Job], deadline: float, meanwhile: Callable[[], object] = int
    ) -> bool:
        self._blocked = True
        try:
            while (left := deadline - monotonic()) > 0:
                self._heard = monotonic()
                if not wait([job.outcome for job in jobs], min(left, _REPORT_SECONDS)).not_done:
                    return True
                meanwhile()
            return False
        finally:
            self._blocked = False


_waiter = ContextVar[Waiter | None]("waiter", default=None)
_drawing = ContextVar("drawing", default=False)
# The result that is being worked out, and a count of the jobs that it has asked for.
_in_hand = ContextVar[tuple[Hashable, Iterator[int]] | None]("in hand", default=None)
_known = WeakValueDictionary[Hashable, Job]()
_lock = Lock()


def if_ready(
    result: Callable[_Arguments, _Result], *arguments: _Arguments.args, **named: _Arguments.kwargs
) -> _Result | None:
    """For a scene that can show some of its remembered results before the rest."""
    try:
        return result(*arguments, **named)
    except NotYet:
        return None


def repeatable(key: Hashable, compute: Callable[[], _Result]) -> _Result:
    """Work out a result that depends only on `key`, so that its jobs can be known again."""

    def attempt() -> _Result:
        with _set(_in_hand, (key, count())):
            return compute()

    return attempt() if _drawing.get() or _in_hand.get() else _whose().insist(attempt)


def outcomes_of(works: "list[partial[Any]]", meanwhile: Callable[[], object]) -> list[bytes]:
    """All of them are queued at once."""
    in_hand = _in_hand.get()
    whole = (in_hand[0], next(in_hand[1])) if in_hand else object()

    def attempt() -> list[bytes]:
        found: list[bytes] = []
        lacking: list[Job] = []
        for place, work in enumerate(works):
            try:
                found.append(_whose().outcome((whole, place, name_of(work)), work))
            except NotYet as pending:
                lacking += pending.args
        if lacking:
            raise NotYet(*lacking)
        return found

    return attempt() if in_hand else _whose().insist(attempt, meanwhile)


def _whose() -> Waiter:
    return _waiter.get() or Waiter()


@contextmanager
def _set(variable: ContextVar[Any], value: object) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
