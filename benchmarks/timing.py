"""Opening a page with the probe in it, and timing one input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page


@contextmanager
def opened(browser: Browser, url: str, ready: str = "[data-board]") -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(ready, timeout=120_000)
        page.wait_for_timeout(1500)
        yield page


def time_to_paint(page: Page, arm: str, act: Callable[[], None]) -> float:
    page.evaluate(f"probe.arm({arm})")
    act()
    elapsed: float = page.evaluate("probe.result")
    page.wait_for_timeout(400)
    return elapsed
