"""The scripts, styles and fonts that a first visit needs, compressed once and sent from memory.

Streamlit reads its own from disk for each visitor, and sends them uncompressed. A class that opens
a link together would wait for both the server and the Wi-Fi.
"""

import asyncio
import gzip
from collections.abc import Callable
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from clusterlab.hosting import reaches
from clusterlab.hosting.web_files import FILES, base_path

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "public, immutable, max-age=31536000",  # a changed file has a new address
    "Vary": "Accept-Encoding",
}


class CompressedAssets:
    """Middleware, since Streamlit keeps the routes under /static for itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        theirs = {name: file.read_bytes for name, file in (reaches.static_files() or {}).items()}
        self._files = {
            f"{base_path()}/{address}": (read, _TYPES[ending])
            for address, read in (theirs | FILES).items()
            if (ending := Path(address).suffix) in _TYPES
        }
        # Tasks, so that those who ask while a file is being compressed wait for the same one.
        self._packed = cache(lambda read: asyncio.create_task(asyncio.to_thread(_pack, read)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        if found is None:
            return await self._app(scope, receive, send)
        read, kind = found
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body, headers = await asyncio.shield(self._packed(read)), {"Content-Encoding": "gzip"}
        else:
            body, headers = read(), {}
        return await Response(body, 200, _HEADERS | headers, kind)(scope, receive, send)


def _pack(read: Callable[[], bytes]) -> bytes:
    return gzip.compress(read(), compresslevel=6)
