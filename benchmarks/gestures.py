"""Time gestures in a real browser, beside the baseline page: `python -m benchmarks.gestures`."""

import argparse
from collections.abc import Callable
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.points import as_query, blobs
from benchmarks.timing import opened, time_to_paint
from tests.browser.harness import FLAGS, Server, find_browser

SLIDER = "document.querySelector('input[aria-label=Cutoff]')"
LEVEL = "() => document.querySelector('[data-level]').dataset.level"
TITLES = "() => [...document.querySelectorAll('.gtitle')].map((t) => t.textContent).join()"


def nudge_cutoff(page: Page, watch: Callable[[float], str], key: str, times: int) -> float:
    """Move the cutoff up and down by its keys, which both pages take in the same way."""
    page.get_by_role("slider", name="Cutoff").focus()
    presses = [(f"{key}Up", 3.25), (f"{key}Down", 3.0)] * (times // 2)
    return median(
        time_to_paint(page, f"'keydown', {watch(value)}", partial(page.keyboard.press, name))
        for name, value in presses
    )


def cutoff(browser: Browser, ours: Server, baseline: Server, count: int, query: str) -> None:
    with opened(browser, f"{baseline.url}/?n={count}", ".gtitle >> nth=1") as page:
        slow = nudge_cutoff(
            page, lambda v: f"{TITLES}, 'cut at {v:.2f},cut at {v:.2f}'", "Arrow", 4
        )
    with opened(browser, f"{ours.url}/tree?{query}&criterion=distance&cutoff=3") as page:
        fast = nudge_cutoff(page, lambda _: LEVEL, "Page", 20)
    print(
        f"cutoff to paint, {count} points: {fast:.1f} ms; "
        f"baseline {slow:.0f} ms; {slow / fast:.0f} times"
    )

    sweep(browser, ours, f"{count} points", query)


def sweep(browser: Browser, ours: Server, title: str, query: str, slowdown: int = 1) -> None:
    move = f"""(t) => {{
        {SLIDER}.value = {SLIDER}.max * (0.5 + 0.48 * Math.sin(3 * t));
        {SLIDER}.dispatchEvent(new Event('input'));
    }}"""
    for criterion in ("distance", "inconsistent"):
        with opened(browser, f"{ours.url}/tree?{query}&criterion={criterion}&depth=4") as page:
            tools = page.context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            frames = median(page.evaluate(f"probe.rate(2.1, {move}, () => 0)")[0] for _ in range(3))
        print(f"sweeping the {criterion} cutoff, {title}: {frames:.0f} frames a second")


def clicks(browser: Browser, ours: Server, count: int, query: str) -> None:
    with opened(browser, f"{ours.url}/hubs?{query}&first=1") as page:
        watch = "'click', () => document.querySelector('[data-hubs]').dataset.hubs"
        steps = [
            time_to_paint(page, watch, page.get_by_role("button", name=name).click)
            for name in ("Next hub", "Back") * 8
        ]
        page.get_by_role("button", name="Next hub").click()
        drawn = "'pointerup', () => document.querySelectorAll('[data-point]').length"
        clustered = "'pointerup', () => document.querySelectorAll('[data-cluster]').length"
        board, adds = page.locator("[data-board]"), []
        for k in range(16):
            click = partial(board.click, position={"x": 70 + 30 * k, "y": 16})
            adds.append(time_to_paint(page, clustered if k % 2 else drawn, click))
    print(f"stepping a hub, {count} points: {median(steps):.0f} ms")
    print(
        f"adding a point, {count} points: {median(adds[::2]):.0f} ms; "
        f"with its cluster {median(adds[1::2]):.0f} ms"
    )


def drag(browser: Browser, ours: Server, count: int, query: str) -> None:
    # Each of these is computed in Python, and changes whenever the dragged point moves.
    pages = {
        "hubs": ("first=1&step=last", "document.querySelector('.table').textContent"),
        "tree": ("", "document.querySelector('.stems path').getAttribute('d')"),
    }
    for name, (settings, result) in pages.items():
        with opened(browser, f"{ours.url}/{name}?{query}&{settings}") as page:
            box = page.locator("[data-point='1']").bounding_box()
            assert box is not None
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.move(x, y)
            page.mouse.down()
            circle = f"""(t) => document.querySelector('[data-board]').dispatchEvent(
                new PointerEvent('pointermove', {{ pointerId: 1,
                    clientX: {x} + 60 * Math.sin(5 * t), clientY: {y} + 60 * Math.cos(5 * t) }}))"""
            frames, answers = page.evaluate(f"probe.rate(4, {circle}, () => {result})")
            page.mouse.up()
        print(
            f"dragging a point on {name}, {count} points: "
            f"{answers:.0f} results and {frames:.0f} frames a second"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, nargs="+", default=[150, 2000])
    parser.add_argument("--only", choices=["cutoff", "clicks", "drag"])
    options = parser.parse_args()
    with (
        sync_playwright() as playwright,
        Server() as ours,
        Server("benchmarks/baseline_app.py") as baseline,
    ):
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        for count in options.points:
            query = as_query(blobs(count))
            if options.only in (None, "cutoff"):
                cutoff(browser, ours, baseline, count, query)
            for measure in (clicks, drag):
                if options.only in (None, measure.__name__):
                    measure(browser, ours, count, query)


if __name__ == "__main__":
    main()
