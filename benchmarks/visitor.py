"""A student's browser, without the drawing: Streamlit's WebSocket, and the route of gestures."""

import asyncio
import json
from base64 import b64decode
from io import BytesIO
from itertools import count
from typing import Any, Self

import aiohttp
import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg

from clusterlab.live.session import FAILED


class Visitor:
    def __init__(self, url: str) -> None:
        self.url, self.page = url, ""
        self.unfolded: dict[str, Any] = {}
        self.downloaded = b""
        self.answer: dict[str, Any] = {}  # with its parts only named, which is quick to read
        self._session: str | None = None
        self._held: dict[str, bytes] = {}
        self._numbers = count(1)

    async def __aenter__(self) -> Self:
        patient = aiohttp.ClientTimeout()
        self._http = aiohttp.ClientSession(self.url, raise_for_status=True, timeout=patient)
        self._socket = await self._http.ws_connect("/_stcore/stream", max_msg_size=0)
        first_run = BackMsg()
        first_run.rerun_script.query_string = ""
        await self._socket.send_bytes(first_run.SerializeToString())
        await self._socket.receive()
        self._listening = asyncio.create_task(self._listen())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.leave()
        self._listening.cancel()
        await self._socket.close()
        await self._http.close()

    async def _listen(self) -> None:
        """At all times, or the server's pings would go unanswered."""
        async for _ in self._socket:
            pass

    @property
    def scene(self) -> Any:
        return self._whole(self.answer["scene"])

    def frame(self, field: str) -> Any:
        return self._whole(self.answer["frame"][field])

    async def open(self, page: str, query: str = "", *, wait: bool = True) -> None:
        """Without `wait`, it returns with the first answer, which may lack the workers' results."""
        self.page, self.unfolded = page, {}
        action = "arrive" if self._session else "begin"
        asking = query or not self._session
        await self._exchange([self._request(action, {"query": query})] if asking else [])
        while wait and await self.hear_more():
            pass

    async def hear_more(self) -> bool:
        """Wait for a worker's next result, if the scene lacks any."""
        if not self.frame("waiting"):
            return False
        while await self.call("wait") != 205:
            pass
        await self._exchange([])
        return True

    async def come_back(self) -> None:
        """Show the page afresh, as after a look at another."""
        self._held = {}
        await self.unfold()

    async def unfold(self, **what: Any) -> None:
        self.unfolded |= what
        await self._exchange([])

    async def act(
        self, name: str, /, gesture: str | None = None, live: bool = False, **arguments: Any
    ) -> None:
        """Returns when the whole scene has arrived."""
        await self._exchange([self._request(name, arguments, gesture=gesture, live=live)])
        while await self.hear_more():
            pass

    async def upload(self, action: str, name: str, content: bytes) -> None:
        listed = [{"name": name, "size": len(content)}]
        await self._exchange([self._request(action, {}, files=listed)], content)

    async def leave(self) -> None:
        await self.call("leave")

    async def call(self, route: str) -> int:
        async with self._http.post(f"/views/{route}", data=self._session or "") as response:
            await response.read()
            return response.status

    def _request(self, name: str, arguments: dict[str, Any], **more: Any) -> dict[str, Any]:
        numbered = {"number": next(self._numbers), "page": self.page, "name": name}
        return numbered | {"arguments": arguments, **more}

    async def _exchange(self, requests: list[dict[str, Any]], files: bytes = b"") -> None:
        message = {"session": self._session, "page": self.page, "root": f"{self.url}/"}
        rest = {"requests": requests, "held": list(self._held), "unfolded": self.unfolded}
        body = json.dumps(message | rest).encode() + b"\n" + files
        async with self._http.post("/views/scene", data=BytesIO(body) if files else body) as reply:
            lines = BytesIO(await reply.read())
        head = json.loads(lines.readline())
        self._held = {key: self._held.get(key) or lines.readline() for key in head["parts"]}
        self.answer, self.downloaded = json.loads(lines.readline()), lines.read()
        self._session, self.page = head["session"], self.frame("page")
        if FAILED in self.frame("notices") or self.frame("failed"):
            raise RuntimeError(f"the {self.page} page failed: {self.frame('notices')}")

    def _whole(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._whole, value))
        if not isinstance(value, dict):
            return value
        if "$part" in value:
            return self._whole(json.loads(self._held[value["$part"]]))
        if "$array" in value:
            kind, digits = value["$array"]
            return np.frombuffer(b64decode(digits), f"<{kind}")
        return {name: self._whole(one) for name, one in value.items()}
