"""Room for the files that visitors send. A table takes several times its file's size to read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from clusterlab.jobs.queue import own_bytes
from clusterlab.live.session import Session

_SMALL_BYTES = 4_000_000  # which never wait for larger ones
_AT_ONCE_BYTES = 64_000_000
_SERVER_BYTES = 1_200_000_000  # the rest of the 2 GB is for the workers
_GROWTH = 3  # from a file to all that its visitor keeps


class Uploads:
    """Large files take turns. Until then they stay with the browser, and cost us nothing."""

    def __init__(self) -> None:
        self._line: list[object] = []
        self._in_hand = 0

    @asynccontextmanager
    async def room_for(self, size: int, session: Session) -> AsyncIterator[bool]:
        """Yields False if the server is too full to take that many bytes."""
        if size > _SMALL_BYTES:
            await self._wait(size, session)
        self._in_hand += size
        try:
            # Small files still fit for a while after large ones are refused.
            wanted = _GROWTH * (self._in_hand if size > _SMALL_BYTES else size)
            yield not size or own_bytes() + wanted < _SERVER_BYTES
        finally:
            self._in_hand -= size

    async def _wait(self, size: int, session: Session) -> None:
        self._line.append(ticket := object())
        try:
            while (ahead := self._line.index(ticket)) or not self._fits(size):
                session.progress = f"The server is busy. Your file is number {ahead + 1} in line."
                await asyncio.sleep(0.05)
        finally:
            self._line.remove(ticket)
            session.progress = ""

    def _fits(self, size: int) -> bool:
        return not self._in_hand or self._in_hand + size <= _AT_ONCE_BYTES


uploads = Uploads()
