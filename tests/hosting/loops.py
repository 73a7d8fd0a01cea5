import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine, loop_factory=None):
    """`asyncio.run`, which refuses a thread in which a browser test has left Playwright's loop."""

    def to_the_end():
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            return runner.run(coroutine)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(to_the_end).result()
