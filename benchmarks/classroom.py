"""A full class on one server, over loopback: `python -m benchmarks.classroom [scenario ...]`.

The simulated students run on the same machine as the server, and take some of its time.
"""

import argparse
import asyncio
import math
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from time import perf_counter

import numpy as np
import psutil

from benchmarks.baseline import COMMIT, released
from benchmarks.large_jobs import large_jobs, make_files
from benchmarks.students import PAGES, Action, sit_down
from benchmarks.visitor import Visitor
from clustering import hub_cluster
from clusterlab.hosting.tuning import allow_many_sockets
from clusterlab.shell.site import LABS
from clusterlab.state import link
from tests.browser.harness import Command, Server

Student = tuple[Visitor, list[Action]]

_EVERY_SECONDS = 3
_FRAME_SECONDS = 1 / 60


class Hall:
    def __init__(self, server: Server, students: int, seconds: float) -> None:
        self.url, self.students, self.seconds = server.url, students, seconds
        self.process = psutil.Process(server.process.pid)
        self.waits: list[float] = []
        self.peak = 0.0

    @property
    def megabytes(self) -> float:
        """The server's and its workers'."""
        total = 0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        self.peak = max(self.peak, total / 2**20)
        return total / 2**20

    async def timed(self, action: Awaitable[None]) -> None:
        start = perf_counter()
        await action
        self.waits.append(1000 * (perf_counter() - start))

    def report(self, title: str) -> None:
        median, p95, worst = np.percentile(self.waits, [50, 95, 100])
        print(
            f"{title}: {len(self.waits):,} answers; median {median:.0f} ms, p95 {p95:.0f} ms, "
            f"slowest {worst:.0f} ms; at most {self.peak:.0f} MB",
            flush=True,
        )
        self.waits, self.peak = [], 0.0

    @asynccontextmanager
    async def seated(self, count: int, page: str | None = None) -> AsyncIterator[list[Student]]:
        async with AsyncExitStack() as stack:
            visitors = [await stack.enter_async_context(Visitor(self.url)) for _ in range(count)]
            yield [(one, await sit_down(one, number, page)) for number, one in enumerate(visitors)]

    async def work(self, students: list[Student], until: Awaitable[object]) -> None:
        """Each student acts every 3 seconds. An error from any of them ends the benchmark."""
        finished = asyncio.ensure_future(until)

        async def keep_acting(number: int) -> None:
            (visitor, actions), random = students[number], Random(perf_counter())
            due = perf_counter() + random.uniform(0, _EVERY_SECONDS)
            while True:
                await asyncio.sleep(due - perf_counter())
                if finished.done():
                    return
                await self.timed(random.choice(actions)(visitor, random))
                due += _EVERY_SECONDS * random.uniform(0.7, 1.3)

        async def watch_memory() -> None:
            while self.megabytes and not finished.done():
                await asyncio.sleep(0.25)

        await asyncio.gather(finished, watch_memory(), *map(keep_acting, range(len(students))))


async def lecture(hall: Hall, page: str | None = None) -> float:
    """Returns the server's CPU time for an action, in seconds."""
    async with hall.seated(hall.students, page) as students:
        busy = sum(hall.process.cpu_times()[:2])
        await hall.work(students, asyncio.sleep(hall.seconds))
        busy = sum(hall.process.cpu_times()[:2]) - busy
    each, share = busy / len(hall.waits), busy / hall.seconds
    hall.report(
        f"{hall.students} students on {page or 'all pages'}, the server using {share:.0%} of a core"
    )
    return each


async def compare(hall: Hall) -> None:
    await lecture(hall, "compare")


async def cpu(hall: Hall) -> None:
    """The lecture, here and in the release, whose own benchmark has the same students."""
    now = await lecture(hall)
    command = [sys.executable, "-m", "benchmarks.classroom", "lecture"]
    command += [f"--students={hall.students}", f"--seconds={hall.seconds}"]
    with released() as folder:
        report = subprocess.check_output(command, cwd=folder, text=True)
    [(share, answers)] = re.findall(r"(\d+)% of a core: (\d+)", report.replace(",", ""))
    then = int(share) / 100 * hall.seconds / int(answers)
    print(f"{COMMIT}: {report}", end="")
    print(f"CPU time for an action: {1000 * now:.1f} ms, {now / then:.0%} of {1000 * then:.1f} ms")


async def in_step(hall: Hall) -> None:
    """The teacher has sent everybody to the same page."""
    hall.seconds /= 2
    for page, *_ in PAGES:
        await lecture(hall, page)


async def dragging(hall: Hall) -> None:
    """As in the browser, one message is in flight, and it carries only the latest place."""
    releases: list[float] = []

    async def drag(number: int) -> None:
        async with Visitor(hall.url) as visitor:
            await visitor.open("hubs", f"data=blobs&seed={number}&first=1&step=last")
            await everyone.wait()
            end = perf_counter() + hall.seconds / 4
            while (now := perf_counter()) < end:
                place = [round(5 + 4 * turn(3 * now), 2) for turn in (math.sin, math.cos)]
                await hall.timed(visitor.act("move_point", "drag", True, index=1, point=place))
                await asyncio.sleep(now + _FRAME_SECONDS - perf_counter())
            await visitor.act("move_point", "drag", index=1, point=[3.21, 4.56])
            releases.append(1000 * (perf_counter() - end))
            points = link.read(visitor.frame("query"), LABS["hubs"])[0].data.values
            shown = visitor.scene["frames"][visitor.scene["position"]]["labels"]
            if points[1].tolist() != [3.21, 4.56] or (shown != hub_cluster(points).labels).any():
                raise RuntimeError("the result on release is not exact")

    everyone = asyncio.Barrier(30)
    await asyncio.gather(*map(drag, range(30)))
    rate = len(hall.waits) / 30 / (hall.seconds / 4)
    hall.report(
        f"30 students dragging, each with {rate:.0f} results a second, {hall.megabytes:.0f} MB"
    )
    print(f"  the exact result came at most {max(releases):.0f} ms after the release")


async def largest(hall: Hall) -> None:
    """One student runs the largest jobs that the app allows, and the others are timed."""
    files = make_files()
    async with hall.seated(hall.students - 1) as others, Visitor(hall.url) as one:
        for title, job in large_jobs(one, files):
            took: list[float] = []
            await hall.work(others, _lasting(job, took))
            hall.report(f"while one {title} ({took[0]:.1f} s), the others")


async def _lasting(job: Awaitable[None], took: list[float]) -> None:
    start = perf_counter()
    await job
    took.append(perf_counter() - start)
    await asyncio.sleep(1)


async def memory(hall: Hall) -> None:
    """Twenty students act without pause. Undo histories and caches fill, and then stay level."""

    async def act(student: Student, random: Random, times: int) -> None:
        for _ in range(times):
            await random.choice(student[1])(student[0], random)

    async with hall.seated(20) as students:
        levels, randoms = [hall.megabytes], [Random(number) for number in range(20)]
        for _ in range(6):
            await asyncio.gather(*map(act, students, randoms, [125] * 20))
            levels.append(hall.megabytes)
    print("MB after each 2,500 actions:", *(f"{level:.0f}" for level in levels))


def main() -> None:
    every = (lecture, compare, cpu, in_step, dragging, largest, memory)
    scenarios: dict[str, Callable[[Hall], Awaitable[object]]] = {one.__name__: one for one in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=f"any of {', '.join(scenarios)}")
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=40)
    options = parser.parse_args()
    allow_many_sockets()  # for the students
    for name in options.scenarios or scenarios:
        with Command() as server:
            hall = Hall(server, options.students, options.seconds)
            asyncio.run(asyncio.wait_for(scenarios[name](hall), 600))


if __name__ == "__main__":
    main()
