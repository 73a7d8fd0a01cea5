"""Runs `app.py` for the command, with our own settings and nobody else's."""

import logging
import os
import runpy
import socket
from collections.abc import Callable

import uvicorn

from clusterlab.folders import ROOT
from clusterlab.hosting import reaches
from clusterlab.jobs import worker

_PING_SECONDS = 30  # as under `streamlit run`
_GRACE_SECONDS = 2


def serve(listener: socket.socket, base_path: str, when_ready: Callable[[], None]) -> None:
    """Returns when the server has been stopped."""
    os.chdir(ROOT)  # or the worker would import the user's own files in place of a library's
    address, port = listener.getsockname()
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    os.environ.update(
        STREAMLIT_SERVER_ADDRESS=address,
        STREAMLIT_SERVER_PORT=str(port),
        STREAMLIT_SERVER_BASE_URL_PATH=base_path,
    )
    reaches.read_settings_only_from(ROOT / ".streamlit")
    waiting = [when_ready]

    async def tick() -> None:
        """uvicorn calls this as soon as it serves, and now and then after that."""
        if waiting:
            waiting.pop()()

    settings = uvicorn.Config(
        runpy.run_path(str(ROOT / "app.py"))["app"],
        loop="clusterlab.hosting.listening:new_loop",
        callback_notify=tick,
        log_level="warning",  # which also keeps links, and the tables in them, out of the log
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = uvicorn.Server(settings)
    reaches.call_before_shutdown(server, _cut_jobs_short)
    server.run([listener])


def _cut_jobs_short() -> None:
    logging.disable()  # their errors are no fault
    worker.stop()
