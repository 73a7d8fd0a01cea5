"""What idle screens wait for. It says only that something has changed."""

import asyncio
import secrets
from contextlib import suppress


class News:
    """Any thread may ring it. Waiting is for the server's main thread."""

    def __init__(self) -> None:
        self._room = secrets.token_hex(4)  # tells a rebuilt room from the one before
        self._count = 0
        self._rung = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def stamp(self) -> str:
        return f"{self._room} {self._count}"

    def ring(self) -> None:
        self._count += 1
        if self._loop:
            self._loop.call_soon_threadsafe(self.wake)

    def wake(self) -> None:
        self._rung.set()
        self._rung.clear()

    async def wait(self, heard: str, seconds: float) -> None:
        """Returns at once if the stamp is no longer the one that was heard."""
        self._loop = asyncio.get_running_loop()
        if heard == self.stamp:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._rung.wait()
