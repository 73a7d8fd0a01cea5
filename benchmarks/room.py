"""A live class of 200 on one server, over loopback: `python -m benchmarks.room [students]`.

Each simulated screen does what the page does: it waits for news, and then asks for its scene. They
run on the same machine as the server, and take some of its time.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from time import perf_counter
from typing import Any

import aiohttp
import numpy as np
import psutil

from benchmarks.visitor import Visitor
from clusterlab.course.lesson import Do
from clusterlab.course.lessons import LESSONS
from clusterlab.hosting.tuning import allow_many_sockets
from tests.browser.harness import Command

LESSON = LESSONS["hubs"]
IDLE_SECONDS = 30
TEACHER_SECONDS = 0.15  # between two polls, as in news.js
REST_SECONDS = 1


async def news(http: aiohttp.ClientSession, key: str, who: str, heard: str) -> Any:
    headers = {"Room-Key": key, "Room-Who": who, "Room-Heard": heard}
    async with http.post("/views/news", headers=headers) as reply:
        return await reply.json()


class Student:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.at, self.arrived = visitor, 0, 0.0

    async def listen(self, http: aiohttp.ClientSession, key: str) -> None:
        scene = self.visitor.scene["student"]
        seat, heard = scene["record"]["id"], scene["stamp"]
        while True:
            latest = await news(http, key, seat, heard)
            if latest["span"][0] != self.at:
                await self.visitor.act("follow")
                self.at = self.visitor.answer["scene"]["student"]["at"]
                self.arrived = perf_counter()
            elif latest["stamp"] != heard:
                await self.visitor.unfold()
            heard = latest["stamp"]


async def count_up(teacher: Visitor, http: aiohttp.ClientSession, room: Any, count: int) -> None:
    """Until the projector's scene has all the answers."""
    while True:
        heard = teacher.answer["scene"]["teaching"]["stamp"]
        await news(http, room["key"], room["secret"], heard)
        pause = asyncio.create_task(asyncio.sleep(TEACHER_SECONDS))
        await teacher.unfold()
        projector = teacher.answer["scene"]["teaching"]["room"]["projector"]
        if projector["count"].startswith(f"{count} "):
            return
        await pause


async def measure(url: str, server: psutil.Process, count: int) -> None:
    async with AsyncExitStack() as stack:
        unlimited = aiohttp.TCPConnector(limit=0)
        http = await stack.enter_async_context(aiohttp.ClientSession(url, connector=unlimited))
        teacher = await stack.enter_async_context(Visitor(url))
        await teacher.open("class")
        await teacher.act("start_class", lessons=[LESSON.name], exercises=[], questions=[])
        room = teacher.scene["entry"]["founded"]
        await teacher.act("hold_room", secret=room["secret"], plan=room["plan"])
        students = [Student(await stack.enter_async_context(Visitor(url))) for _ in range(count)]
        for number, student in enumerate(students):
            await student.visitor.open("class", "join=1")
            await student.visitor.act("join_class", key=room["key"], name=f"Student {number}")
        listening = [asyncio.create_task(one.listen(http, room["key"])) for one in students]

        steps, votes, work, megabytes = [], [], [], 0.0
        for at, step in enumerate(LESSON.steps, 1):
            await asyncio.sleep(REST_SECONDS)
            start, worked = perf_counter(), sum(server.cpu_times()[:2])
            await teacher.act("steer", at=at)
            while any(one.at != at for one in students):
                await asyncio.sleep(0.02)
            steps.append(1000 * np.percentile([one.arrived - start for one in students], 95))
            work.append(1000 * (sum(server.cpu_times()[:2]) - worked))
            if not isinstance(step.task, Do):
                await asyncio.sleep(REST_SECONDS)
                start = perf_counter()
                answers = [
                    one.visitor.act("answer_step", text=str(1 + number % 2))
                    for number, one in enumerate(students)
                ]
                await asyncio.gather(count_up(teacher, http, room, count), *answers)
                votes.append(1000 * (perf_counter() - start))
                await teacher.act("reveal", shown=2)
            everything = (server, *server.children(recursive=True))
            megabytes = max(megabytes, sum(one.memory_info().rss for one in everything) / 2**20)

        await asyncio.sleep(REST_SECONDS)
        server.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        idle = server.cpu_percent()
        for task in listening:
            task.cancel()
    for title, times in {
        f"A step reaches 95% of {count} students": steps,
        "The server's CPU time for a step": work,
        f"{count} votes at once are all on the projector": votes,
    }.items():
        print(f"{title}: median {np.median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"The server's memory: at most {megabytes:.0f} MB")
    print(f"With all the screens idle: {idle:.1f}% of one core")


def main() -> None:
    allow_many_sockets()
    with Command() as server:
        count = int(sys.argv[1]) if sys.argv[1:] else 200
        asyncio.run(measure(server.url, psutil.Process(server.process.pid), count))


if __name__ == "__main__":
    main()
