"""The random draws behind the variants. A code must give the same problem for ever."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")

# No comparison that decides a variant's answer is closer than 0.05. A little more than that, so
# that a gap of exactly 0.05 is not left to the last binary digit.
MARGIN = 0.0503


class Dice:
    """Built on `random()` alone, the one stream that Python promises never to change."""

    def __init__(self, topic: str, seed: int) -> None:
        self._random = random.Random(f"{topic} {seed}").random

    def whole(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def one_of(self, items: Sequence[_Item]) -> _Item:
        return items[self.whole(0, len(items) - 1)]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._random())

    def rising(self, count: int, low: int, high: int) -> list[int]:
        """Different whole numbers, smallest first."""
        return sorted(self.shuffled(range(low, high + 1))[:count])
