"""Time the marking of 200 hand-ins through the Teacher page: `python -m benchmarks.marking`."""

import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.timing import opened
from clusterlab.exercises.assignment import Assignment, new_code
from clusterlab.exercises.paper import hand_in
from tests.browser.harness import FLAGS, Server, find_browser
from tests.homework.class_work import solved, without_halving

STUDENTS = 200
RUNS = 3
CHOOSING_MS = 3000  # that a teacher takes to find the files, while the workers start


def write_class(folder: Path) -> list[Path]:
    """Under a new code, so that the server has met none of the variants."""
    assignment = Assignment(exercises=tuple("12345678"), homework=True, code=new_code())
    folder.mkdir()
    for number in range(STUDENTS):
        work = solved(f"Student {number}", assignment)
        work = work if number % 3 else without_halving(work)
        (folder / hand_in.file_name(work)).write_text(hand_in.write(work), encoding="utf-8")
    return sorted(folder.iterdir())


def time_marking(browser: Browser, url: str, files: list[Path]) -> float:
    with opened(browser, f"{url}/teacher", ".assignment-link") as page:
        page.get_by_role("tab", name="Mark").click()
        page.wait_for_selector(".file-box")
        page.wait_for_timeout(CHOOSING_MS)
        start = time.perf_counter()
        page.locator("input[type=file]").set_input_files(files)
        # At every frame: waiting for a selector looks only twice a second.
        shown = "() => document.querySelector('.marks td')"
        page.wait_for_function(shown, polling="raf", timeout=120_000)
        took = time.perf_counter() - start
        page.wait_for_selector(f"h2:text('{STUDENTS} students marked')")
        return took


def main() -> None:
    with sync_playwright() as playwright, Server() as server, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        for kind in ("files", "zip"):
            times = []
            for run in range(RUNS):
                folder = Path(scratch, f"{kind}-{run}")
                files = write_class(folder)
                if kind == "zip":
                    files = [Path(shutil.make_archive(str(folder), "zip", folder))]
                times.append(time_marking(browser, server.url, files))
            print(f"{STUDENTS} as {kind}: median {median(times):.1f} s, worst {max(times):.1f} s")


if __name__ == "__main__":
    main()
