"""Where the browser finds the live views' files, and a first page that fetches them early."""

import hashlib
import json
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from clusterlab.hosting import reaches
from clusterlab.shell.site import PAGES

WEB = Path(__file__).parents[1]
# The address changes with the files, so that a browser never mixes two releases.
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(WEB.rglob("*.*s"))))
ADDRESS = f"views/{_VERSION.hexdigest()[:12]}"

# A module runs after Streamlit's own, so these files load while it connects, and delay nothing.
_EARLY = '<script type="module">for (const file of %s) import(file);</script>'


def base_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def routes(base: str) -> list[BaseRoute]:
    streamlits = reaches.first_page("Cluster Lab")
    pages = [_first_page(base, address, *streamlits) for address in PAGES] if streamlits else []
    return [*pages, Mount(f"{base}/{ADDRESS}", StaticFiles(directory=WEB))]


def _first_page(base: str, address: str, page: str, scripts: list[str]) -> Route:
    """Left alone, Streamlit's page finds each file only after the one before has come."""
    modules = ["shell/main.js"]
    files = [*(f"{ADDRESS}/{name}" for name in modules), *scripts]
    early = _EARLY % json.dumps([f"./{file}" for file in files])
    page = page.replace("</head>", f"{early}</head>")

    async def respond(_: Request) -> HTMLResponse:
        return HTMLResponse(page, headers={"Cache-Control": "no-cache"})

    return Route(f"{base}/{'' if address == 'start' else address}", respond)
