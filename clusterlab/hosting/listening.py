"""Taking a port that is really free, and keeping it open, on Linux, macOS and Windows."""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

_Connection = TypeVar("_Connection")

THIS_COMPUTER, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_USUAL_PORTS = range(8501, 8601)
_BUSY = (errno.EADDRINUSE, errno.EACCES)
_RETRY_SECONDS = 0.01


def listen(address: str, port: int | None) -> socket.socket:
    """Listen on this port, or on the first usual one that is free. Exits if that is impossible."""
    for candidate in [port] if port else _USUAL_PORTS:
        try:
            if not _is_held_nearby(candidate):
                return socket.create_server((address, candidate))
        except OSError as error:
            if error.errno not in _BUSY:
                sys.exit(f"Cannot listen on {address}. Is it one of this computer's addresses?")
    taken = f"Port {port} is" if port else "The usual ports are"
    sys.exit(f"{taken} in use or reserved. Choose another with --port.")


def _is_held_nearby(port: int) -> bool:
    """Whether another program has this port at an address where it would get our visitors.

    A browser tries ::1 first for localhost. And macOS and Windows let one program have 127.0.0.1
    while another has 0.0.0.0: they refuse only the very same address.
    """
    overlapping = () if sys.platform == "linux" else (THIS_COMPUTER, EVERY_NETWORK, "::")
    for address in ("::1", *overlapping):
        try:
            with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
                if sys.platform != "win32":  # or the last run's closed connections would count
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((address, port))
        except OSError as error:
            if error.errno in _BUSY:
                return True
    return False


def new_loop() -> asyncio.AbstractEventLoop:
    """Windows' other loop has no fault in accepting, but stops at 512 sockets, or 70 browsers."""
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        vars(proactor).update(accept=patiently(proactor.accept))
        return asyncio.ProactorEventLoop(proactor)
    return asyncio.new_event_loop()


def patiently(
    accept: Callable[[socket.socket], Awaitable[_Connection]],
) -> Callable[[socket.socket], asyncio.Task[_Connection]]:
    """Go on to the next visitor when one hangs up before being accepted.

    Windows' loop would close the listening socket for good (CPython's issue 93821).
    """

    async def until_one_stays(listener: socket.socket) -> _Connection:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_RETRY_SECONDS)

    return lambda listener: asyncio.create_task(until_one_stays(listener))
