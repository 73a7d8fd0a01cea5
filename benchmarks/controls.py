"""Time the pages' controls on their default data: `python -m benchmarks.controls`."""

import json
from functools import partial
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import opened, time_to_paint
from tests.browser.acting import VIEW
from tests.browser.harness import FLAGS, Server, find_browser

# The page, two controls to use in turn, and an element whose text shows the effect.
CLICKS = [
    ("first-hub", ["text=Standardize"] * 2, "[data-board]"),
    ("scaling", ["button:has-text('Penguins')", "text=See this page's example"], ".shares"),
    ("merges", ["button:text-is('Next merge')", "button:text-is('Back')"], ".sentence"),
    ("tree", ["button:text-is('Inconsistency')", "button:text-is('Distance')"], ".how"),
    ("tree", ["button:has-text('Example 3')", "button:has-text('Example 1')"], ".example"),
    ("compare", ["text=Standardize"] * 2, VIEW),
    (
        "data",
        ["button:has(p:text-is('Penguins'))", "button:has(p:text-is('Iris flowers'))"],
        ".heading",
    ),
]
SLIDERS = [("scaling", ".panes"), ("compare", VIEW), ("satellite", VIEW)]


def text_of(selector: str) -> str:
    return f"() => document.querySelector({json.dumps(selector)})?.textContent"


def report(page: Page, name: str, times: list[float]) -> None:
    print(f"{page.title()}, {name}: {median(times):.0f} ms; slowest {max(times):.0f} ms")


def main() -> None:
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        for path, controls, effect in CLICKS:
            with opened(
                browser, f"{server.url}/{path}", effect if path == "data" else VIEW
            ) as page:
                times = []
                for control in controls * 4:
                    click = page.locator(control).first.click
                    times.append(time_to_paint(page, f"'pointerup', {text_of(effect)}", click))
                    page.wait_for_timeout(600)
                report(page, controls[0], times)
        for path, effect in SLIDERS:
            with opened(browser, f"{server.url}/{path}", VIEW) as page:
                page.locator(".lab [type=range]").focus()
                times = []
                for key in ("PageUp", "PageDown") * 4:
                    press = partial(page.keyboard.press, key)
                    times.append(time_to_paint(page, f"'keydown', {text_of(effect)}", press))
                    page.wait_for_timeout(600)
                report(page, "slider", times)


if __name__ == "__main__":
    main()
