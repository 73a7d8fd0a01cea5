import pytest

from clusterlab.hosting import host_names
from tests.hosting import loops


@pytest.fixture
def gets_in(monkeypatch):
    def ask(host, *others, listening_on="127.0.0.1", kind="http"):
        async def app(*_):
            sent.append("the app")

        async def send(message):
            sent.append(message.get("status", message["type"]))

        sent = []
        monkeypatch.setattr(host_names.st, "get_option", {"server.address": listening_on}.get)
        scope = {"type": kind, "headers": [(b"host", host.encode()), *others]}
        loops.run(host_names.RefuseOtherHosts(app)(scope, None, send))
        assert sent[0] in ("the app", {"http": 403, "websocket": "websocket.close"}[kind])
        return sent == ["the app"]

    monkeypatch.setenv("CLUSTERLAB_ADDRESS", "https://Lab.example.org/")
    return ask


@pytest.mark.parametrize("kind", ["http", "websocket"])
def test_on_localhost_other_names_are_refused(gets_in, kind):
    for host in ("localhost:8501", "LOCALHOST", "127.0.0.1:1", "[::1]:8501", "lab.example.org"):
        assert gets_in(host, kind=kind)
    for host in ("other.example:8501", "localhost.example", "127.0.0.1.example", "[", ""):
        assert not gets_in(host, kind=kind)
        assert not gets_in(host, kind=kind, listening_on="localhost")


def test_a_classroom_a_proxy_and_community_cloud_may_use_their_own_names(gets_in):
    assert gets_in("room-4.local:8501", listening_on="0.0.0.0")
    assert gets_in("school.example", (b"via", b"1.1 nginx"))
    assert gets_in("cluster-lab.streamlit.app", listening_on="localhost")


@pytest.mark.parametrize("name", ["forwarded", "x-forwarded-for", "x-forwarded-proto"])
def test_a_header_that_a_page_can_add_does_not_pass_for_a_proxy(gets_in, name):
    assert not gets_in("other.example:8501", (name.encode(), b"https"))
