"""What units do to distances and clusters, in words."""

from dataclasses import dataclass

import numpy as np

from clustering import column_statistics
from clustering.arrays import Floats, Ints
from clusterlab.labs.scaling.rescaling import Contrast, Rescaling
from clusterlab.runs.hub_run import MAX_HUBS
from clusterlab.wording import (
    capital,
    counted,
    decimals_to_check,
    equals,
    listed,
    number,
    one_or_more,
    points,
    shortened,
)

ONE_ATTRIBUTE = "With only one attribute, units change no cluster. Choose data with two or more."
_MOST_NAMED = 3


@dataclass(frozen=True)
class Words:
    units: str
    shares: str = "Each attribute's share of the distance"
    about_pictures: str = (
        "An attribute is a column. Raw values are not standardized, and both axes share one "
        "scale, so a small attribute looks squashed. The lower row uses a second algorithm, the "
        "tree."
    )
    about_arithmetic: str = (
        "(value − mean) ÷ deviation. The deviation is how far values typically lie from their "
        "mean, dividing by n (STDEV.P in a spreadsheet). Select any point."
    )


def words(attribute: str) -> Words:
    return Words(units=f"Change the units of {attribute}")


def who_decides(rescaling: Rescaling, shares: Floats) -> str:
    names = [shortened(heading, 30) for heading in rescaling.raw.headings]
    idle = [name for name, part in zip(names, shares, strict=True) if not part]
    top = share(shares, int(shares.argmax()))
    # Shares that read the same on screen tie.
    leaders = [name for place, name in enumerate(names) if share(shares, place) == top]
    if len(idle) == len(names) - 1:
        return (
            f"Only {leaders[0]} varies, so it alone decides who is close. "
            "Neither units nor standardizing can change that."
        )
    if shares.max() >= 0.9:
        said = (
            f"In these units, {leaders[0]} has nearly all the say in who is close. Standardizing "
            f"gives each attribute {'that varies ' * bool(idle)}an equal say."
        )
    else:
        who = one_or_more(leaders, "{} has the largest say, {}", "{} have an equal say, {} each")
        said = (
            "In these units no attribute decides alone: "
            f"{who.format(listed(leaders, _MOST_NAMED), top)}."
        )
    if idle:
        verbs = one_or_more(idle, "varies, so it has", "vary, so they have")
        said += f" But {listed(idle, _MOST_NAMED)} never {verbs} no say."
    return said


def share(shares: Floats, place: int) -> str:
    value = shares[place]
    if 0 < value < 0.001:
        return "< 0.1%"
    if value > 0.999 and np.count_nonzero(shares) > 1:
        return "> 99.9%"
    return f"{value:.1%}".replace(".0%", "%")


def tree_title(rescaling: Rescaling, contrast: Contrast) -> str:
    fewest = min(len(np.unique(labels)) for labels in (contrast.raw, contrast.standardized))
    most = "at most " * (fewest < rescaling.groups)
    return f"Tree ({rescaling.settings.method}) cut into {most}{rescaling.groups}"


def clusters(labels: Ints) -> str:
    count = len(np.unique(labels))
    return f"Stopped at {count} clusters" if count == MAX_HUBS else counted(count, "cluster")


def changes(contrast: Contrast) -> str:
    changed = contrast.changed.tolist()
    who = f"{capital(points(changed))} (yellow)" if changed else "No point"
    return f"{clusters(contrast.standardized)}. {who} changed."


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
