"""Results for the tables in use, shared by all visitors, within a fixed amount of memory."""

from collections.abc import Callable
from functools import wraps
from operator import itemgetter
from threading import Condition
from time import monotonic
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from clusterlab.jobs.waiting import repeatable
from clusterlab.state.space import Space

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_MEGABYTE = 2**20
_ENTRY_BYTES = 1_000
_RECORD_BYTES = 20_000  # of a result that cannot be measured, however few its points
_SMALL_POINTS = 500
# Two stores, or a class that drags points would keep pushing out the results that took long.
_SMALL, _LARGE = (
    (LRUCache[Any, tuple[int, Any]](megabytes * _MEGABYTE, itemgetter(0)), Condition())
    for megabytes in (300, 160)
)
_SWEEP_SECONDS = 3
_next_sweep = [0.0]


def remembered(
    bytes_a_point: int | None = None,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """Cache a function whose first argument is a Space, or has one.

    An array is measured, and so is a scene's part. Any other result needs `bytes_a_point`.
    When a class asks for the same result at once, it is computed once. A function that hands
    work to a worker is run again when that has ended, so it should do little before.
    """

    def decorate(compute: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        def weighed(*arguments: Any, **named: Any) -> tuple[int, _Result]:
            if monotonic() > _next_sweep[0]:
                _next_sweep[0] = monotonic() + _SWEEP_SECONDS
                sweep()
            space, result = _space_of(arguments[0]), compute(*arguments, **named)
            if bytes_a_point is None:
                size = cast(Any, result).nbytes
            else:
                size = _RECORD_BYTES + len(space) * bytes_a_point
            own_space = _bytes_of(space) if len(space) <= _SMALL_POINTS else 0
            return _ENTRY_BYTES + size + own_space, result

        def key(*arguments: Any, **named: Any) -> Any:
            return hashkey(compute, *arguments, **named)

        small, large = (
            cached(store, key, condition=turn)(weighed) for store, turn in (_SMALL, _LARGE)
        )

        @wraps(compute)
        def recall(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            space = _space_of(arguments[0])
            store = small if len(space) <= _SMALL_POINTS else large
            result = repeatable(key(*arguments, **named), lambda: store(*arguments, **named))[1]
            if store is large:
                _charge_once(space)
            return result

        return recall

    return decorate


def _charge_once(space: Space) -> None:
    """Charged with each result, a large space would leave no room for all that one scene needs.

    Its entry is used after any of its results, so it is the last of them to go.
    """
    store, turn = _LARGE
    with turn:
        store[hashkey(None, space)] = _bytes_of(space), None


def _bytes_of(space: Space) -> int:
    return 2 * space.raw.nbytes  # with the standardized copy


def sweep() -> None:
    """Drop the results that nobody can ask for any more. Each step of a drag leaves some."""
    for store, turn in (_SMALL, _LARGE):
        with turn:
            for key in [key for key in store if _space_of(key[1]).abandoned]:
                del store[key]


def _space_of(subject: Any) -> Space:
    space: Space = subject if isinstance(subject, Space) else subject.space
    return space
