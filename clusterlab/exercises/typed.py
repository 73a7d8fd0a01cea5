"""A number as a student types it, and whether it is right as hand work goes."""

import itertools
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from clusterlab.runs.mistakes import Mistake
from clusterlab.wording import readings, refuse_two_numbers

# Working to two decimals, rounded or cut off at each stage, moves a result by less than this.
SLACK = 0.0151
# Two numbers closer than this can look the same to two decimals. Exactly 0.01 apart, they cannot.
# A variant keeps each mistake's result farther than this from the right one, and from the others.
APART = 0.1102

_CALCULATOR = 1e-9  # it shows ten digits, so a large result has no second decimal
_LARGEST = 1e13
_EXACT_FORM = re.compile(r"(-?)([\d.,]*)[*×·]?(?:(?:√|sqrt)\(?([\d.,]+)\)?)?(?:[/÷]([\d.,]+))?")
_MIXED = re.compile(r"(-?) ?(\d+)(?: ?\+ ?| and | )(\d+) ?/ ?(\d+)")
_SIGNS = str.maketrans({"−": "-", "–": "-", "\u2044": "/", "\u2215": "/"})
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+/[₀-₉]+")
_LEAD = re.compile(r"^([a-z ]*[=≈~])+ ?")  # such as "R ="


@dataclass(frozen=True)
class Typed:
    values: tuple[float, ...]  # 4,552 may be a decimal or some thousands: either may be right

    @classmethod
    def read(cls, text: str) -> "Typed":
        """Takes 4.55, 4,55, 7/3, 5 5/6, 5⅚ and 5√2/2. Raises ValueError."""
        spelt = _ONE_SIGN_FRACTION.sub(_spelt_out, text.lower().translate(_SIGNS))
        spaced = _LEAD.sub("", " ".join(spelt.translate(_SIGNS).split()))
        mixed = _MIXED.fullmatch(spaced)
        if mixed and 0 < int(mixed[3]) < int(mixed[4]):
            values = [(-1 if mixed[1] else 1) * (int(mixed[2]) + int(mixed[3]) / int(mixed[4]))]
        else:
            refuse_two_numbers(spaced)
            values = _values(spaced.replace(" ", ""))
        if not all(abs(value) < _LARGEST for value in values):
            raise ValueError("That number is far too large.")
        return cls(tuple(values))

    def like(self, value: float) -> float:
        return min(self.values, key=lambda reading: abs(reading - value))

    def is_near(self, value: float, unit: float = 1) -> bool:
        """`unit` is the size that the two decimals follow."""
        return abs(self.like(value) - value) <= SLACK * unit or self._is_within(value, _CALCULATOR)

    def diagnose(
        self, right: list[float], wrong: Mapping[Mistake, Iterable[float]], unit: float = 1
    ) -> Mistake | None:
        """`right` is the true value, then those that follow from the student's earlier answers."""
        if any(self.is_near(value, unit) for value in right):
            return None
        for mistake, values in wrong.items():
            # A mistake that would have changed nothing cannot be what went wrong.
            telling = (v for v in values if all(abs(v - r) > SLACK * unit for r in right))
            # A sum of rounded terms carries each term's error.
            if any(self.is_near(v, unit) or self._is_within(v, 0.004) for v in telling):
                return mistake
        close = any(self._is_within(value, 0.04) for value in right)
        return Mistake.ROUNDED_TOO_FAR if close else Mistake.OTHER

    def _is_within(self, value: float, share: float) -> bool:
        return abs(self.like(value) - value) <= share * abs(value) < math.inf


def _spelt_out(fraction: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", fraction[0])


def _values(bare: str) -> list[float]:
    form = _EXACT_FORM.fullmatch(bare)
    if not (form and (form[3] or (form[2] and form[4]))):
        return readings(bare)
    factors, squares, divisors = (readings(part or "1") for part in form.groups()[1:])
    if not all(divisors):
        raise ValueError("That divides by 0.")
    parts, sign = itertools.product(factors, squares, divisors), -1 if form[1] else 1
    return [sign * factor * math.sqrt(square) / by for factor, square, by in parts]


def decimals_of(unit: float) -> int:
    return 2 - round(math.log10(unit))


def tell_apart(*values: float) -> bool:
    """Whether no two of these could be taken for one another."""
    ordered = sorted(values)
    return all(high - low > APART for low, high in itertools.pairwise(ordered))


def as_written(value: float, unit: float = 1) -> tuple[int, int, int]:
    """Its digits by hand: rounded to two decimals, cut off after two, and rounded to three."""
    hundredths = value / unit * 100 + 1e-6  # so that the last binary digit decides nothing
    return math.floor(hundredths + 0.5), math.floor(hundredths), math.floor(10 * hundredths + 0.5)
