"""A live class's own routes. Everything else that it does is an action, like any page's.

They are asked with `?room=CODE`, as are the scenes, so that a proxy sends a room to one process.
"""

import asyncio
import time
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from clusterlab.classroom import keys
from clusterlab.classroom.door import Door
from clusterlab.classroom.room import News
from clusterlab.classroom.rooms import rooms

_POLL_SECONDS = 25  # school proxies cut a silent connection after 30
_NO_SUCH_CODE = "No class has that code just now. Check it, and try again."
_CROWDED = "Too many wrong codes have come from your network. Scan the QR code, or try again."

_door = Door()


async def _knock(request: Request) -> Response:
    """Gives a room's key for its code."""
    room = rooms.called(keys.as_typed(request.query_params.get("room", "")))
    wait = _door.knock(request.client.host if request.client else "", missed=not room)
    if wait is None:
        return PlainTextResponse(_CROWDED, 429)
    await asyncio.sleep(wait)
    return PlainTextResponse(room.key) if room else PlainTextResponse(_NO_SUCH_CODE, 404)


async def _news(request: Request) -> Response:
    """A long poll. It answers once the room is no longer as the screen last heard."""
    key, seat, heard = (request.headers.get(f"room-{one}", "") for one in ("key", "seat", "heard"))
    if not (room := rooms.find(key)):
        return JSONResponse({"stamp": "", "ended": rooms.has_ended(key)})
    if seat in room.seats:
        room.seats[seat].heard = time.monotonic()
    news = room.for_students if seat else room.for_teacher
    if not await _wait(news, heard, request) and not seat:
        # The teacher may have moved to another process. Whoever asks again will get there too.
        room.for_students.wake()
    return JSONResponse({"stamp": news.stamp, "span": room.plan.span, "paused": room.plan.paused})


async def _wait(news: News, heard: str, request: Request) -> bool:
    """Returns False if the browser hung up."""
    loop, rung = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:
        loop.call_soon_threadsafe(rung.set)

    async def until_hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        rung.set()

    news.listeners.add(listener)
    watching = asyncio.create_task(until_hung_up())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS if news.stamp == heard else 0):
                await rung.wait()
        return not watching.done()
    finally:
        news.listeners.discard(listener)
        watching.cancel()


def routes(base: str) -> list[BaseRoute]:
    async def go(_: Request) -> Response:
        return RedirectResponse(f"{base}/class?join=1")

    return [
        Route(f"{base}/views/door", _knock, methods=["POST"]),
        Route(f"{base}/views/news", _news, methods=["POST"]),
        Route(f"{base}/go", go),
    ]
