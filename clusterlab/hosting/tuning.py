"""Tuning the process for a whole class, whether the command or `streamlit run` started it."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from clusterlab.hosting import reaches
from clusterlab.hosting.memory_sweep import keep_sweeping
from clusterlab.jobs import allocator

_THINKING_SECONDS = 75  # between two gestures, for which a connection stays open
_NEW_OBJECTS = 5_000  # between collections: most of an answer's are gone by then, and each is brief
_MOST_THREADS = 300
_MOST_SOCKETS = 10_240  # the most that macOS grants
_LONGEST_ADDRESS = 2**21 + 2**16  # what Chrome can send, and its other headers


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    reaches.stop_address_lookups()
    # A thread waits for each visitor whose action is with a worker. The others need one too.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_MOST_THREADS))
    allow_many_sockets()
    # An oversized link must reach the page, to be refused in words.
    reaches.tune_running_server(
        {"h11_max_incomplete_event_size": _LONGEST_ADDRESS, "timeout_keep_alive": _THINKING_SECONDS}
    )
    # Or each full collection walks through all the libraries again, while every student waits.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS)
    allocator.use_one_heap()
    sweeping = asyncio.create_task(keep_sweeping())
    yield
    sweeping.cancel()


def allow_many_sockets() -> None:
    """A browser opens up to seven. By default a process may have 256 on macOS, 1,024 on Linux."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (Windows has neither the module nor the limit)

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_SOCKETS if most == resource.RLIM_INFINITY else min(most, _MOST_SOCKETS)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
