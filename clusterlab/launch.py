"""Runs `app.py` for the command, with our own settings and nobody else's."""

import logging
import os
import runpy
import socket
from collections.abc import Callable

import uvicorn
from streamlit import config

from clusterlab import worker
from clusterlab.folders import ROOT

_PING_SECONDS = 30  # as under `streamlit run`
_GRACE_SECONDS = 2


def serve(listener: socket.socket, base_path: str, when_ready: Callable[[], None]) -> None:
    """Returns when the server has been stopped."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            when_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            logging.disable()  # the jobs that are cut short now are no fault
            worker.stop()
            await super().shutdown(sockets)

    os.chdir(ROOT)  # or the worker would import the user's own files in place of a library's
    _configure({"server.port": listener.getsockname()[1], "server.baseUrlPath": base_path})
    settings = uvicorn.Config(
        runpy.run_path(str(ROOT / "app.py"))["app"],
        log_level="warning",  # which also keeps links, and the tables in them, out of the log
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    Server(settings).run([listener])


def _configure(options: dict[str, object]) -> None:
    """Settings made for other Streamlit apps could turn statistics on, or our protections off."""

    def only_ours(file_name: str) -> list[str]:
        return [str(ROOT / ".streamlit" / file_name)]

    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    config.get_config_files = only_ours
    config.get_config_options(force_reparse=True, options_from_flags=options)
