"""A second process for large jobs. SciPy and the file readers hold Python's lock while they work,
so in the server's own process one student's large job would stop the whole class."""

import os
import signal
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from threading import Event
from typing import Any, TypeVar

from clusterlab.threads import ONE_THREAD

_Result = TypeVar("_Result")

_IDLE_SECONDS = 60  # after which it ends, and gives its memory back
_started, _stopped = Event(), Event()

# loky warns whenever it replaces a worker, which loses no job and asks nothing of anybody.
warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", UserWarning)


def run(job: Callable[..., _Result], *arguments: Any, large: bool) -> _Result:
    """Large jobs take turns, which also bounds the memory that they need."""
    if not large:
        return job(*arguments)
    try:
        return _submit(job, *arguments).result()
    except BrokenExecutor:
        # The worker died, perhaps of somebody else's job. A new one takes its place.
        return _submit(job, *arguments).result()


def stop() -> None:
    """End the worker for good, even in the middle of a job."""
    _stopped.set()
    if _started.is_set():
        _pool().shutdown(kill_workers=True)


def _submit(job: Callable[..., _Result], *arguments: Any) -> Future[_Result]:
    if _stopped.is_set():
        raise RuntimeError("the server is stopping")
    _started.set()
    future: Future[_Result] = _pool().submit(job, *arguments)
    return future


def _pool() -> Any:
    # Not the standard pool, whose new process would run the page that Streamlit calls __main__.
    from loky import get_reusable_executor  # noqa: PLC0415 (most lessons never need it)

    return get_reusable_executor(1, timeout=_IDLE_SECONDS, initializer=_give_way, env=ONE_THREAD)


def _give_way() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends us
    if hasattr(os, "nice"):
        os.nice(10)
