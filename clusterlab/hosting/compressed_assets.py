"""The scripts, styles and fonts that a first visit needs, compressed once and sent from memory.

Streamlit reads its own from disk for each visitor, and sends them uncompressed. A class that opens
a link together would wait for both the server and the Wi-Fi.
"""

import asyncio
import gzip
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from clusterlab.hosting import reaches
from clusterlab.hosting.web_files import ADDRESS, WEB, base_path

_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
_HEADERS = {
    "Cache-Control": "public, immutable, max-age=31536000",  # a changed file has a new address
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
}


class CompressedAssets:
    """Middleware, since Streamlit keeps the routes under /static for itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        ours = {f"{ADDRESS}/{file.relative_to(WEB).as_posix()}": file for file in WEB.rglob("*")}
        files = (reaches.static_files() or {}) | ours
        self._files = {
            f"{base_path()}/{address}": file
            for address, file in files.items()
            if file.suffix in _TYPES
        }
        # Tasks, so that those who ask while a file is being compressed wait for the same one.
        self._packed = cache(lambda file: asyncio.create_task(asyncio.to_thread(_pack, file)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        if file and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body = await asyncio.shield(self._packed(file))
            await Response(body, 200, _HEADERS, _TYPES[file.suffix])(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _pack(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)
