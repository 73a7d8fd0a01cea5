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
    lines = []
    for place in places:
        terms = float(raw.raw[point, place]), float(means[place]), float(deviations[place])
        score, text = float(rescaling.standardized.points[point, place]), "0, as it never varies"
        if terms[2]:
            shown = decimals_to_check(score, lambda x, mean, spread: (x - mean) / spread, terms, 2)
            value, mean, deviation = (number(term, shown) for term in terms)
            mean = f"({mean})" if terms[1] < 0 else mean
            text = f"({value} − {mean}) ÷ {deviation} {equals(score, 2)}"
        lines.append((shortened(raw.headings[place], 30), text))
    return lines
