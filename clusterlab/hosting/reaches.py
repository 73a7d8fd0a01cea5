"""Every place where our Python reaches past the public interface of Streamlit or uvicorn.

A new release of either may break any of these, so each is an improvement that the app can do
without. tests/hosting/test_reaches.py has a test for each.
"""

# ruff: noqa: PLC0415 (a private module is imported inside its reach, since it too may vanish)
import gc
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import streamlit as st
import uvicorn

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_STATIC = Path(st.__file__).parent / "static"
_WIDGETS = ("BidiComponent",)  # which holds the app
# Told where the server is, Streamlit does not first look for it under the page's own address.
# Its dialog about a lost connection would cover the work and take the focus; the app has its own.
# It would also fetch its icon font, a third of a first visit's bytes, before any icon needs it.
_WHERE = """<script>window.__streamlit = {
  BACKEND_BASE_URL: new URL(".", location).href, HOST_CONFIG: { blockErrorDialogs: true }
};
document.fonts.load = async (font, text) => font.includes("Material Symbols")
  ? [] : Object.getPrototypeOf(document.fonts).load.call(document.fonts, font, text);
</script>"""

_log = logging.getLogger(__name__)
_broken: set[str] = set()


def _reach(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | None]:
    """A reach that fails returns None, and is logged the first time."""

    @wraps(function)
    def attempt(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result | None:
        try:
            return function(*arguments, **named)
        except Exception as error:
            if function.__name__ not in _broken:
                _broken.add(function.__name__)
                versions = f"Streamlit {st.__version__} and uvicorn {uvicorn.__version__}"
                _log.warning("%s does not work with %s: %r", function.__name__, versions, error)
            return None

    return attempt


def _replace(owner: object, name: str, value: object) -> None:
    """Plain assignment would not notice that the name has gone."""
    getattr(owner, name)
    setattr(owner, name, value)


@_reach
def read_settings_only_from(folder: Path) -> None:
    """Settings that were made for other Streamlit apps could turn our protections off."""
    from streamlit import config

    _replace(config, "get_config_files", lambda name: [str(folder / name)])
    config.get_config_options(force_reparse=True)


@_reach
def stop_address_lookups() -> None:
    """A connection from an unknown origin would make Streamlit ask the internet for our address."""
    from streamlit import net_util

    _replace(net_util, "get_external_ip", lambda: None)
    _replace(net_util, "get_internal_ip", lambda: None)


@_reach
def tune_running_server(settings: dict[str, Any]) -> None:
    """`streamlit run` has no options for uvicorn and does not hand it out, so we look it up."""
    for found in gc.get_objects():
        if type(found) is uvicorn.Config:
            for name, value in settings.items():
                _replace(found, name, value)
        elif type(found) is socket.socket:
            # Nagle's algorithm holds the body of every answer back for 40 ms. Connections inherit
            # the option from the socket that accepts them. Other sockets may refuse it.
            with suppress(OSError):
                found.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


@_reach
def call_before_shutdown(server: uvicorn.Server, stopping: Callable[[], None]) -> None:
    """The app's own lifespan ends only after uvicorn has waited for the requests under way."""
    shutdown = server.shutdown

    async def announced(*arguments: Any, **named: Any) -> None:
        stopping()
        await shutdown(*arguments, **named)

    _replace(server, "shutdown", announced)


@_reach
def static_files() -> dict[str, Path]:
    """Streamlit's scripts, styles and fonts, by their addresses under the app's."""
    folders = [folder for folder in (_STATIC / "static").iterdir() if folder.is_dir()]
    files = [file for folder in folders for file in folder.rglob("*")]
    return {file.relative_to(_STATIC).as_posix(): file for file in files}


@_reach
def first_page(title: str) -> tuple[str, list[str]]:
    """Streamlit's own page under another title, and the scripts that it is about to need."""
    page = (_STATIC / "index.html").read_text(encoding="utf-8")
    before, after = page.split("<title>Streamlit</title>")
    scripts = [next((_STATIC / "static" / "js").glob(f"{name}.*.js")) for name in _WIDGETS]
    addresses = [script.relative_to(_STATIC).as_posix() for script in scripts]
    return f"{before}<title>{title}</title>{_WHERE}{after}", addresses
