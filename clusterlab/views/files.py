"""Where the browser finds the live views' files, and a first page that fetches them early."""

import hashlib
import json
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from clusterlab.site import PAGES

WEB = Path(__file__).parent / "web"
# The address changes with the files, so that a browser never mixes two releases.
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(WEB.glob("*.*"))))
ADDRESS = f"views/{_VERSION.hexdigest()[:12]}"

STREAMLIT = Path(st.__file__).parent / "static"
_WIDGETS = ("BidiComponent", "Html", "PageLink")  # on nearly every page
# Told where the server is, Streamlit does not first look for it under the page's own address.
_WHERE = "<script>window.__streamlit={BACKEND_BASE_URL:new URL('.',location).href}</script>"
# A module runs after Streamlit's own, so these files load while it connects, and delay nothing.
_EARLY = '<script type="module">for (const file of %s) import(file);</script>'


def base_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def routes(base: str) -> list[BaseRoute]:
    def page(address: str) -> Route:
        async def respond(_: Request) -> HTMLResponse:
            return HTMLResponse(_first_page(address), headers={"Cache-Control": "no-cache"})

        return Route(f"{base}/{'' if address == 'start' else address}", respond)

    return [*map(page, PAGES), Mount(f"{base}/{ADDRESS}", StaticFiles(directory=WEB))]


@cache
def _first_page(address: str) -> str:
    """Streamlit's own page. Left alone, it finds each file only after the one before has come."""
    view = WEB / f"{address.replace('-', '_')}.js"
    modules = ["main.js", view.name if view.exists() else "keeper.js"]
    chunks = STREAMLIT / "static" / "js"
    widgets = [path.name for name in _WIDGETS for path in chunks.glob(f"{name}.*.js")]
    early = _EARLY % json.dumps(
        [f"./{ADDRESS}/{name}" for name in modules] + [f"./static/js/{name}" for name in widgets]
    )
    page = (STREAMLIT / "index.html").read_text(encoding="utf-8")
    page = page.replace("<title>Streamlit</title>", f"<title>Cluster Lab</title>{_WHERE}")
    return page.replace("</head>", f"{early}</head>")
