"""Where the browser finds the live views' files, and a first page that fetches them early."""

import hashlib
import re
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

_STREAMLIT = Path(st.__file__).parent / "static"
_WIDGETS = ("BidiComponent", "Selectbox", "Checkbox", "Html", "PageLink")  # on nearly every page
# Told where the server is, Streamlit does not first look for it under the page's own address.
_WHERE = "<script>window.__streamlit={BACKEND_BASE_URL:new URL('.',location).href}</script>"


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
    ours = _with_imports([WEB / "main.js", view if view.exists() else WEB / "keeper.js"])
    chunks = _STREAMLIT / "static" / "js"
    theirs = _with_imports([path for name in _WIDGETS for path in chunks.glob(f"{name}.*.js")])
    scripts = [f"{ADDRESS}/{name}" for name in ours] + [f"static/js/{name}" for name in theirs]
    early = "".join(f'<link rel="modulepreload" href="./{script}">' for script in scripts)
    sheets = ["views.css", *re.findall(r'"(.+)"', (WEB / "views.css").read_text(encoding="utf-8"))]
    early += "".join(f'<link rel="preload" as="style" href="./{ADDRESS}/{s}">' for s in sheets)
    page = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    page = page.replace("<title>Streamlit</title>", f"<title>Cluster Lab</title>{_WHERE}")
    return page.replace("</head>", f"{early}</head>")


def _with_imports(modules: list[Path]) -> list[str]:
    for module in modules:  # which grows on the way
        names = re.findall(r'from ?["`]\./([\w.-]+\.js)["`]', module.read_text(encoding="utf-8"))
        modules += [
            module.parent / n for n in dict.fromkeys(names) if module.parent / n not in modules
        ]
    return [module.name for module in modules]
