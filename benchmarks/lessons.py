"""Time Next through the whole course, in a browser: `python -m benchmarks.lessons`."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.timing import opened, time_to_paint
from clusterlab.course.lessons import LESSONS
from tests.browser.acting import settle
from tests.browser.harness import FLAGS, Server, find_browser
from tests.browser.network import Network

_WATCH = "'click', () => document.querySelector('.player h1').textContent"


def main() -> None:
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        network = Network(server.port, 0.15)
        for title, url in (("loopback", server.url), ("150 ms of delay", network.url)):
            times = {}
            for name, lesson in LESSONS.items():
                with opened(browser, f"{url}/learn?lesson={name}&step=1", ".player") as page:
                    onward = page.locator(".foot button").last
                    for number in range(2, len(lesson.steps) + 2):
                        times[f"{name} {number}"] = time_to_paint(page, _WATCH, onward.click)
                        settle(page)
            slowest = sorted(times, key=times.__getitem__)[:-4:-1]
            listed = ", ".join(f"{step} ({times[step]:.0f} ms)" for step in slowest)
            middle = median(times.values())
            print(f"{title}: {len(times)} steps, median {middle:.0f} ms; the slowest are {listed}")
        network.close()


if __name__ == "__main__":
    main()
