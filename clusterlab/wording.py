"""Numbers and lists as a student would write them."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

import numpy as np

from clustering.arrays import Ints

_ROUNDING = Context(prec=200, rounding=ROUND_HALF_UP)
# Digits may stand apart as decimals or as thousands. Any others are two numbers.
_GROUPED = re.compile(r"[.,][\d ]+$| (\d\d )?\d{3}(?!\d)")


def number(value: float, decimals: int = 3) -> str:
    """Round half up, as by hand. Exact values are short (4.5); rounded ones are full (3.690)."""
    if value >= 0.1 and _rounds_plainly(value, decimals):
        return f"{value:,.{decimals}f}"
    typed = Decimal(f"{value:.14g}")
    rounded = _ROUNDING.quantize(typed, _last_place(decimals_for(value, decimals)))
    text = f"{rounded.normalize() if rounded == typed else rounded:,f}"
    return text.replace("-", "−") if rounded else "0"


def decimals_for(value: float, decimals: int) -> int:
    """One more for each 0 after the point, so that a small value keeps its significant digits."""
    return decimals - math.floor(math.log10(abs(value))) - 1 if 0 < abs(value) < 0.1 else decimals


def fixed(value: float, decimals: int) -> str:
    """With exactly these decimals, so that numbers in a column line up: 4.50 above 3.69."""
    if _rounds_plainly(value, decimals):
        return f"{value:,.{decimals}f}"
    rounded = _ROUNDING.quantize(Decimal(f"{value:.14g}"), _last_place(decimals))
    return f"{rounded or abs(rounded):,f}".replace("-", "−")


def decimals_apart(a: float, b: float, least: int = 3) -> int:
    """Enough decimals for two different numbers to look different."""
    if abs(a - b) > 2 * 10.0**-least and max(abs(a), abs(b)) < 1e9:
        return least
    return next((d for d in range(least, 14) if _digits(a, d) != _digits(b, d)), least)


def decimals_to_check(
    result: float, formula: Callable[..., float], terms: Sequence[float], decimals: int = 3
) -> int:
    """Enough decimals in the terms that a calculator, given them, gets the result as printed."""
    for shown in range(decimals, decimals + 4):
        by_hand = formula(*(_digits(term, shown) for term in terms))
        if _digits(by_hand, decimals) == _digits(result, decimals):
            return shown
    return decimals + 1


def read_number(text: str) -> float:
    """A typed number, with a decimal comma or with commas between the thousands."""
    refuse_two_numbers(text)
    typed = "".join(text.split()).replace("−", "-")
    if re.fullmatch(r"-?[1-9]\d{0,2},(?!000)\d{3}", typed):
        options = f"{typed.replace(',', '')} or {typed.replace(',', '.')}"
        raise ValueError(f"“{typed}” can be read in two ways. Type {options}, whichever you mean.")
    return readings(text)[0]


def refuse_two_numbers(text: str) -> None:
    if re.search(r"\d \d", _GROUPED.sub("", " ".join(text.split()))):
        raise ValueError(f"“{shortened(text.strip(), 30)}” looks like two numbers.")


def readings(text: str) -> list[float]:
    """All that a typed number may mean, the likeliest first: 4,552 is 4552 or 4.552."""
    typed = "".join(text.split()).replace("−", "-")
    spellings = [typed.replace(",", ".")]
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", typed):
        spellings.insert(0, typed.replace(",", ""))
    if re.fullmatch(r"-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?", typed):
        spellings.append(typed.replace(".", "").replace(",", "."))
    plain = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
    values = [float(spelling) for spelling in spellings if re.fullmatch(plain, spelling)]
    if not values or not math.isfinite(values[0]):
        raise ValueError(f"“{shortened(text, 30)}” is not a number.")
    return values


def equals(value: float, decimals: int = 3) -> str:
    """An exact value as "= 4.5", and a rounded one as "≈ 3.690"."""
    text = number(value, decimals)
    return f"{'=' if text == number(value, 12) else '≈'} {text}"


def pythagoras(gaps: Iterable[float], length: float) -> str:
    """√(3² + 4²) = 5"""
    sides = [abs(gap) for gap in gaps]
    shown = decimals_to_check(length, math.hypot, sides)
    return f"√({' + '.join(f'{number(side, shown)}²' for side in sides)}) {equals(length)}"


def mean_of(
    terms: Sequence[float], most: int, decimals: int = 3, *, summed: str, halved: bool = False
) -> str:
    """(1 + 1 + 2) ÷ 3 ≈ 1.333. More than `most` terms are given as their sum, in `summed`."""
    count, parts = len(terms), len(terms) * (2 if halved else 1)
    result = math.fsum(terms) / parts
    written = terms if count <= most else [math.fsum(terms)]
    shown = decimals_to_check(result, lambda *terms: sum(terms) / parts, written, decimals)
    total = " + ".join(number(term, shown) for term in written).replace("+ −", "− ")
    if count > 1 or not halved:
        total = f"{f'({total})' if count <= most else summed.format(total)} ÷ {count:,}"
    return f"{total}{' ÷ 2' if halved else ''} {equals(result, decimals)}"


def as_set(members: Iterable[object]) -> str:
    """{1,2}"""
    return "{" + ",".join(map(str, members)) + "}"


def listed(items: Iterable[object], most: int = 12) -> str:
    """1, 2 and 3."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def points(indices: Sequence[int], most: int = 8) -> str:
    """Name points from their row indices ("points 4 and 5"), or count them if they are many."""
    if len(indices) > most:
        return counted(len(indices), "point")
    return f"{one_or_more(indices, 'point', 'points')} {listed((i + 1 for i in indices), most)}"


def groups(labels: Sequence[int] | Ints, most: int = 12) -> str:
    """Clusters as sets of point numbers, "{1,2} {3}", or by size if there are many points."""
    if len(labels) <= most:
        members: dict[int, list[str]] = {}
        for point, label in enumerate(labels, 1):
            members.setdefault(label, []).append(str(point))
        return " ".join(map(as_set, members.values()))
    sizes = sorted(filter(None, np.bincount(labels).tolist()), reverse=True)
    return f"{counted(len(sizes), 'cluster')}" + (f" of {listed(sizes)}" if len(sizes) <= 5 else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def one_or_more(items: Sequence[object], one: str, more: str) -> str:
    return one if len(items) == 1 else more


def shortened(text: str, most: int = 14) -> str:
    """One short line of a name, for a label."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[: most + 1])
    return line if len(line) <= most else f"{line[: most - 1]}…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rounds_plainly(value: float, decimals: int) -> bool:
    """Whether it is far from exact and from a half, so that it needs no slow Decimal."""
    halves = 2 * value * 10.0**decimals
    return decimals >= 0 and 1 < halves < 1e10 and 0.001 < halves % 1 < 0.999


@cache
def _last_place(decimals: int) -> Decimal:
    return Decimal(1).scaleb(-decimals)


def _digits(value: float, decimals: int) -> float:
    return float(number(value, decimals).replace(",", "").replace("−", "-"))
