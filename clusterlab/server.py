"""Tuning of the web server that Streamlit starts."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

import anyio.to_thread
import uvicorn
from starlette.formparsers import MultiPartParser
from streamlit import net_util

from clusterlab import allocation
from clusterlab.tidying import keep_tidy

_THINKING_SECONDS = 75  # between two gestures, for which a connection stays open
_NEW_OBJECTS = 5_000  # between collections: most of a rerun's are gone by then, and each is brief
_MOST_THREADS = 300
_MOST_SOCKETS = 10_240  # the most that macOS grants
_LARGEST_UPLOAD = 64 * 2**20
_LONGEST_ADDRESS = 2**21 + 2**16  # what Chrome can send, and its other headers


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # Or a connection from an unknown origin makes Streamlit ask the internet for our address.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    # Or an upload over 1 MB would pass through a temporary file on the server's disk.
    MultiPartParser.spool_max_size = _LARGEST_UPLOAD
    # A thread waits for each visitor whose job is with the worker. The others need one too.
    anyio.to_thread.current_default_thread_limiter().total_tokens = _MOST_THREADS
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_MOST_THREADS))
    allow_many_sockets()
    # Streamlit has no options for these and does not hand its server out, so we look it up.
    for found in gc.get_objects():
        if type(found) is socket.socket:
            _send_without_delay(found)
        elif type(found) is uvicorn.Config:
            # An oversized link must reach the page, to be refused in words.
            found.h11_max_incomplete_event_size = _LONGEST_ADDRESS
            found.timeout_keep_alive = _THINKING_SECONDS
    # Or each full collection walks through all the libraries again, while every student waits.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS)
    allocation.use_one_heap()
    tidying = asyncio.create_task(keep_tidy())
    yield
    tidying.cancel()


def allow_many_sockets() -> None:
    """A browser opens up to seven. By default a process may have 256 on macOS, 1,024 on Linux."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (Windows has neither the module nor the limit)

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_SOCKETS if most == resource.RLIM_INFINITY else min(most, _MOST_SOCKETS)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _send_without_delay(listener: socket.socket) -> None:
    """Switch off Nagle's algorithm, which holds the body of every answer back for 40 ms.

    asyncio would do this, but not for a socket made as Streamlit makes its own. Connections
    inherit the option from the socket that accepts them.
    """
    with suppress(OSError):  # closed, or not TCP
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
