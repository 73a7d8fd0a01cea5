"""The route through which every gesture goes. `live/wire.js` is the other end.

A rerun of Streamlit's script costs its front end more than a whole frame, so gestures use none.
"""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass, replace
from threading import RLock
from time import monotonic

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import request_response
from starlette.types import ASGIApp, Receive, Scope, Send

from clusterlab.hosting import room_address
from clusterlab.hosting.uploads import uploads
from clusterlab.jobs.waiting import Waiter
from clusterlab.live.message import MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES, Attachment, File, Message
from clusterlab.live.scene import written
from clusterlab.live.session import Session
from clusterlab.live.visitors import Full, visitors
from clusterlab.shell.answer import answer
from clusterlab.shell.site import LABS, new_session

_TURN_SECONDS = 0.04
_PATIENCE_SECONDS = 0.25  # a scene whose jobs are this quick comes whole
_HOLD_SECONDS = 1
_LONGEST_SECRET = 100
_turn = asyncio.Lock()


@dataclass(frozen=True)
class Head:
    """The first line of an answer."""

    session: str
    parts: list[str]  # their keys; a line follows for each that the browser does not hold
    files: list[Attachment]
    unknown: list[str]  # the actions that do not exist


class _Refused(Exception):
    """With the status to answer."""


class _Body:
    """Counts the bytes as they come, since Content-Length can be absent or false."""

    def __init__(self, request: Request) -> None:
        self._chunks, self._buffer = request.stream(), bytearray()

    async def line(self, most: int) -> bytes:
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0 and len(self._buffer) <= most:
            searched = len(self._buffer)
            if not await self._more():
                break
        size = len(self._buffer) if end < 0 else end + 1
        if size > most:
            raise _Refused(413)
        return await self.take(size)

    async def take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            if not await self._more():
                raise _Refused(400)
        taken = bytes(memoryview(self._buffer)[:size])
        del self._buffer[:size]
        return taken

    async def skip(self, size: int) -> None:
        """A browser hears no answer before its upload has ended."""
        while len(self._buffer) < size and await self._more():
            size -= len(self._buffer)
            self._buffer.clear()

    async def _more(self) -> bool:
        try:
            chunk = await anext(self._chunks, None)
        except ClientDisconnect:
            raise _Refused(400) from None
        self._buffer += chunk or b""
        return chunk is not None


async def _scene(request: Request) -> Response:
    body = _Body(request)
    try:
        message = await _read(request, body)
        size = sum(file.size for one in message.requests for file in one.files)
        if size > MAX_UPLOAD_BYTES:
            raise _Refused(413)
        secret = message.session or visitors.admit(new_session(message.page))
        if (session := visitors.find(secret)) is None:
            await body.skip(size)
            raise _Refused(410)
        async with uploads.room_for(size, session) as fits:
            if not fits:
                await body.skip(size)
                raise _Refused(507)
            for one in message.requests:
                if one.files:
                    files = [File(file.name, await body.take(file.size)) for file in one.files]
                    one.arguments["files"] = files
            return await _in_turn(secret, session, message, 0 if size else _TURN_SECONDS)
    except Full:
        return Response(status_code=429)
    except _Refused as refusal:
        return Response(status_code=refusal.args[0])


async def _glance(request: Request) -> Response:
    """Another page's scene while a long action holds the session. It changes nothing."""
    try:
        message = await _read(request, _Body(request))
    except _Refused as refusal:
        return Response(status_code=refusal.args[0])
    if (session := visitors.find(message.session or "")) is None:
        return Response(status_code=410)
    message.requests = []
    onlooker = replace(session, lock=RLock(), waiter=Waiter(), going_to=None)
    return await _in_turn(message.session or "", onlooker, message, _TURN_SECONDS)


async def _read(request: Request, body: _Body) -> Message:
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise _Refused(403)  # a page of some other site
    try:
        message = Message.model_validate_json(await body.line(MAX_MESSAGE_BYTES))
    except ValidationError:
        raise _Refused(400) from None
    if message.page not in LABS:
        raise _Refused(400)
    return message


async def _in_turn(secret: str, session: Session, message: Message, seconds: float) -> Response:
    """One at a time, since threads that share Python's lock only slow each other down.

    After `seconds` an answer gives up its turn, and goes on beside the others. Whoever comes back
    for a worker's result has had their turn, and does not queue again.
    """
    async with nullcontext() if session.waiter.progress and not message.requests else _turn:
        job = asyncio.get_running_loop().run_in_executor(None, _respond, secret, session, message)
        await asyncio.wait([job], timeout=seconds)
    return await job


def _respond(secret: str, session: Session, message: Message) -> Response:
    with session.lock:
        session.root = room_address.current() or message.root
        session.in_classroom = bool(room_address.current())
        session.waiter.patience = _PATIENCE_SECONDS
        scene, parts = written(answer(session, message))
        files, unknown = list(session.downloads.values()), session.unknown
    listed = [Attachment(name=file.name, size=len(file.content)) for file in files]
    new = [text for key, text in parts.items() if key not in message.held]
    lines = [to_json(Head(secret, list(parts), listed, unknown)), *new, scene]
    body = b"\n".join([*lines, b"".join(file.content for file in files)])
    return Response(body, 422 if unknown else 200, media_type="text/plain")


async def _secret(request: Request) -> str:
    try:
        return (await _Body(request).line(_LONGEST_SECRET)).decode(errors="replace")
    except _Refused:
        return ""


async def _stay(request: Request) -> Response:
    session = visitors.find(await _secret(request))
    return PlainTextResponse((session.progress or session.waiter.progress) if session else "")


async def _wait(request: Request) -> Response:
    """Status 205 as soon as the scene is worth asking for again, or else the place in the queue."""
    session, until = visitors.find(await _secret(request)), monotonic() + _HOLD_SECONDS
    while session and not session.waiter.has_news():
        if monotonic() > until:
            return PlainTextResponse(session.waiter.progress)
        await asyncio.sleep(0.05)
    return Response(status_code=205)


async def _leave(request: Request) -> Response:
    visitors.dismiss(await _secret(request))
    return Response(status_code=204)


class Gestures:
    """Middleware, so that these routes skip Streamlit's own, which they do not need."""

    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app = app
        # The usual level takes twice as long, to save another tenth.
        self._routes: dict[str, ASGIApp] = {
            f"{base}/views/{name}": GZipMiddleware(request_response(route), compresslevel=1)
            for name, route in _ROUTES.items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ours = self._routes.get(scope["path"]) if scope.get("method") == "POST" else None
        await (ours or self._app)(scope, receive, send)


_ROUTES = {"scene": _scene, "glance": _glance, "wait": _wait, "stay": _stay, "leave": _leave}
