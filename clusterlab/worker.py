"""A second process for large jobs. SciPy and the file readers hold Python's lock while they work,
so in the server's own process one student's large job would stop the whole class."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_IDLE_SECONDS = 60  # after which it ends, and gives its memory back
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


def run(job: Callable[..., _Result], *arguments: Any, large: bool) -> _Result:
    """Large jobs take turns, which also bounds the memory that they need."""
    if not large:
        return job(*arguments)
    # Not the standard pool, whose new process would run the page that Streamlit calls __main__.
    from loky import get_reusable_executor  # noqa: PLC0415 (most lessons never need it)

    pool = get_reusable_executor(1, timeout=_IDLE_SECONDS, initializer=_give_way, env=_ONE_THREAD)
    result: _Result = pool.submit(job, *arguments).result()
    return result


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
