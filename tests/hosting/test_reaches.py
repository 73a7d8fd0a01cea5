"""One test for each reach past Streamlit or uvicorn. After an upgrade, these say which broke."""

import gc
import socket
import tomllib
from unittest.mock import Mock

import pytest
import streamlit as st
import uvicorn

from clusterlab.folders import ROOT
from clusterlab.hosting import first_page, reaches
from tests.hosting import loops


@pytest.fixture(autouse=True)
def nothing_is_broken(monkeypatch):
    monkeypatch.setattr(reaches, "_broken", set())
    yield
    assert not reaches._broken


def test_read_settings_only_from(monkeypatch, tmp_path):
    from streamlit import config  # noqa: PLC0415

    for name in ("get_config_files", "_config_options"):
        monkeypatch.setattr(config, name, getattr(config, name))  # to have it put back
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "lab")
    (tmp_path / "config.toml").write_text("[theme]\nbaseRadius = '7px'")
    reaches.read_settings_only_from(tmp_path)
    assert st.get_option("theme.baseRadius") == "7px"
    assert st.get_option("theme.baseFontSize") is None  # which the project's own file sets
    assert st.get_option("server.baseUrlPath") == "lab"


def test_stop_address_lookups(monkeypatch):
    from streamlit import net_util  # noqa: PLC0415
    from streamlit.web.server.server_util import is_url_from_allowed_origins  # noqa: PLC0415

    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, lambda: pytest.fail("looked up"))
    reaches.stop_address_lookups()
    assert not is_url_from_allowed_origins("http://elsewhere.example")


def test_tune_running_server(monkeypatch):
    settings = uvicorn.Config(Mock(), log_config=None)
    with socket.socket() as listener:
        assert gc.is_tracked(settings)
        assert gc.is_tracked(listener)
        monkeypatch.setattr(gc, "get_objects", lambda: [settings, listener])
        reaches.tune_running_server({"h11_max_incomplete_event_size": 7, "timeout_keep_alive": 8})
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    assert (settings.h11_max_incomplete_event_size, settings.timeout_keep_alive) == (7, 8)


def test_call_before_shutdown():
    async def stop():
        server.should_exit = True

    settings = uvicorn.Config(Mock(), log_config=None, lifespan="off", callback_notify=stop)
    server, stopping = uvicorn.Server(settings), Mock()
    reaches.call_before_shutdown(server, stopping)
    loops.run(server.serve(sockets=[]))
    stopping.assert_called_once()


def test_static_files():
    page, scripts = reaches.first_page("Lab")
    found = reaches.static_files()
    assert set(scripts) <= set(found)
    assert any(f'"./{address}"' in page for address in found if address.endswith(".css"))


def test_first_page():
    page, scripts = reaches.first_page("Lab")
    assert "<title>Lab</title>" in page
    assert "</head>" in page
    assert len(scripts) == len(reaches._WIDGETS)
    codes = (file for name, file in reaches.static_files().items() if name.endswith(".js"))
    assert any(b"BACKEND_BASE_URL" in file.read_bytes() for file in codes)


def test_the_hidden_option_post_script_gc():
    ours = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert ours["runner"]["postScriptGC"] is False
    assert isinstance(st.get_option("runner.postScriptGC"), bool)  # an unknown option raises


def test_a_broken_reach_is_logged_once_and_the_app_does_without(monkeypatch, tmp_path, caplog):
    assert first_page.routes("")
    monkeypatch.setattr(reaches, "_STATIC", tmp_path)
    assert first_page.routes("") == first_page.routes("") == []
    [record] = caplog.records
    assert record.getMessage().startswith("first_page does not work with Streamlit")
    reaches._broken.clear()
