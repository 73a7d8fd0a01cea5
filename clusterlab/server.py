"""Tuning of the web server that Streamlit starts."""

import gc
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    _send_without_delay()
    yield


def _send_without_delay() -> None:
    """Switch off Nagle's algorithm, which holds the body of every answer back for 40 ms.

    asyncio would do this, but not for a socket made as Streamlit makes its own. Streamlit does
    not hand that socket out, so we look it up. Connections inherit the option from it.
    """
    for found in gc.get_objects():
        if type(found) is socket.socket:
            with suppress(OSError):  # closed, or not TCP
                found.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
