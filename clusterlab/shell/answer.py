"""The Streamlit component behind every live view, and the route that serves its scenes.

A rerun costs Streamlit's front end more than a whole frame, so gestures do not use one. The
view posts its requests to a route of our own and gets the new scene back. When the hand comes
to rest, it asks for one rerun if the widgets around it have to catch up.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from weakref import WeakValueDictionary

import streamlit as st
from pydantic import BaseModel, ValidationError, validate_call
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from clusterlab.controls import data as controls
from clusterlab.dataset import Dataset, once_per_table
from clusterlab.drawing.looks import LOOKS
from clusterlab.drawn import Showing
from clusterlab.hosting import plain_pages
from clusterlab.hosting import web_files as files
from clusterlab.live.message import MAX_UPLOAD_BYTES, File
from clusterlab.live.scene import Part, Scene
from clusterlab.live.session import PageAction, Request, Session
from clusterlab.shell.site import PAGES
from clusterlab.state import link
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.packing import fits_in_a_tab, pack
from clusterlab.state.workspace import History
from clusterlab.views.notices import show_notices

Builder = Callable[[Session], Scene]

MAX_MESSAGE_BYTES = 4_000_000  # a table from the tab's storage, with room to spare
_TURN_SECONDS = 0.04
_MAX_TABLE_BYTES = MAX_MESSAGE_BYTES - 500_000  # the rest is for links and requests

# Streamlit sends a component's own code with every rerun, so that code only fetches the rest.
_LOADER = f"""
export default async function (component) {{
  const {{ show }} = await import(new URL("{files.ADDRESS}/shell/main.js", document.baseURI));
  return show(component);
}}
"""
_LOOKS = Part.of(LOOKS)

# Streamlit owns the sessions: one that it drops is gone from here too.
_sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()
_turn = asyncio.Lock()
_views: dict[str, tuple[Builder, Sequence[controls.Maker], dict[str, PageAction]]] = {}


class Message(BaseModel):
    session: str
    view: str
    requests: list[Request] = []  # all that the browser has not yet seen answered
    held: set[str] = set()  # the keys of the parts that it already has


def live_view(
    view: str,
    session: Session,
    build: Builder,
    row: Sequence[controls.Maker] = (),
    actions: Sequence[PageAction] = (),
) -> None:
    """Show `web/<view>.js`, drawing the scenes that `build` makes, under a row of controls.

    The view calls each of `actions` by its name, with arguments that are checked against its
    annotations. One that is sent files takes `files: list[File]`, and one that returns a `File`
    has it downloaded. A `ValueError` becomes a notice.
    """
    going_to, session.going_to = session.going_to, None
    if going_to in PAGES:
        st.switch_page(PAGES[going_to].script)
    _sessions[session.name], _views[view] = (
        session,
        (build, row, {a.__name__: _checked(a) for a in actions}),
    )
    show_notices(session)
    session.drawn_from = session.to_draw
    component = st.components.v2.component("live_view", js=_LOADER, isolate_styles=False)
    data = {"view": view, "session": session.name, "revision": session.revision}
    data |= {"longest_link": link.MAX_LENGTH, "has_controls": bool(row)}
    # The controls come with the page too, so that a scene which is slow or fails leaves a way out.
    data["controls"] = Part.of(controls.row(session, row)).text
    component(key=f"view-{view}", data=data, on_rest_change=lambda: None)


@cache
def _checked(action: PageAction) -> PageAction:
    return validate_call(action)


def keep_work(session: Session) -> None:
    """For a page with no live view: keeps the address and the tab's storage up to date."""
    live_view("keeper", session, lambda _: {})
    session.show(Showing.RESULTS)  # its widgets show the workspace


def answer(session: Session, message: Message) -> dict[str, object]:
    """Carry out the browser's requests, and describe what it should now draw."""
    with session.lock:
        build, row, actions = _views[message.view]
        session.receive(message.requests, actions)
        scene: Scene = build(session) | {
            "controls": Part.of(controls.row(session, row)),
            "looks": _LOOKS,
            "snap": session.workspace.settings.snap,
            "hide": session.workspace.settings.hide,
            "can_undo": bool(session.history.past),
            "can_redo": bool(session.history.future),
        }
        # Pages without a live view are for preparing, and are never presented.
        scene["presenting"] = session.presenting and message.view != "keeper"
        if not session.moving:
            scene |= _to_keep(session.history)
            address = [scene.get("address", scene["query"]), "present=1" * scene["presenting"]]
            scene["address"] = "&".join(filter(None, address))
        parts = {name: value for name, value in scene.items() if isinstance(value, Part)}
        return {
            "files": [{"name": f.name, "size": len(f.content)} for f in session.downloads.values()],
            "revision": session.revision,
            "widgets_behind": session.widgets_behind,
            "scene": {name: value for name, value in scene.items() if name not in parts},
            "parts": {name: part.key for name, part in parts.items()},
            "texts": {p.key: p.text for p in parts.values() if p.key not in message.held},
        }


def _to_keep(history: History) -> Scene:
    """What the browser must hold, to bring the work back by itself."""
    table = _to_store(history.now.data)
    kept: Scene = {"query": link.write(history.now), "stored": table}
    if earlier := history.displaced:
        # Both come back in one message. If they would not fit, Undo asks for the older file again.
        older = _to_store(earlier.data)
        fits = sum(len(part.text) for part in (table, older) if part) <= _MAX_TABLE_BYTES
        kept |= {
            "earlier_query": Part.of(link.write(earlier)),
            "earlier_stored": older if fits else None,
        }
    return kept


@once_per_table
def _to_store(data: Dataset) -> Part | None:
    kept = not data.awaited and needs_storage(data) and fits_in_a_tab(data)
    return Part.of(pack(data)) if kept else None


async def _serve_scene(request: HttpRequest) -> Response:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE_BYTES + MAX_UPLOAD_BYTES:
            return Response(status_code=413)
    line, _, rest = bytes(body).partition(b"\n")
    if len(line) >= MAX_MESSAGE_BYTES:
        return Response(status_code=413)
    try:
        message = Message.model_validate_json(line)
    except ValidationError:
        return Response(status_code=400)
    attached = BytesIO(rest)
    for one in message.requests:
        if one.files:
            one.arguments["files"] = [File(f.name, attached.read(f.size)) for f in one.files]
    session = _sessions.get(message.session)
    if session is None or message.view not in _views:
        return Response(status_code=410)
    # One at a time, since threads that share Python's lock only slow each other down. A job that
    # turns out to be long gives up its turn, and goes on beside the others.
    async with _turn:
        job = asyncio.ensure_future(run_in_threadpool(answer, session, message))
        await asyncio.wait([job], timeout=_TURN_SECONDS)
    pieces = [to_json(await job), b"\n", *(file.content for file in session.downloads.values())]
    return Response(b"".join(pieces), media_type="text/plain")


def routes() -> list[BaseRoute]:
    base = files.base_path()
    # Streamlit's own level takes twice as long, to save another tenth.
    quickly = Middleware(GZipMiddleware, compresslevel=1)
    scene = Route(f"{base}/views/scene", _serve_scene, methods=["POST"], middleware=[quickly])
    return [scene, *files.routes(base), *plain_pages.routes(base)]
