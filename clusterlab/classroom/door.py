"""Slows the guessing of codes. A school shares one address, so nobody is ever locked out."""

import time
from collections.abc import Callable

from cachetools import TTLCache

FREE_MISSES = 100  # a hall's slips of the finger
SECONDS_A_MISS = 0.5
LONGEST_WAIT = 20


class Door:
    """An address that has used up its misses takes turns. A right code waits like a wrong one,
    or the waiting would tell them apart."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # For each address, the time at which all its misses will have been forgiven.
        self._clear_at = TTLCache[str, float](10_000, 600, clock)

    def knock(self, address: str, missed: bool) -> float | None:
        """The seconds to wait before answering, or None if too many are waiting already."""
        now = self._clock()
        clear_at = max(self._clear_at.get(address, now), now)
        wait = max(clear_at - now - FREE_MISSES * SECONDS_A_MISS, 0)
        if wait > LONGEST_WAIT:
            return None
        if missed or wait:
            self._clear_at[address] = clear_at + SECONDS_A_MISS
        return wait
