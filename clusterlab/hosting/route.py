"""The route through which every gesture goes. `live/wire.js` is the other end.

A rerun of Streamlit's script costs its front end more than a whole frame, so gestures use none.
"""

import asyncio
from dataclasses import dataclass

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from clusterlab.hosting import room_address
from clusterlab.live.message import MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES, Attachment, File, Message
from clusterlab.live.scene import written
from clusterlab.live.session import Session
from clusterlab.live.visitors import Full, visitors
from clusterlab.shell.answer import answer
from clusterlab.shell.site import LABS, new_session

_TURN_SECONDS = 0.04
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

    async def _more(self) -> bool:
        chunk = await anext(self._chunks, None)
        self._buffer += chunk or b""
        return chunk is not None


async def _scene(request: Request) -> Response:
    try:
        message, secret, session = await _read(request)
    except _Refused as refusal:
        return Response(status_code=refusal.args[0])
    except ClientDisconnect:
        return Response(status_code=400)
    # One at a time, since threads that share Python's lock only slow each other down. A job that
    # turns out to be long gives up its turn, and goes on beside the others.
    async with _turn:
        job = asyncio.ensure_future(run_in_threadpool(_respond, secret, session, message))
        await asyncio.wait([job], timeout=_TURN_SECONDS)
    return await job


async def _read(request: Request) -> tuple[Message, str, Session]:
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise _Refused(403)  # a page of some other site
    body = _Body(request)
    try:
        message = Message.model_validate_json(await body.line(MAX_MESSAGE_BYTES))
    except ValidationError:
        raise _Refused(400) from None
    if message.page not in LABS:
        raise _Refused(400)
    if sum(file.size for one in message.requests for file in one.files) > MAX_UPLOAD_BYTES:
        raise _Refused(413)
    try:
        secret = message.session or visitors.admit(new_session(message.page))
    except Full:
        raise _Refused(429) from None
    session = visitors.find(secret)
    for one in message.requests:
        if one.files:
            one.arguments["files"] = [File(f.name, await body.take(f.size)) for f in one.files]
    if session is None:  # only now, since a browser hears no answer before its upload has ended
        raise _Refused(410)
    return message, secret, session


def _respond(secret: str, session: Session, message: Message) -> Response:
    with session.lock:
        session.root = room_address.current() or message.root
        session.in_classroom = bool(room_address.current())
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
    except (_Refused, ClientDisconnect):
        return ""


async def _stay(request: Request) -> Response:
    session = visitors.find(await _secret(request))
    return PlainTextResponse(session.progress if session else "")


async def _leave(request: Request) -> Response:
    visitors.dismiss(await _secret(request))
    return Response(status_code=204)


def routes(base: str) -> list[BaseRoute]:
    # The usual level takes twice as long, to save another tenth.
    quickly = Middleware(GZipMiddleware, compresslevel=1)
    return [
        Route(f"{base}/views/scene", _scene, methods=["POST"], middleware=[quickly]),
        Route(f"{base}/views/stay", _stay, methods=["POST"]),
        Route(f"{base}/views/leave", _leave, methods=["POST"]),
    ]
