"""A slow and unreliable network between the browser and a test's own server."""

import asyncio
from contextlib import suppress
from threading import Thread


class Network:
    """Relays a port of this machine. `delay` is the round trip in seconds, and can be changed.

    With a `rate`, in bits a second, all connections share that much towards the browser, and each
    new one costs a round trip. `received` counts the bytes that went that way.
    """

    def __init__(self, port: int, delay: float = 0.3, rate: float | None = None) -> None:
        self.delay, self.received = delay, 0
        self._rate, self._free_at = rate, 0.0
        self._port, self._up = port, True
        self._open: set[asyncio.StreamWriter] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._relay, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"http://localhost:{self._listener.sockets[0].getsockname()[1]}"

    def cut(self) -> None:
        """Drop every connection with what is in flight on it, and refuse new ones."""
        self._up = False
        asyncio.run_coroutine_threadsafe(self._drop_all(), self._loop).result()

    def mend(self) -> None:
        self._up = True

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _drop_all(self) -> None:
        for writer in list(self._open):
            writer.transport.abort()
        relays = asyncio.all_tasks() - {asyncio.current_task()}
        for relay in relays:
            relay.cancel()
        await asyncio.gather(*relays, return_exceptions=True)

    async def _relay(self, near: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        ends = {back}
        try:
            with suppress(OSError, asyncio.CancelledError):
                await asyncio.sleep(self.delay if self._rate else 0)
                if self._up:
                    far, onward = await asyncio.open_connection("localhost", self._port)
                    ends.add(onward)
                    self._open |= ends
                    await asyncio.gather(self._carry(near, onward), self._carry(far, back, True))
        finally:
            self._open -= ends
            for end in ends:
                end.transport.abort()

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, down: bool = False
    ) -> None:
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while chunk := await source.read(2**12 if self._rate else 2**16):
                    self.received += len(chunk) * down
                    if down and self._rate:
                        sending = 8 * len(chunk) / self._rate
                        self._free_at = max(self._free_at, self._loop.time() - 0.002) + sending
                        await asyncio.sleep(self._free_at - self._loop.time())
                    in_flight.put_nowait((self._loop.time() + self.delay / 2, chunk))
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while (next_up := await in_flight.get())[1]:
                await asyncio.sleep(next_up[0] - self._loop.time())
                if not sink.is_closing():
                    sink.write(next_up[1])
            sink.close()

        await asyncio.gather(take(), deliver())
