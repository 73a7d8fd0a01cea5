"""Compare has dozens of results for one table, and the cache charges each a fixed overhead.

So those of a small table share one entry, or a hall of students would keep pushing out each
other's. Those of a large table are remembered apart, because each is a worker's job.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_QUICK_CELLS = 3_000


def is_slow(space: Space) -> bool:
    return len(space) * max(len(space.columns), 4) > _QUICK_CELLS


def kept(
    bytes_a_point: int,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """Like `remembered`, for a function that is called with positional arguments."""

    def decorate(compute: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        apart = remembered(bytes_a_point)(compute)

        @wraps(compute)
        def recall(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            subject: Any = arguments[0]
            space = subject if isinstance(subject, Space) else subject.space
            if is_slow(space):
                return apart(*arguments, **named)
            results, key = _results_of(space), (compute, *arguments)
            if key not in results:
                results[key] = compute(*arguments, **named)
            found: _Result = results[key]
            return found

        return recall

    return decorate


@remembered(bytes_a_point=700)
def _results_of(_: Space) -> dict[Hashable, Any]:
    return {}
