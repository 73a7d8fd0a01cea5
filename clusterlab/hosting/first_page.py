"""Streamlit's page, which holds the app as one component."""

import json
from copy import copy
from functools import cache

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Route

from clusterlab.drawing.data_address import data_address
from clusterlab.hosting import reaches
from clusterlab.hosting.web_files import ADDRESS, FILES
from clusterlab.shell.site import LABS

_ICON = data_address(FILES[f"{ADDRESS}/shell/icon.svg"](), "svg+xml")

# A browser never asks again for a module that failed to come, so the page has to be loaded anew.
# This cannot be a file of its own, since that too might not come.
_RECOVERY = """
window.loadAgain ??= async () => {
  window.loadAgain = () => {};
  const note = Object.assign(document.createElement("p"), { role: "status" });
  note.textContent = "The connection is lost. This page will load when it returns.";
  note.style = "position:fixed;inset:auto 0 0;z-index:9999999;margin:0;padding:1em;"
    + "background:#1c2430;color:#fff;font:16px system-ui;text-align:center";
  do {
    await new Promise((done) => setTimeout(done, 1000));
    document.body.append(note);
  } while (!(await fetch("_stcore/health", { cache: "no-store" }).catch(() => ({}))).ok);
  location.reload();
};
"""
_ON_FAILURE = """
const needed = "script:not([data-optional]), link[rel=stylesheet]";
addEventListener("error", ({ target }) => target.matches?.(needed) && loadAgain(), true);
addEventListener("vite:preloadError", () => loadAgain());
"""
_COMPONENT = f"""{_RECOVERY}
export default ({{ parentElement }}) =>
  import(new URL("{ADDRESS}/shell/main.js", document.baseURI))
    .then((app) => app.show(parentElement), () => void loadAgain());
"""
# A module runs after Streamlit's own, so these files load while it connects, and delay nothing.
_EARLY = '<script type="module">for (const f of %s) import(f).catch(() => loadAgain())</script>'


def main() -> None:
    """The Streamlit script. It runs once a visit; from then on the app draws by itself."""
    # Copies, because Streamlit marks the one that may run.
    page = st.navigation([copy(page) for page in _pages()], position="hidden")
    st.set_page_config(f"{page.title} · Cluster Lab", _ICON, layout="wide")
    st.components.v2.component("app", js=_COMPONENT, isolate_styles=False)(key="app")


@cache
def _pages() -> list[st.Page]:
    return [
        st.Page(main, title=lab.title, url_path=lab.address, default=not lab.path)
        for lab in LABS.values()
    ]


def routes(base: str) -> list[BaseRoute]:
    streamlits = reaches.first_page("Cluster Lab")
    return [_route(base, address, *streamlits) for address in LABS] if streamlits else []


def _route(base: str, address: str, page: str, scripts: list[str]) -> Route:
    """Left alone, Streamlit's page finds each file only after the one before has come."""
    files = [f"{ADDRESS}/shell/main.js", f"{ADDRESS}/{LABS[address].view}", *scripts]
    early = _EARLY % json.dumps([f"./{file}" for file in files])
    # An import map must come before the first module, which is Streamlit's.
    first = (
        f'<script>{_RECOVERY}{_ON_FAILURE}</script><script src="./{ADDRESS}/modules.js"></script>'
        f'<link rel="preload" as="style" href="./{ADDRESS}/styles.css">'
    )
    page = page.replace("</title>", f"</title>{first}")
    page = page.replace("</head>", f"{early}</head>")

    async def respond(_: Request) -> HTMLResponse:
        return HTMLResponse(page, headers={"Cache-Control": "no-cache"})

    return Route(f"{base}/{LABS[address].path}", respond)
