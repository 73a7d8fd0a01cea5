import os
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.browser import missing_fields
from tests.browser.harness import FLAGS, Server, find_browser
from tests.browser.network import Network

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")
expect.set_options(timeout=15_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "network" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def browser():
    path = find_browser("chromium-headless-shell")  # which opens a page a third sooner
    if path is None:
        advice = (
            "No Chromium or Chrome was found. Install one (on Debian: apt install chromium; "
            "elsewhere: google.com/chrome), or set CLUSTERLAB_BROWSER to its path."
        )
        (pytest.fail if os.environ.get("CLUSTERLAB_REQUIRE_BROWSER") else pytest.skip)(advice)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def network(server):
    """Use as `visit(path, at=network)`: 300 ms of delay, with `cut()` and `mend()`."""
    between = Network(server.port)
    yield between
    between.close()


@pytest.fixture
def faults():
    """Script errors, reads of a field that a scene lacks, and requests to other hosts."""
    found = []
    yield found
    assert list(dict.fromkeys(found)) == []


@pytest.fixture
def visit(browser, server, faults):
    """Open a page as a new visitor. Any of the `faults` fails the test."""
    contexts = []

    def check_host(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "localhost":
            faults.append(request.url)

    def open_page(path, *, ready="[data-board]", at=server, **options):
        options.setdefault("viewport", {"width": 1280, "height": 720})
        contexts.append(browser.new_context(**options))
        contexts[-1].add_init_script(missing_fields.script())
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", check_host)
        page.goto(at.url + path)
        page.wait_for_selector(ready)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return page

    yield open_page
    for context in contexts:
        context.close()
