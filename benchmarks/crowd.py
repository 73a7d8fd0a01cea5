"""Thirty students with large data at once: `python -m benchmarks.crowd [compare] [tables]`."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from time import perf_counter

import aiohttp
import numpy as np
import pandas as pd

from benchmarks.classroom import Hall
from benchmarks.large_jobs import hand_ins
from benchmarks.visitor import Visitor
from tests.browser.harness import Command

_STUDENTS = 30
_CROWD_SECONDS = 15  # after which those who are still waiting turn to another page


@asynccontextmanager
async def _seated(hall: Hall, queries: list[str]) -> AsyncIterator[list[Visitor]]:
    async def watch_memory() -> None:
        while hall.megabytes:
            await asyncio.sleep(0.1)

    async with AsyncExitStack() as stack:
        stack.callback(asyncio.create_task(watch_memory()).cancel)
        visitors = [await stack.enter_async_context(Visitor(hall.url)) for _ in queries]
        for visitor, query in zip(visitors, queries, strict=True):
            await visitor.open("hubs", query)
        yield visitors


async def _timed(work: Awaitable[object], after: float = 0) -> float:
    await asyncio.sleep(after)
    start = perf_counter()
    await work
    return perf_counter() - start


async def compare(hall: Hall) -> None:
    """Each opens Compare on 5,000 points of their own."""
    points = [f"data=blobs&size=5000&seed={seed}" for seed in range(_STUDENTS + 2)]
    others = ["data=blobs&size=2700&seed=99", ""]
    async with _seated(hall, points + others) as (cold, warm, *students, late, teacher):
        zipped = hand_ins(30)
        await teacher.open("teacher")
        alone = [await _timed(one.open("compare")) for one in (cold, warm)]
        print(f"Alone: {alone[0]:.1f} s with the workers to start, and {alone[1]:.1f} s after.")

        crowd = [asyncio.create_task(_timed(one.open("compare"))) for one in students]
        small, marking, *_ = await asyncio.gather(
            _timed(late.open("tree"), after=4),
            _timed(teacher.upload("add_hand_ins", "class.zip", zipped), after=8),
            asyncio.sleep(_CROWD_SECONDS),
            asyncio.wait(crowd, return_when=asyncio.FIRST_COMPLETED),
        )
        whole = sorted(task.result() for task in crowd if task.done())
        print(
            f"{_STUDENTS} at once: the first whole result after {whole[0]:.1f} s, which is "
            f"{whole[0] / alone[1]:.1f} times as long, and {len(whole)} by {whole[-1]:.0f} s.\n"
            f"Meanwhile a latecomer's tree came in {small:.1f} s, and 30 hand-ins were marked in "
            f"{marking:.1f} s. The last student read: {students[-1].frame('waiting')}"
        )

        for task in crowd:
            task.cancel()
        turns = [await _timed(one.open("data")) for one in students]
        print(f"Turning to another page took at most {1000 * max(turns):.0f} ms.")
        start, workers = perf_counter(), hall.process.children()
        while sum(one.cpu_percent(0.1) for one in workers if one.is_running()) > 20:
            pass
        print(f"The workers were idle {perf_counter() - start:.1f} s later.")
    print(f"The server and its workers held at most {hall.peak:.0f} MB.")


async def tables(hall: Hall) -> None:
    """Each opens a different table of 20 MB, with names and classes."""
    rows, random = 190_000, np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(rows, 7)).round(9)).add_prefix("c")
    frame.insert(0, "name", [f"sample {row}" for row in range(rows)])
    frame["kind"] = random.choice(["oak", "ash", "elm"], rows)
    content = frame.to_csv(index=False).encode()

    async def send(student: Visitor, number: int) -> float | None:
        await student.open("data")
        try:
            own = content + f"sample x,{number},1,1,1,1,1,1,oak\n".encode()
            took = await _timed(student.upload("open_file", "large.csv", own))
        except aiohttp.ClientResponseError as refusal:
            if refusal.status != 507:
                raise
            return None
        if notices := student.frame("notices"):
            raise RuntimeError(notices)
        return took

    async with _seated(hall, [""] * _STUDENTS + ["data=iris&first=1"]) as (*students, other):
        sending = asyncio.gather(*map(send, students, range(_STUDENTS)))
        while not sending.done():
            await hall.timed(other.act("step_hubs", move=("next", "back")[len(hall.waits) % 2]))
            await asyncio.sleep(0.2)
        read = sorted(took for took in await sending if took)
    print(
        f"{len(read)} of {_STUDENTS} tables of {len(content) / 1e6:.0f} MB were read, the first "
        f"after {read[0]:.1f} s and the last after {read[-1]:.0f} s. The rest were told that the "
        "server is full."
    )
    hall.report("Another student meanwhile")


def main() -> None:
    scenarios = {"compare": compare, "tables": tables}
    for name in sys.argv[1:] or scenarios:
        with Command() as server:
            asyncio.run(scenarios[name](Hall(server, _STUDENTS, 0)))


if __name__ == "__main__":
    main()
