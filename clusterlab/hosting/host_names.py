"""An app for this computer only answers to no other name than this computer's.

Otherwise a web page could point its own name at 127.0.0.1, and use the app through the browser of
whoever runs it. This is known as DNS rebinding.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from clusterlab.hosting import room_address

_ONLY_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
# Nobody can point a name in these at a computer of their choice. The second is Community Cloud's.
_SAFE_DOMAINS = (".localhost", ".streamlit.app")
# Browsers forbid a page to send this header. They let it send Forwarded and X-Forwarded-*.
_FROM_A_PROXY = "via"
_REFUSAL = (
    "Cluster Lab is running for this computer only. Open it at localhost, or start it with "
    "--classroom. A proxy in front of it must send the header Via.\n"
)


class RefuseOtherHosts:
    """Middleware. Streamlit's server.allowedHosts would shut out a proxy, and guards no route."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._guarding = st.get_option("server.address") in _ONLY_THIS_COMPUTER

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not self._guarding or _is_welcome(Headers(scope=scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(_REFUSAL, 403)(scope, receive, send)


def _is_welcome(headers: Headers) -> bool:
    if _FROM_A_PROXY in headers:
        return True
    named = urlsplit(room_address.current() or "").hostname
    try:
        name = urlsplit(f"//{headers.get('host', 'localhost')}").hostname or ""
        if f".{name}".endswith(_SAFE_DOMAINS) or name == named:
            return True
        ip_address(name)  # which is no name, so it cannot be pointed elsewhere
    except ValueError:
        return False
    return True
