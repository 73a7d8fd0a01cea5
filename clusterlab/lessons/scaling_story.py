"""What units do to distances and clusters, in words."""

from clustering import column_statistics
from clustering.arrays import Floats
from clusterlab.lessons.wording import (
    capital,
    counted,
    decimals_to_check,
    equals,
    number,
    points,
    shortened,
)
from clusterlab.rescaling import Contrast, Rescaling

ONE_ATTRIBUTE = "With only one attribute, units change nothing. Choose data with two or more."


def who_decides(rescaling: Rescaling, shares: Floats) -> str:
    name = shortened(rescaling.raw.headings[int(shares.argmax())], 30)
    if shares.max() >= 0.9:
        return (
            f"In these units, {name} alone decides who is close. Standardizing gives each "
            "attribute an equal say."
        )
    return (
        f"In these units no attribute decides alone: {name} has the largest say, "
        f"{share(shares.max())}."
    )


def share(value: float) -> str:
    if 0 < value < 0.001:
        return "< 0.1%"
    return "> 99.9%" if value > 0.999 else f"{value:.1%}".replace(".0%", "%")


def changes(contrast: Contrast) -> str:
    changed = contrast.changed.tolist()
    count = counted(len(set(contrast.standardized.tolist())), "cluster")
    who = f"{capital(points(changed))} (yellow)" if changed else "No point"
    return f"{count}. {who} changed."


def arithmetic(rescaling: Rescaling, point: int, places: list[int]) -> list[tuple[str, str]]:
    """(value − mean) ÷ deviation, for these attributes of one point."""
    raw = rescaling.raw
    means, deviations = column_statistics(raw.raw)
    return [
        (
            shortened(raw.headings[place], 30),
            score_arithmetic(float(raw.raw[point, place]), means[place], deviations[place]),
        )
        for place in places
    ]


def score_arithmetic(value: float, mean: float, deviation: float) -> str:
    if not deviation:
        return "0, as it never varies"
    terms, score = (value, mean, deviation), (value - mean) / deviation
    shown = decimals_to_check(score, lambda x, centre, spread: (x - centre) / spread, terms, 2)
    x, centre, spread = (number(term, shown) for term in terms)
    return f"({x} − {f'({centre})' if mean < 0 else centre}) ÷ {spread} {equals(score, 2)}"
