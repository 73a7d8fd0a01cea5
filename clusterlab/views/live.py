"""The one Streamlit component behind every live view, and the route that serves its files."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import Any

import numpy as np
import streamlit as st
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from clusterlab import link
from clusterlab.session import Message, Session
from clusterlab.views.looks import COLOURS, SHAPES

Scene = dict[str, Any]

_WEB = Path(__file__).parent / "web"
# The address changes with the files, so that a browser never mixes two releases.
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(_WEB.iterdir())))
_ADDRESS = f"views/{_VERSION.hexdigest()[:12]}"

# Streamlit sends a component's own code with every rerun, so that code only fetches the rest.
_LOADER = f"""
export default async function (component) {{
  const {{ show }} = await import(new URL("{_ADDRESS}/main.js", document.baseURI));
  return show(component);
}}
"""


def web_route() -> Mount:
    base = st.get_option("server.baseUrlPath").strip("/")
    return Mount("/" + f"{base}/{_ADDRESS}".lstrip("/"), StaticFiles(directory=_WEB))


@dataclass(frozen=True)
class Part:
    """A large piece of a scene. It is sent only when the browser does not hold it already."""

    key: str
    text: str

    @classmethod
    def of(cls, content: object) -> "Part":
        text = json.dumps(content, default=_encode, separators=(",", ":"), allow_nan=False)
        return cls(hashlib.sha256(text.encode()).hexdigest()[:16], text)


def _encode(value: object) -> object:
    if isinstance(value, np.ndarray):
        # As bytes, which keeps every bit of a threshold and is far quicker than digits.
        kind = "f8" if value.dtype.kind == "f" else "i4"
        return {kind: base64.b64encode(value.astype(f"<{kind}").tobytes()).decode()}
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"a scene cannot hold {type(value).__name__}")


_LOOKS = Part.of({"colours": COLOURS, "shapes": SHAPES})


@st.fragment
def live_view(view: str, session: Session, build: Callable[[Session], Scene]) -> None:
    """Show `web/<view>.js` with the scene that `build` makes, and carry out its requests."""

    def receive() -> None:
        message = Message.model_validate(st.session_state[view].message)
        session.receive(message)
        # Mid-gesture only this fragment runs again. At the end, the rest of the page catches up.
        if message.requests and not message.requests[-1].live:
            st.rerun()

    with st.container(key="notices"):
        for notice in session.notices:
            st.warning(plain(notice))
    scene = build(session) | {
        "looks": _LOOKS,
        "snap": session.workspace.settings.snap,
        "can_undo": bool(session.history.past),
        "can_redo": bool(session.history.future),
    }
    parts = {name: value for name, value in scene.items() if isinstance(value, Part)}
    data = {
        "view": view,
        "session": session.name,
        "answered": session.answered,
        "done": session.done,
        "query": None if session.moving else link.write(session.workspace),
        "scene": {name: value for name, value in scene.items() if name not in parts},
        "parts": {name: part.key for name, part in parts.items()},
        "texts": {part.key: part.text for part in parts.values() if part.key not in session.held},
    }
    component = st.components.v2.component("live_view", js=_LOADER, isolate_styles=False)
    component(key=view, data=data, on_message_change=receive)


def plain(text: str) -> str:
    """Escape text, so that Streamlit's Markdown shows it as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
