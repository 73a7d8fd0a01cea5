"""A number as a student types it, and whether it is right as hand work goes."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from clusterlab.exercises.mistakes import Mistake
from clusterlab.lessons.wording import readings

# Working to two decimals, rounded or cut off at each stage, moves a result by less than this.
SLACK = 0.0151
_ONE_DECIMAL = 0.0551
# So a variant keeps each mistake's result at least this far from the right one.
APART = 2 * _ONE_DECIMAL

_EXACT_FORM = re.compile(r"([-−]?[\d.,]*)[*×·]?(?:(?:√|sqrt)\(?([\d.,]+)\)?)?(?:[/÷]([\d.,]+))?")


@dataclass(frozen=True)
class Typed:
    values: tuple[float, ...]  # 4,552 may be a decimal or some thousands: either may be right
    one_decimal: bool = False

    @classmethod
    def read(cls, text: str) -> "Typed":
        """Takes 4.55, 4,55, 7/3 and 5√2/2. Raises ValueError."""
        bare = "".join(text.lower().split()).lstrip("=≈~")
        form = _EXACT_FORM.fullmatch(bare)
        if form and (form[2] or (form[1] and form[3])):
            factor, square, divisor = (readings(part or "1")[0] for part in form.groups())
            if not divisor:
                raise ValueError("That divides by 0.")
            return cls((factor * math.sqrt(square) / divisor,))
        return cls(tuple(readings(bare)), bool(re.search(r"[.,]\d$", bare)))

    def like(self, value: float) -> float:
        return min(self.values, key=lambda reading: abs(reading - value))

    def is_near(self, value: float, unit: float = 1) -> bool:
        """`unit` is the size that the two decimals follow."""
        slack = _ONE_DECIMAL if self.one_decimal and unit == 1 else SLACK * unit
        return abs(self.like(value) - value) <= slack

    def diagnose(
        self, right: list[float], wrong: Mapping[Mistake, Iterable[float]], unit: float = 1
    ) -> Mistake | None:
        """`right` is the true value, then those that follow from the student's earlier answers."""
        if any(self.is_near(value, unit) for value in right):
            return None
        for mistake, values in wrong.items():
            # A sum of rounded terms carries each term's error.
            if any(self.is_near(v, unit) or self._is_within(v, 0.004) for v in values):
                return mistake
        return Mistake.ROUNDED_TOO_FAR if self._is_within(right[0], 0.04) else Mistake.OTHER

    def _is_within(self, value: float, share: float) -> bool:
        return abs(self.like(value) - value) <= share * abs(value)


def tell_apart(*values: float) -> bool:
    """Whether no two of these could be taken for one another."""
    ordered = sorted(values)
    return all(high - low > APART for low, high in itertools.pairwise(ordered))
