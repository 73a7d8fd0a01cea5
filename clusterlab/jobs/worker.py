"""Large jobs go to other processes. SciPy and the file readers hold Python's lock while they work,
so in the server's own process one student's large job would stop the whole class."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from multiprocessing.shared_memory import ShareableList
from typing import Any, TypeVar, cast

from clusterlab.jobs import pickling
from clusterlab.jobs.queue import NO_MEMORY, queue
from clusterlab.jobs.queue import JobFailed as JobFailed  # noqa: PLC0414
from clusterlab.jobs.waiting import Waiter, if_ready, outcomes_of

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")

stop = queue.stop


def run(
    job: Callable[..., _Result],
    *arguments: Any,
    large: bool,
    meanwhile: Callable[[], object] = lambda: None,
) -> _Result:
    """`meanwhile` is called every so often, until a large job is done.

    A job that runs out of memory or time, or that kills its worker, raises JobFailed. Inside a
    remembered function, a large job raises NotYet until it has ended: see waiting.py.
    """
    with _worded():
        if not large:
            return job(*arguments)
        [outcome] = outcomes_of([partial(job, *arguments)], meanwhile)
        return cast(_Result, pickling.unwrap(outcome))


def run_each(
    job: Callable[[_Batch], _Result],
    batches: Iterable[_Batch],
    meanwhile: Callable[[], object] = lambda: None,
) -> list[_Result]:
    """A large job for each batch, on as many cores as are free. The results keep their order."""
    with _worded():
        outcomes = outcomes_of([partial(job, batch) for batch in batches], meanwhile)
        return list(map(pickling.unwrap, outcomes))


def warm(module: str) -> None:
    """Start the workers on loading a module that will soon be needed. This does not wait."""
    for core in range(queue.cores):
        if_ready(Waiter().outcome, (module, core), partial(_load, module))


def _load(module: str) -> None:
    import_module(module)


@contextmanager
def _worded() -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        raise JobFailed(NO_MEMORY) from error


@contextmanager
def shared_count() -> Iterator["ShareableList[int]"]:
    """A list of one number, in which a job can say how far it has got."""
    count = ShareableList([0])
    try:
        yield count
    finally:
        count.shm.close()
        count.shm.unlink()
