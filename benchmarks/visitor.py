"""A student's browser, without the drawing: Streamlit's WebSocket, and the live view's route."""

import asyncio
import json
from itertools import count
from typing import Any, Self

import aiohttp
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

REST_SECONDS = 0.2  # as in channel.js


class Visitor:
    def __init__(self, url: str) -> None:
        self.url = url
        self.scene: dict[str, Any] = {}
        self.parts: dict[str, str] = {}  # each part's JSON, by name
        self._held: dict[str, str] = {}
        self._widgets: dict[str, str] = {}  # ids, by key
        self.opened: list[str] = []  # the keys of the open tables and menus
        self._numbers = count(1)
        self._stale = False

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession(self.url, raise_for_status=True)
        async with self._http.get("/_stcore/health") as response:
            self._token = response.cookies["_streamlit_xsrf"].value
        self._socket = await self._http.ws_connect("/_stcore/stream", max_msg_size=0)
        self._inbox: asyncio.Queue[Any] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listening.cancel()
        await self._socket.close()
        await self._http.close()

    async def _listen(self) -> None:
        """At all times, or the server's pings would go unanswered."""
        async for message in self._socket:
            self._inbox.put_nowait(message.data)
        self._inbox.put_nowait(None)  # which fails whoever is waiting

    async def open(self, page: str, query: str = "") -> None:
        self._page, self._query = page, query
        await self.come_back()

    async def come_back(self) -> None:
        """Show the page afresh, as after a look at another."""
        self._held, self._widgets = {}, {}
        await self._rerun()
        await self._exchange([])

    @property
    def folds(self) -> list[str]:
        return [key for key in self._widgets if key == "share" or key.endswith("-tables")]

    async def act(
        self, name: str, /, gesture: str | None = None, live: bool = False, **arguments: Any
    ) -> None:
        """A gesture in the live view. Returns when its scene has arrived."""
        request = {"name": name, "arguments": arguments, "gesture": gesture, "live": live}
        await self._exchange([request | {"number": next(self._numbers)}])

    async def set(self, key: str, **value: Any) -> None:
        """Change a Streamlit widget. Returns when the page and its scene have followed."""
        revision = self._revision
        await self._rerun(WidgetState(id=self._widgets[key], **value))
        if self._view["revision"] > revision:
            await self._exchange([])

    async def toggle(self, fold: str) -> None:
        self.opened = [] if fold in self.opened else [fold]
        await self.set(fold, bool_value=bool(self.opened))

    async def rest(self, seconds: float = REST_SECONDS) -> None:
        """Let the widgets catch up, if the server says that they must."""
        if self._stale:
            await asyncio.sleep(seconds)
            resting = json.dumps({"rest": next(self._numbers)})
            await self._rerun(WidgetState(id=self._component, json_value=resting))

    async def upload(self, key: str, name: str, content: bytes) -> None:
        asking = BackMsg()
        asking.file_urls_request.request_id, asking.file_urls_request.session_id = name, self._id
        asking.file_urls_request.file_names.append(name)
        (urls,) = (await self._ask(asking, "file_urls_response")).file_urls_response.file_urls
        form = aiohttp.FormData()
        form.add_field(name, content, filename=name)
        await self._http.put(urls.upload_url, data=form, headers={"X-Xsrftoken": self._token})
        file = {"name": name, "size": len(content), "file_id": urls.file_id, "file_urls": urls}
        await self.set(key, file_uploader_state_value={"uploaded_file_info": [file]})

    async def _rerun(self, *changed: WidgetState) -> None:
        message = BackMsg()
        message.rerun_script.page_name, message.rerun_script.query_string = self._page, self._query
        still_open = [WidgetState(id=self._widgets[key], bool_value=True) for key in self.opened]
        message.rerun_script.widget_states.widgets.extend([*still_open, *changed])
        await self._ask(message, "script_finished")
        self._stale = False

    async def _ask(self, message: BackMsg, until: str) -> ForwardMsg:
        await self._socket.send_bytes(message.SerializeToString())
        while True:
            reply: ForwardMsg = ForwardMsg.FromString(await self._inbox.get())
            if reply.HasField("new_session"):
                self._id = reply.new_session.initialize.session_id
            if kind := reply.delta.new_element.WhichOneof("type"):
                self._note(kind, getattr(reply.delta.new_element, kind))
            if block := reply.delta.add_block.id:
                self._widgets[block.split("-", 2)[-1]] = block
            runs_again = reply.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
            if reply.WhichOneof("type") == until and not runs_again:
                return reply

    def _note(self, kind: str, element: Any) -> None:
        if kind == "exception":
            raise RuntimeError(f"the {self._page} page failed")
        if kind == "bidi_component":
            self._component, self._view = element.id, json.loads(element.json)
        elif widget := getattr(element, "id", ""):
            self._widgets[widget.split("-", 2)[-1]] = widget

    async def _exchange(self, requests: list[dict[str, Any]]) -> None:
        message = {name: self._view[name] for name in ("view", "session")}
        message |= {"requests": requests, "held": list(self._held)}
        async with self._http.post("/views/scene", json=message) as response:
            answer = await response.json()
        texts = self._held | answer["texts"]
        self._held = {key: texts[key] for key in answer["parts"].values()}
        self.parts = {name: texts[key] for name, key in answer["parts"].items()}
        self._revision: int = answer["revision"]
        self.scene, self._stale = answer["scene"], answer["widgets_behind"]
        self._query = self.scene.get("address", self._query)
