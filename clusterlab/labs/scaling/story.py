"""What units do to distances and clusters, in words."""

from dataclasses import dataclass

import numpy as np

from clustering import distance_shares
from clustering.arrays import Floats, Ints
from clusterlab.labs.scaling.rescaling import Contrast, Rescaling
from clusterlab.labs.scaling.settings import StageName
from clusterlab.runs.hub_run import MAX_HUBS
from clusterlab.state.space import Space
from clusterlab.wording import (
    capital,
    counted,
    decimals_to_check,
    equals,
    fixed,
    listed,
    number,
    one_or_more,
    points,
    shortened,
)

ONE_ATTRIBUTE = "With only one column, units change no cluster. Choose data with two or more."
_MOST_NAMED = 3
_MOST_SHARES = 4

# Each stage's title, and the button that leads on from it.
STAGE_WORDS: dict[StageName, tuple[str, str]] = {
    "axes": ("Ordinary axes", "Show the true scale"),
    "scale": ("True scale", "Subtract the mean"),
    "centred": ("Minus the mean", "Divide by the deviation"),
    "standardized": ("Over the deviation", "Start again"),
}


@dataclass(frozen=True)
class Share:
    name: str
    share: float
    text: str


def about_stage(rescaling: Rescaling, stage: StageName) -> str:
    contrast = rescaling.by_hubs
    if stage == "axes":
        return (
            f"The hubs find {_count(contrast.raw)}. But these axes can fool the eye: "
            "each is stretched to fill the picture, whatever its units."
        )
    if stage == "scale":
        return f"One unit now has the same length on both axes. {who_decides(rescaling)}"
    if stage == "centred":
        return (
            "The mean is now at 0. Every point has slid the same way, "
            "so no distance and no cluster has changed."
        )
    moved = len(contrast.changed)
    found = f"{_count(contrast.standardized)}, and {counted(moved, 'point')} changed"
    return (
        "Each column is now counted in its deviation, a typical gap to its mean. "
        f"The hubs find {found if moved else 'the same clusters as before'}."
    )


def shares(rescaling: Rescaling, space: Space) -> list[Share]:
    """Of the attribute whose units change, and of those that vary most."""
    places = list(dict.fromkeys([rescaling.place, *rescaling.given.widest_first]))
    parts = distance_shares(space.points)
    return [
        Share(shortened(rescaling.name_of(place), 20), float(parts[place]), share(parts, place))
        for place in sorted(places[:_MOST_SHARES])
    ]


def who_decides(rescaling: Rescaling) -> str:
    shares = distance_shares(rescaling.raw.points)
    names = [rescaling.name_of(place) for place in range(len(shares))]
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
        said = f"In these units, {leaders[0]} has nearly all the say in who is close."
    else:
        who = one_or_more(leaders, "{} has the largest say, {}", "{} have an equal say, {} each")
        said = (
            "In these units no column decides alone: "
            f"{who.format(listed(leaders, _MOST_NAMED), top)}."
        )
    if idle:
        verbs = one_or_more(idle, "varies, so it has", "vary, so they have")
        said += f" And {listed(idle, _MOST_NAMED)} never {verbs} no say."
    return said


def share(shares: Floats, place: int) -> str:
    value = shares[place]
    if 0 < value <= 0.005:
        return "< 1%"
    if value >= 0.995 and np.count_nonzero(shares) > 1:
        return "> 99%"
    return f"{fixed(round(100 * value, 9), 0)}%"


def tree_title(rescaling: Rescaling) -> str:
    contrast = rescaling.by_tree
    fewest = min(len(np.unique(labels)) for labels in (contrast.raw, contrast.standardized))
    most = "at most " * (fewest < rescaling.groups)
    return f"Tree ({rescaling.settings.method}) cut into {most}{rescaling.groups}"


def clusters(labels: Ints) -> str:
    return capital(_count(labels))


def _count(labels: Ints) -> str:
    count = len(np.unique(labels))
    return f"at least {count} clusters" if count == MAX_HUBS else counted(count, "cluster")


def changes(contrast: Contrast) -> str:
    changed = contrast.changed.tolist()
    who = f"{capital(points(changed))} (ringed)" if changed else "No point"
    return f"{clusters(contrast.standardized)}. {who} changed."


def score_arithmetic(value: float, mean: float, deviation: float) -> str:
    if not deviation:
        return "0, as it never varies"
    terms, score = (value, mean, deviation), (value - mean) / deviation
    shown = decimals_to_check(score, lambda x, centre, spread: (x - centre) / spread, terms, 2)
    x, centre, spread = (number(term, shown) for term in terms)
    return f"({x} − {f'({centre})' if mean < 0 else centre}) ÷ {spread} {equals(score, 2)}"
