"""The guards of the route through which every gesture goes."""

import asyncio
import json
import time
from types import SimpleNamespace

import pytest
from starlette.routing import Router

from clusterlab.hosting import route, uploads
from clusterlab.jobs import worker
from clusterlab.live import visitors
from clusterlab.live.action import checked
from clusterlab.live.common_actions import COMMON
from clusterlab.live.message import MAX_MESSAGE_BYTES, MAX_REQUESTS, MAX_UPLOAD_BYTES
from clusterlab.live.session import Session
from tests.hosting import loops

TABLE = b"x,y\n1,2\n3,4\n5,7\n"


@pytest.fixture(autouse=True)
def new_process(monkeypatch):
    monkeypatch.setattr(route, "visitors", visitors.Visitors())
    monkeypatch.setattr(route, "_turn", asyncio.Lock())
    for module in (visitors, uploads):
        monkeypatch.setattr(module, "own_bytes", int)


async def posting(name, *chunks, headers=()):
    """In chunks, and with a Content-Length that is false."""
    left, sent = list(chunks), []

    async def receive():
        return {"type": "http.request", "body": left.pop(0), "more_body": bool(left)}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": f"/views/{name}"}
    scope["headers"] = [(b"content-length", b"1"), *headers]
    await route.Gestures(Router(), "")(scope, receive, send)
    reply = SimpleNamespace(status=sent[0]["status"], text=sent[1]["body"].decode(), unread=left)
    if reply.text.startswith("{"):
        head, *_, last = map(json.loads, reply.text.splitlines())
        vars(reply).update(head | last)
    return reply


def post(*arguments, **named):
    return loops.run(posting(*arguments, **named))


def message(*requests, session=None, page="hubs", first=1):
    numbered = [{"number": n, "page": page, **one} for n, one in enumerate(requests, first)]
    return json.dumps({"session": session, "page": page, "requests": numbered}).encode() + b"\n"


def opening(size, **named):
    request = {"name": "open_file", "files": [{"name": "mine.csv", "size": size}]}
    return message(request, page="data", **named)


def test_a_message_and_its_file_may_come_in_any_pieces():
    whole = opening(len(TABLE)) + TABLE
    reply = post("scene", *(whole[start : start + 7] for start in range(0, len(whole), 7)))
    assert route.visitors.find(reply.session).workspace.data.values.shape == (3, 2)


def test_an_endless_message_is_refused_as_soon_as_it_passes_the_limit():
    reply = post("scene", *[b" " * (MAX_MESSAGE_BYTES // 4)] * 20)
    assert (reply.status, len(reply.unread)) == (413, 15)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"[1, 2]", 400),
        (message(page="nowhere"), 400),
        (message(*[{"name": "undo"}] * (MAX_REQUESTS + 1)), 400),
        (message(*[{"name": "undo"}] * MAX_REQUESTS), 200),
        (message(session="forgotten"), 410),
        (opening(MAX_UPLOAD_BYTES + 1), 413),
        (opening(len(TABLE) + 1) + TABLE, 400),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_the_status_of_a_message(body, status):
    assert post("scene", body).status == status


def test_a_page_of_another_site_gets_no_session():
    assert post("scene", message(), headers=[(b"sec-fetch-site", b"cross-site")]).status == 403
    assert len(route.visitors) == 0


def test_an_unknown_action_is_an_error_and_the_others_are_carried_out():
    reply = post("scene", message({"name": "fly"}, {"name": "present", "arguments": {"on": True}}))
    assert (reply.status, reply.unknown) == (422, ["hubs has no action fly"])
    assert reply.frame["common"]["presenting"]


def test_a_full_process_keeps_its_visitors_and_takes_another_when_one_leaves(monkeypatch):
    monkeypatch.setattr(visitors, "MAX_VISITORS", 2)
    first, second = (post("scene", message()).session for _ in range(2))
    assert post("scene", message()).status == 429
    assert post("scene", message(session=first)).status == 200
    post("leave", second.encode())
    assert post("scene", message()).status == 200


def test_without_memory_a_file_is_refused_and_nothing_is_lost(monkeypatch):
    session = post("scene", opening(len(TABLE)) + TABLE).session
    for module in (visitors, uploads):
        monkeypatch.setattr(module, "own_bytes", lambda: 1_500_000_000)
    refused = post("scene", opening(8, session=session, first=2), b"a,b\n", b"1,2\n")
    assert (refused.status, refused.unread) == (507, [])
    assert post("scene", message()).status == 429
    assert post("scene", message(session=session)).status == 200
    assert len(route.visitors.find(session).workspace.data) == 3


def test_large_files_take_turns_and_a_small_one_passes_them():
    room, order = uploads.Uploads(), []

    async def send(size, session):
        async with room.room_for(size, session):
            order.append(size)
            await asyncio.sleep(0.01)
            return [one.progress for one in sessions]

    async def together():
        return await asyncio.gather(*map(send, (60_000_000, 50_000_000, 1_000), sessions))

    sessions = [SimpleNamespace(progress="") for _ in range(3)]
    assert "number 1 in line" in loops.run(together())[0][1]
    assert order == [60_000_000, 1_000, 50_000_000]


def test_a_scene_does_not_wait_for_the_worker_and_is_whole_when_asked_again(monkeypatch):
    monkeypatch.setattr(route, "_PATIENCE_SECONDS", 0)
    begin = {"name": "begin", "arguments": {"query": "data=blobs&size=2750&method=average"}}
    reply = post("scene", message(begin, page="tree"))
    assert (reply.scene, reply.frame["failed"], reply.frame["notices"]) == (None, False, [])
    assert reply.frame["waiting"]
    while post("wait", reply.session.encode()).status == 200:
        pass
    reply = post("scene", message(session=reply.session, page="tree"))
    assert reply.scene
    assert reply.frame["waiting"] == ""


def test_another_page_is_shown_during_a_long_action_which_ends_when_its_visitor_leaves(monkeypatch):
    def dawdle(session: Session):
        worker.run(time.sleep, 50, large=True)

    async def lesson():
        session = (await posting("scene", message())).session
        long = asyncio.create_task(posting("scene", message({"name": "dawdle"}, session=session)))
        while (await posting("stay", session.encode())).text != "Working…":
            await asyncio.sleep(0.01)
        assert (await posting("glance", message(session=session, page="tree"))).scene
        assert not long.done()
        await posting("leave", session.encode())
        assert "given up" in (await long).frame["notices"][0]

    monkeypatch.setitem(COMMON, "dawdle", checked([dawdle])["dawdle"])
    loops.run(lesson())
