"""Every step, slider and tool of every lab, at 150 ms: `python -m benchmarks.controls [page ...]`.

A response is any change to the page, or a stroke on a canvas. It should come within two frames.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import opened
from clusterlab.shell.site import LABS
from tests.browser.acting import VIEW, settle
from tests.browser.harness import FLAGS, Server, find_browser
from tests.browser.network import Network

_MOST_FRAMES = 2
_USABLE = ":visible:not([aria-disabled=true], [aria-pressed=true], [aria-selected=true], :disabled)"
_KIND = "(one) => `${one.parentElement.className} ${one.textContent.replace(/[\\d.,%<+−]+/g, '')}`"
_LEFT_OUT = ("Play", "photo", "Step through", "Cut its tree")  # these go on, or go elsewhere


def controls(page: Page) -> Iterator[tuple[str, str, Callable[[], None]]]:
    """Each with its name, its event and its use. Of a row of numbered buttons, one is enough."""
    for slider in page.locator(f"{VIEW} [type=range]:visible").element_handles():
        key = "PageUp" if slider.evaluate("(one) => +one.value < +one.max") else "PageDown"
        yield f"slider {slider.get_attribute('aria-label')}", "keydown", partial(slider.press, key)
    seen = set()
    for _ in range(2):  # a step brings more buttons
        for button in page.locator(f"{VIEW} button{_USABLE}").element_handles():
            name = button.get_attribute("aria-label") or " ".join(button.inner_text().split())
            usable = button.is_visible() and button.get_attribute("aria-disabled") != "true"
            if usable and (kind := button.evaluate(_KIND)) not in seen:
                seen.add(kind)
                if not any(word in name for word in _LEFT_OUT):
                    yield name[:30], "pointerup", partial(button.click, force=True)


def main() -> None:
    labs = sys.argv[1:] or [address for address, lab in LABS.items() if lab.group == "Labs"]
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        network = Network(server.port, 0.15)
        for address in labs:
            with opened(browser, f"{network.url}/{LABS[address].path}", VIEW) as page:
                late, tried = [], 0
                for name, event, use in controls(page):
                    page.evaluate(f"probe.countFrames('{event}')")
                    use()
                    frames, tried = page.evaluate("probe.result"), tried + 1
                    late += (
                        [f"{name} ({frames or 'none'})"] if not 0 < frames <= _MOST_FRAMES else []
                    )
                    settle(page)
                print(f"{address}: {tried - len(late)} of {tried} in time.", ", ".join(late))
        network.close()


if __name__ == "__main__":
    main()
