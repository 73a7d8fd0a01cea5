"""Large inputs, slow machines and first visits, in a browser: `python -m benchmarks.scale`."""

from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.gestures import sweep
from benchmarks.points import as_query, blobs
from benchmarks.timing import opened, time_to_paint
from tests.browser.harness import FLAGS, Server, find_browser


def fourth_example(browser: Browser, ours: Server) -> None:
    """The server must not have seen these points, or it would answer from its cache."""
    with opened(browser, f"{ours.url}/compare", "[data-method]") as page:
        shown = "() => document.querySelector('.turning summary').textContent"
        watch = f"'click', {shown}, 'Ward in 3-D: 4 clusters'"
        took = time_to_paint(page, watch, page.get_by_role("button", name="MATLAB example 4").click)
    print(f"MATLAB's fourth example, from the click to the 3-D plot: {took:.0f} ms")


def first_visit(browser: Browser, url: str, ready: str) -> float:
    """With nothing in the browser's cache, on a server that has shown the page before."""
    times = []
    for _ in range(6):
        with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
            page, start = context.new_page(), perf_counter()
            page.goto(url, wait_until="commit")
            page.wait_for_function(f"() => {ready}", polling="raf")
            times.append(1000 * (perf_counter() - start))
    return median(times[1:])


def first_visits(browser: Browser, ours: Server, baseline: Server) -> None:
    drawn = "document.querySelectorAll('{}').length >= {}"
    slow = first_visit(browser, f"{baseline.url}/?n=150", drawn.format(".gtitle", 2))
    for name in ("hubs", "tree"):
        url = f"{ours.url}/{name}?{as_query(blobs(150))}"
        fast = first_visit(browser, url, drawn.format("[data-point]", 150))
        print(
            f"first visit to {name}: {fast:.0f} ms; baseline {slow:.0f} ms; {slow / fast:.1f} times"
        )


def main() -> None:
    with (
        sync_playwright() as playwright,
        Server() as ours,
        Server("benchmarks/baseline_app.py") as baseline,
    ):
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        fourth_example(browser, ours)
        sweep(browser, ours, "20,000 points", "data=moons&size=20000&method=ward")
        sweep(browser, ours, "2,000 points, CPU slowed 4 times", as_query(blobs(2000)), 4)
        first_visits(browser, ours, baseline)


if __name__ == "__main__":
    main()
