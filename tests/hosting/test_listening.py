"""Windows and macOS, imitated."""

import asyncio
import errno
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

import run
from clusterlab.hosting import listening
from tests.hosting import loops


@pytest.mark.parametrize("platform", ["darwin", "win32"])
@pytest.mark.parametrize("ours", ["127.0.0.1", "0.0.0.0"])
@pytest.mark.parametrize("theirs", ["127.0.0.1", "0.0.0.0", "::1", "::"])
def test_a_port_is_busy_although_the_system_would_share_it(monkeypatch, platform, ours, theirs):
    def bind(address):
        if address == (theirs, 8501):
            raise OSError(errno.EADDRINUSE, "in use")
        return address

    probes = MagicMock()
    probes.return_value.__enter__.return_value.bind = bind
    imitation = vars(socket) | {"socket": probes, "create_server": bind}
    monkeypatch.setattr(listening, "socket", SimpleNamespace(**imitation))
    monkeypatch.setattr(listening.sys, "platform", platform)
    assert listening.listen(ours, None) == (ours, 8502)


@pytest.mark.parametrize("mended", [True, False])
def test_windows_loop_goes_on_accepting_after_a_visitor_hangs_up(mended):
    class WindowsLoop(asyncio.SelectorEventLoop):
        _start_serving = BaseProactorEventLoop._start_serving

    async def next_visitor(_):
        if outcomes:
            raise outcomes.pop()
        served.set()
        await asyncio.Future()

    def accept(listener):
        return asyncio.ensure_future(next_visitor(listener))

    async def stays_open(listener):
        loop = asyncio.get_running_loop()
        loop._proactor = SimpleNamespace(accept=listening.patiently(accept) if mended else accept)
        loop._accept_futures = {}
        loop._start_serving(asyncio.Protocol, listener)
        while not served.is_set() and listener.fileno() != -1:
            await asyncio.sleep(0.01)
        return served.is_set()

    outcomes, served = [OSError(64, "The network name is no longer available")] * 2, asyncio.Event()
    with socket.socket() as listener:
        assert loops.run(stays_open(listener), WindowsLoop) is mended


@pytest.mark.parametrize(
    ("platform", "words"), [("win-arm64", "ARM Windows"), ("linux-x86_64", "lines above say why")]
)
def test_a_failed_installation_names_its_cause(monkeypatch, tmp_path, platform, words):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run.venv, "create", lambda *_, **__: None)
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 1)
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: platform)
    with pytest.raises(SystemExit, match=words):
        run.install(".")
