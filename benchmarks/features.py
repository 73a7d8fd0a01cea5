"""How long the server takes over each lab's heavier requests: `python -m benchmarks.features`.

Each time runs from the request until the whole scene, or the file, has arrived. The server has not
seen the points before.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from time import perf_counter

from benchmarks.visitor import Visitor
from tests.browser.harness import Command

_DATA = {
    "200 x 2": "data=rings&size=200&seed=41",
    "3,000 x 2": "data=chain&size=3000&seed=42",
    "5,000 x 6": "data=landsat&sample=5000&sample_seed=43",
    "20,000 x 2": "data=unequal-blobs&size=20000&seed=44",
}


def _requests(one: Visitor, data: str) -> Iterator[tuple[str, Callable[[], Awaitable[None]]]]:
    async def unfold(*more: str) -> None:
        await one.unfold(more=more)
        while await one.hear_more():
            pass

    yield "Open Tree", lambda: one.open("tree", f"{data}&method=ward&maxclust=4")
    yield "What is each cluster?", lambda: unfold("profiles")
    yield "Its box plots", lambda: unfold("profiles", "boxes")
    yield "How many clusters?, on Tree", lambda: unfold("how-many")
    yield "The notebook", lambda: one.act("download", file_name="clusters.ipynb")
    yield "The workbook", lambda: one.act("download", file_name="clusters.xlsx")
    yield "Open k-means", lambda: one.open("k-means")
    yield "k-means, to the end", lambda: one.act("change", k_step="last")
    yield "Other starts", lambda: one.act("change", other_starts=True)
    yield "How many clusters?, on k-means", lambda: unfold("how-many")
    yield "Open Density", lambda: one.open("density")
    yield "Another least number of points", lambda: one.act("change", min_points=7)
    yield "Open Compare", lambda: one.open("compare")


async def _measure(url: str) -> None:
    rows: dict[str, list[str]] = {}
    for place, data in enumerate(["data=blobs&size=4000", *_DATA.values()]):
        async with Visitor(url) as one:
            for title, request in _requests(one, data):
                start = perf_counter()
                await request()
                if place:  # the first round only starts the workers
                    rows.setdefault(title, []).append(f"{1000 * (perf_counter() - start):,.0f}")
    print("| Milliseconds |", " | ".join(_DATA), "|")
    for title, times in rows.items():
        print(f"| {title} |", " | ".join(times), "|")


def main() -> None:
    with Command() as server:
        asyncio.run(_measure(server.url))


if __name__ == "__main__":
    main()
