"""A live class's own routes. Everything else that it does is an action, like any page's.

They are asked with `?room=CODE`, as are the scenes, so that a proxy sends a room to one process.
"""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from clusterlab.classroom import keys
from clusterlab.classroom.door import Door
from clusterlab.classroom.room import Room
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
    """A long poll. It answers once the room is no longer as the screen last heard.

    `who` is a student's seat, or the teacher's secret.
    """
    key, who, heard = (request.headers.get(f"room-{one}", "") for one in ("key", "who", "heard"))
    if not (room := rooms.find(key)):
        return JSONResponse({"stamp": "", "ended": rooms.has_ended(key)})
    if seat := room.seats.get(who):
        room.hear_from(seat)
    is_teacher = keys.key_of(who) == room.key
    news = room.for_teacher if is_teacher else room.for_students
    watching = asyncio.create_task(_watch_teacher(request, room)) if is_teacher else None
    await news.wait(heard, _POLL_SECONDS)
    if watching:
        watching.cancel()
    return JSONResponse({"stamp": news.stamp, "span": room.plan.span, "paused": room.plan.paused})


async def _watch_teacher(request: Request, room: Room) -> None:
    """A teacher who hangs up may have moved to another process. Whoever asks again gets there."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    room.for_students.wake()


def routes(base: str) -> list[BaseRoute]:
    async def go(_: Request) -> Response:
        return RedirectResponse(f"{base}/class?join=1")

    return [
        Route(f"{base}/views/door", _knock, methods=["POST"]),
        Route(f"{base}/views/news", _news, methods=["POST"]),
        Route(f"{base}/go", go),
    ]
