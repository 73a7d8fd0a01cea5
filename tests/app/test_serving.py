"""What a whole class arriving at once needs of the server."""

import asyncio
import gzip

import pytest
from starlette.responses import Response

from clusterlab import server
from clusterlab.views.assets import Assets
from clusterlab.views.files import ADDRESS, STREAMLIT, WEB


def get(path, encodings="gzip, br"):
    """The status, headers and body, where whatever is passed on gets a 404."""
    sent = []

    async def send(message):
        sent.append(message)

    headers = [(b"accept-encoding", encodings.encode())]
    scope = {"type": "http", "method": "GET", "path": path, "headers": headers}
    asyncio.run(Assets(Response(status_code=404))(scope, None, send))
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"]


def test_our_files_and_streamlits_are_compressed_and_kept_by_the_browser():
    styles = next((STREAMLIT / "static" / "css").glob("index.*.css"))
    for path, file, kind in (
        (f"/{ADDRESS}/main.js", WEB / "main.js", b"text/javascript"),
        (f"/static/css/{styles.name}", styles, b"text/css"),
    ):
        _, headers, body = get(path)
        assert gzip.decompress(body) == file.read_bytes()
        assert headers[b"content-type"].startswith(kind)
        assert b"immutable" in headers[b"cache-control"]


def test_other_requests_are_passed_on():
    assert get(f"/{ADDRESS}/main.js", encodings="identity")[0] == 404
    assert get(f"/{ADDRESS}/../live.py")[0] == 404


def test_the_limit_on_sockets_is_raised_past_a_lecture_hall():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        server.allow_many_sockets()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 200 * 7
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
