"""One worker process. It is handed one job at a time, so its death costs only that job."""

import os
import signal
import time
import traceback
import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from pathlib import Path
from threading import Thread
from typing import Any, cast

import psutil

from clusterlab.jobs import pickling
from clusterlab.jobs.blas_threads import ONE_THREAD

_IDLE_SECONDS = 60  # after which it ends, and gives its memory back
_WATCH_SECONDS = 0.2

# loky warns whenever it replaces a worker, which loses no job and asks nothing of anybody.
warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", UserWarning)


class Process:
    """It starts with its first job, and again with the first after it has ended."""

    def __init__(self) -> None:
        self._pool: Any = None

    def hand_over(self, order: bytes) -> Future[bytes]:
        # Not the standard pool, whose new process would run the page that Streamlit calls __main__.
        from loky import ProcessPoolExecutor  # noqa: PLC0415 (most lessons never need it)

        with _deaf_to_ctrl_c():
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

    def bytes_in_use(self) -> int:
        with suppress(psutil.NoSuchProcess):
            pids = list(self._pool._processes) if self._pool else []
            return sum(psutil.Process(pid).memory_info().rss for pid in pids)
        return 0

    def kill(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        self._pool = None


def _carry_out(order: bytes) -> bytes:
    from clusterlab.jobs import allocator  # noqa: PLC0415 (loads NumPy; limit_blas goes first)

    allocator.use_one_heap()
    try:
        return pickling.wrap(pickling.unwrap(order)())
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
            time.sleep(_WATCH_SECONDS)
    os._exit(1)
