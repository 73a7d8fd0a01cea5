"""A second process for large jobs. SciPy and the file readers hold Python's lock while they work,
so in the server's own process one student's large job would stop the whole class."""

import os
import signal
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.shared_memory import ShareableList
from pathlib import Path
from threading import Lock, Thread
from typing import Any, TypeVar, cast

import psutil

from clusterlab.jobs import pickling as parcels
from clusterlab.jobs.blas_threads import ONE_THREAD

_Result = TypeVar("_Result")

_IDLE_SECONDS = 60  # after which it ends, and gives its memory back
_REPORT_SECONDS = 0.2
_WATCH_SECONDS = 0.05
# The largest jobs that the app accepts stay well within these.
_MOST_BYTES = 1_500_000_000
_MOST_SECONDS = 300

_ADVICE = "Try a smaller file, or fewer points."
_NO_MEMORY = f"This needs more memory than the server can spare. {_ADVICE}"
_TOO_SLOW = f"This took too long, so the server gave it up. {_ADVICE}"
_DIED = f"The server could not finish this, most likely for lack of memory. {_ADVICE}"

# loky warns whenever it replaces a worker, which loses no job and asks nothing of anybody.
warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", UserWarning)


class JobFailed(ValueError):
    """A job was too much for the server. The message is for the visitor who asked for it."""


class _Worker:
    """One for the whole server. It is handed one job at a time, so its death costs only that."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "worker")
        self._lock = Lock()
        self._pool: Any = None
        self._stopped = False

    def submit(self, order: bytes) -> Future[bytes]:
        return self._queue.submit(self._watch_over, order)

    def stop(self) -> None:
        """End it for good, even in the middle of a job."""
        with self._lock:
            self._stopped = True
        self._kill()

    def _watch_over(self, order: bytes) -> bytes:
        job, deadline = self._hand_over(order), time.monotonic() + _MOST_SECONDS
        while wait([job], _WATCH_SECONDS).not_done:
            too_large = self._bytes_in_use() > _MOST_BYTES
            if too_large or time.monotonic() > deadline:
                self._kill()
                raise JobFailed(_NO_MEMORY if too_large else _TOO_SLOW)
        return job.result()

    def _hand_over(self, order: bytes) -> Future[bytes]:
        # Not the standard pool, whose new process would run the page that Streamlit calls __main__.
        from loky import ProcessPoolExecutor  # noqa: PLC0415 (most lessons never need it)

        with self._lock, _deaf_to_ctrl_c():
            if self._stopped:
                raise RuntimeError("the server is stopping")
            if self._pool:
                with suppress(BrokenExecutor):
                    return cast(Future[bytes], self._pool.submit(_carry_out, order))
            self._pool = ProcessPoolExecutor(
                1,
                timeout=_IDLE_SECONDS,
                initializer=_give_way,
                initargs=[os.getpid()],
                env=ONE_THREAD,
            )
            return cast(Future[bytes], self._pool.submit(_carry_out, order))

    def _bytes_in_use(self) -> int:
        with self._lock, suppress(psutil.NoSuchProcess):
            pids = list(self._pool._processes) if self._pool else []
            return sum(psutil.Process(pid).memory_info().rss for pid in pids)
        return 0

    def _kill(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(kill_workers=True)
            self._pool = None


_worker = _Worker()
stop = _worker.stop


def run(
    job: Callable[..., _Result],
    *arguments: Any,
    large: bool,
    meanwhile: Callable[[], object] = lambda: None,
) -> _Result:
    """Large jobs take turns, which also bounds the memory that they need.

    `meanwhile` is called every so often, until a large job is done. A job that runs out of memory
    or time, or that kills the worker, raises JobFailed.
    """

    def attempt(order: bytes) -> _Result:
        future = _worker.submit(order)
        while wait([future], _REPORT_SECONDS).not_done:
            meanwhile()
        return cast(_Result, parcels.unwrap(future.result()))

    try:
        if not large:
            return job(*arguments)
        order = parcels.wrap(partial(job, *arguments))
        with suppress(BrokenExecutor):
            return attempt(order)
        return attempt(order)  # once more, since the worker may have been killed from outside
    except MemoryError as error:
        raise JobFailed(_NO_MEMORY) from error
    except BrokenExecutor as error:
        raise JobFailed(_DIED) from error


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
    from clusterlab.jobs import allocator  # noqa: PLC0415 (loads NumPy; limit_blas goes first)

    allocator.use_one_heap()
    try:
        return parcels.wrap(parcels.unwrap(order)())
    except Exception as error:
        # loky keeps the last error, and with it all that the job had in hand.
        traceback.clear_frames(error.__traceback__)
        raise
    finally:
        allocator.give_back()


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


def _give_way(server: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends us
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(OSError):  # When Linux runs out of memory, it is to kill us and not the server.
        Path("/proc/self/oom_score_adj").write_text("1000")
    Thread(target=_end_with, args=[server], daemon=True).start()


def _end_with(server: int) -> None:
    """A server that is killed has no chance to end its worker."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(server)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_REPORT_SECONDS)
    os._exit(1)
