"""One slip or joke among a class's numbers must not squeeze all the others into one spot."""

from collections.abc import Iterable


def tame_range(values: Iterable[float]) -> tuple[float, float]:
    """The least and the greatest of those that are not wild."""
    ordered = sorted(values)
    low, high = ordered[len(ordered) // 4], ordered[(3 * len(ordered) - 1) // 4]
    reach = 3 * max(high - low, abs(high) / 2, 1)
    near = [value for value in ordered if low - reach <= value <= high + reach]
    return near[0], near[-1]
