"""A second process for large jobs. SciPy and the file readers hold Python's lock while they work,
so in the server's own process one student's large job would stop the whole class."""

import os
import signal
import traceback
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.shared_memory import ShareableList
from threading import Lock
from typing import Any, TypeVar

from clusterlab import parcels
from clusterlab.threads import ONE_THREAD

_Result = TypeVar("_Result")

_IDLE_SECONDS = 60  # after which it ends, and gives its memory back
_REPORT_SECONDS = 0.2

# loky warns whenever it replaces a worker, which loses no job and asks nothing of anybody.
warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", UserWarning)


class _Worker:
    """One for the whole server. loky's reusable executor would give each thread its own."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._pool: Executor | None = None
        self._stopped = False

    def submit(self, job: Callable[..., _Result], *arguments: Any) -> Future[_Result]:
        # Not the standard pool, whose new process would run the page that Streamlit calls __main__.
        from loky import ProcessPoolExecutor  # noqa: PLC0415 (most lessons never need it)

        with self._lock, _deaf_to_ctrl_c():
            if self._stopped:
                raise RuntimeError("the server is stopping")
            if self._pool:
                with suppress(BrokenExecutor):
                    return self._pool.submit(job, *arguments)
            pool: Executor = ProcessPoolExecutor(
                1, timeout=_IDLE_SECONDS, initializer=_give_way, env=ONE_THREAD
            )
            self._pool = pool
            return pool.submit(job, *arguments)

    def stop(self) -> None:
        """End it for good, even in the middle of a job."""
        with self._lock:
            self._stopped = True
            if self._pool:
                self._pool.shutdown(kill_workers=True)  # type: ignore[call-arg]


_worker = _Worker()
stop = _worker.stop


def run(
    job: Callable[..., _Result],
    *arguments: Any,
    large: bool,
    meanwhile: Callable[[], object] = lambda: None,
) -> _Result:
    """Large jobs take turns, which also bounds the memory that they need.

    `meanwhile` is called every so often, until a large job is done.
    """
    if not large:
        return job(*arguments)
    order = parcels.wrap(partial(job, *arguments))

    def attempt() -> bytes:
        future = _worker.submit(_carry_out, order)
        while wait([future], _REPORT_SECONDS).not_done:
            meanwhile()
        return future.result()

    try:
        parcel = attempt()
    except BrokenExecutor:
        parcel = attempt()  # the worker died, perhaps of somebody else's job; a new one takes over
    result: _Result = parcels.unwrap(parcel)
    return result


@contextmanager
def shared_count() -> Iterator["ShareableList[int]"]:
    """A list of one number, in which a job can say how far it has got."""
    count = ShareableList([0])
    try:
        yield count
    finally:
        count.shm.close()
        count.shm.unlink()


def _carry_out(order: bytes) -> bytes:
    from clusterlab import allocation  # noqa: PLC0415 (loads NumPy, which must follow limit_blas)

    allocation.use_one_heap()
    try:
        return parcels.wrap(parcels.unwrap(order)())
    except Exception as error:
        # loky keeps the last error, and with it all that the job had in hand.
        traceback.clear_frames(error.__traceback__)
        raise
    finally:
        allocation.give_back()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A new worker inherits this thread's mask, which covers it until `_give_way` has run."""
    with ExitStack() as undo:
        if hasattr(signal, "pthread_sigmask"):
            from loky.backend.resource_tracker import ensure_running  # noqa: PLC0415

            # Starting either of these clears the mask.
            ensure_running()
            resource_tracker.ensure_running()
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _give_way() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends us
    if hasattr(os, "nice"):
        os.nice(10)
