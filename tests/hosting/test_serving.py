"""What a whole class arriving at once needs of the server."""

import asyncio
import gzip
from unittest.mock import Mock

import pytest
from starlette.responses import Response

from clusterlab.folders import ROOT
from clusterlab.hosting import memory_sweep, reaches, tuning
from clusterlab.hosting.compressed_assets import CompressedAssets
from clusterlab.hosting.web_files import ADDRESS
from tests.hosting import loops


def get(path, encodings="gzip, br"):
    """The status, headers and body, where whatever is passed on gets a 404."""
    sent = []

    async def send(message):
        sent.append(message)

    headers = [(b"accept-encoding", encodings.encode())]
    scope = {"type": "http", "method": "GET", "path": path, "headers": headers}
    loops.run(CompressedAssets(Response(status_code=404))(scope, None, send))
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"]


def test_our_files_and_streamlits_are_compressed_and_kept_by_the_browser():
    address, styles = next(one for one in reaches.static_files().items() if one[0].endswith(".css"))
    for path, file, kind in (
        (f"/{ADDRESS}/shell/main.js", ROOT / "clusterlab/shell/main.js", b"text/javascript"),
        (f"/{address}", styles, b"text/css"),
    ):
        _, headers, body = get(path)
        assert gzip.decompress(body) == file.read_bytes()
        assert headers[b"content-type"].startswith(kind)
        assert b"immutable" in headers[b"cache-control"]


def test_a_browser_that_takes_no_gzip_gets_the_plain_file():
    plain = get(f"/{ADDRESS}/shell/main.js", encodings="identity")[2]
    assert plain == (ROOT / "clusterlab/shell/main.js").read_bytes()


def test_other_requests_are_passed_on():
    assert get(f"/{ADDRESS}/../live.py")[0] == 404


def test_the_limit_on_sockets_is_raised_past_a_lecture_hall():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        tuning.allow_many_sockets()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 200 * 7
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_the_memory_sweep_goes_on_after_an_error(monkeypatch, caplog):
    sweep = Mock(side_effect=[KeyError("once"), None, asyncio.CancelledError])
    monkeypatch.setattr(memory_sweep, "_EVERY_SECONDS", 0)
    monkeypatch.setattr(memory_sweep.caching, "sweep", sweep)
    with pytest.raises(asyncio.CancelledError):
        loops.run(memory_sweep.keep_sweeping())
    assert sweep.call_count == 3
    assert "KeyError: 'once'" in caplog.text
