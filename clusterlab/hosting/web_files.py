"""The files that a browser fetches: each folder's scripts, all the styles as one, and Plotly."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import metadata, resources
from pathlib import Path

import streamlit as st
from pydantic_core import to_json

from clusterlab.shell.site import LABS

_PACKAGE = Path(__file__).parents[1]
# Later rules win, so the shared styles come first, then each page's, and the frame's last.
_FIRST_STYLES = ("hosting", "live", "controls", "drawing")
_LAST_STYLES = ("shell",)


def base_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def _found(pattern: str) -> dict[str, Path]:
    files = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob(pattern)}
    return {name: files[name] for name in sorted(files) if "templates/" not in name}


def _styles() -> bytes:
    order = [*_FIRST_STYLES, None, *_LAST_STYLES]
    sheets = _found("*.css")

    def place(name: str) -> int:
        folder = name.partition("/")[0]
        return order.index(folder if folder in order else None)

    return b"\n".join(sheets[name].read_bytes() for name in sorted(sheets, key=place))


@dataclass(frozen=True)
class Page:
    """One entry of the navigation."""

    address: str
    title: str
    about: str
    group: str | None
    view: str  # its module


def _pages() -> bytes:
    pages = [
        Page(address, lab.title, lab.about, lab.group, f"../{lab.view}")
        for address, lab in LABS.items()
    ]
    return b"export default %s;" % to_json(pages)


def _all_in_one(files: dict[str, bytes]) -> bytes:
    modules = {name: content for name, content in files.items() if name.endswith(".js")}
    unpacker = modules.pop("hosting/unpack.js")
    return b"{\n%sunpack(%s);\n}" % (unpacker, to_json(modules))


_OURS = {name: path.read_bytes() for name, path in (_found("*.js") | _found("*.svg")).items()}
_OURS |= {"styles.css": _styles(), "shell/pages.js": _pages()}
_OURS["modules.js"] = _all_in_one(_OURS)
_PLOTLY = resources.files("plotly") / "package_data" / "plotly.min.js"

# The address changes with the files, so that a browser never mixes two releases.
_VERSION = hashlib.sha256(b"".join([*_OURS.values(), metadata.version("plotly").encode()]))
ADDRESS = f"views/{_VERSION.hexdigest()[:12]}"

FILES: dict[str, Callable[[], bytes]] = {
    f"{ADDRESS}/{name}": partial(bytes, content) for name, content in _OURS.items()
} | {f"{ADDRESS}/plotly.js": _PLOTLY.read_bytes}
