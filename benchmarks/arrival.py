"""A class opens the teacher's link at once, with empty caches: `python -m benchmarks.arrival`.

Each simulated student fetches the files that a real browser's first visit did, six at a time.
"""

import asyncio
from time import perf_counter

import aiohttp
import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.visitor import Visitor
from clusterlab.hosting.tuning import allow_many_sockets
from tests.browser.harness import FLAGS, Command, find_browser

_PAGE, _QUERY = "tree", "data=iris"


def files_of_a_first_visit(url: str) -> list[str]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS).new_page()
        page.goto(f"{url}/{_PAGE}?{_QUERY}")
        page.wait_for_selector("[data-point]")
        page.wait_for_timeout(500)
        return [page.url, *(one.url for one in page.requests()[1:] if _is_file(one.url, url))]


def _is_file(address: str, url: str) -> bool:
    return address.startswith(url) and "." in address.rpartition("/")[2]


async def arrive(url: str, files: list[str]) -> tuple[float, int]:
    """Seconds until the first scene has come, and the bytes of the files."""

    async def fetch(address: str) -> int:
        async with http.get(address) as response:
            return len(await response.read())

    start, six = perf_counter(), aiohttp.TCPConnector(limit=6)
    async with aiohttp.ClientSession(
        connector=six, auto_decompress=False, raise_for_status=True
    ) as http:
        size = sum(await asyncio.gather(*map(fetch, files)))
    async with Visitor(url) as visitor:
        await visitor.open(_PAGE, _QUERY)
        return perf_counter() - start, size


async def crowd(url: str, files: list[str], students: int) -> list[tuple[float, int]]:
    return await asyncio.gather(*(arrive(url, files) for _ in range(students)))


def main() -> None:
    with Command() as server:
        allow_many_sockets()  # for the students
        files, process = files_of_a_first_visit(server.url), psutil.Process(server.process.pid)
        for students in (30, 200):
            busy = sum(process.cpu_times()[:2])
            seconds, sizes = np.transpose(asyncio.run(crowd(server.url, files, students)))
            busy = 1000 * (sum(process.cpu_times()[:2]) - busy) / students
            print(
                f"{students} students: the last has the page after {seconds.max():.1f} s. Each "
                f"costs {len(files)} files, {sizes[0] / 1e6:.1f} MB and {busy:.0f} ms of the server"
            )


if __name__ == "__main__":
    main()
