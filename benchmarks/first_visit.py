"""A first visit over a school's network, beside the release: `python -m benchmarks.first_visit`.

Round trips in sequence are counted by how much later the plot appears when each takes half a
second. Opening a connection counts as one. TCP's slow start is not imitated.
"""

import sys
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.baseline import COMMIT, released
from tests.browser.harness import FLAGS, Command, Server, find_browser
from tests.browser.network import Network

_LONG_DELAY = 0.5
_UNLIMITED = 1e10
_LABS = ["/hubs", "/tree"]
_LESSON = "/learn?lesson=hubs&step=2"


def visit(
    browser: Browser, server: Server, path: str, delay: float, rate: float
) -> tuple[float, int]:
    """The seconds until a point is drawn, and the bytes until the page is at rest."""
    network = Network(server.port, delay, rate)
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page, start = context.new_page(), perf_counter()
        page.goto(network.url + path, wait_until="commit")
        page.wait_for_function("() => document.querySelector('[data-point]')", polling="raf")
        took = perf_counter() - start
        page.wait_for_timeout(500)
    network.close()
    return took, network.received


def measure(browser: Browser, server: Server, title: str, paths: list[str]) -> None:
    for path in paths:
        quick = min(visit(browser, server, path, 0, _UNLIMITED)[0] for _ in range(2))
        trips = (visit(browser, server, path, _LONG_DELAY, _UNLIMITED)[0] - quick) / _LONG_DELAY
        took, size = visit(browser, server, path, 0.15, 2e6)
        print(
            f"{title} {path}: {trips:.1f} round trips, {size / 1e6:.2f} MB, "
            f"{took:.1f} s at 2 Mbit/s and 150 ms, {quick:.1f} s on loopback",
            flush=True,
        )


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        with Command() as server:
            measure(browser, server, "Now", sys.argv[1:] or [*_LABS, _LESSON])
        with released() as folder, Command(folder) as server:
            measure(browser, server, COMMIT, _LABS[:1])


if __name__ == "__main__":
    main()
