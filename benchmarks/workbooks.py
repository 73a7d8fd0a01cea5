"""Thirty students upload a tiny workbook with one far-away cell, to a server capped at 2 GB.

Another student steps through the hubs meanwhile, and must be answered within 500 ms. The cap is on
the address space of each process, and needs Linux.

    python -m benchmarks.workbooks
"""

import asyncio
import io
import time
from contextlib import AsyncExitStack

import psutil
from xlsxwriter import Workbook

from benchmarks.visitor import Visitor
from tests.browser.harness import Command

STUDENTS = 30
CAP_BYTES = 2 * 2**30
LONGEST_WAIT_SECONDS = 0.5


def workbook(student: int) -> bytes:
    file = io.BytesIO()
    with Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["x", "y"])
        for row in range(1, 21):
            sheet.write_row(row, 0, [row * student % 7, row * row + student])
        sheet.write("Z190000", "oops")
    return file.getvalue()


async def upload(visitor: Visitor, content: bytes) -> bool:
    await visitor.upload("open_file", "marks.xlsx", content)
    return str(visitor.scene["in_use"]["summary"]).startswith("20 rows")


async def measure(url: str, server: psutil.Process) -> bool:
    files = [workbook(student) for student in range(STUDENTS)]
    async with AsyncExitStack() as stack:
        other, *students = [await stack.enter_async_context(Visitor(url)) for _ in [0, *files]]
        await other.open("hubs", "data=iris&first=1")
        for student in students:
            await student.open("data")
        began = time.perf_counter()
        uploads = asyncio.gather(*map(upload, students, files))
        waits: list[float] = []
        peak = 0
        while not uploads.done():
            asked = time.perf_counter()
            await other.act("step_hubs", move="back" if len(waits) % 2 else "next")
            waits.append(time.perf_counter() - asked)
            peak = max(peak, sum(one.memory_info().rss for one in [server, *server.children()]))
            await asyncio.sleep(0.1)
        read = sum(await uploads)
    print(f"{read} of {STUDENTS} workbooks were read in {time.perf_counter() - began:.1f} s.")
    print(f"The other student's longest wait was {max(waits) * 1000:.0f} ms, of {len(waits)}.")
    print(f"The server and its worker held at most {peak / 2**20:.0f} MB.")
    return read == STUDENTS and max(waits) <= LONGEST_WAIT_SECONDS


def main() -> None:
    with Command() as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
        passed = asyncio.run(measure(server.url, process))
    raise SystemExit(0 if passed else "Failed.")


if __name__ == "__main__":
    main()
