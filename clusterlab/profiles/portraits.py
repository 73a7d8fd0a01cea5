"""Each cluster in a sentence, a row of means and a few of its members."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clustering import principal_components
from clustering.arrays import Floats, Ints
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.profiles.grouping import Grouping, count_clusters
from clusterlab.profiles.settings import ProfileSettings, cluster_names, name_holders
from clusterlab.profiles.summary import Summary
from clusterlab.state.space import Space
from clusterlab.wording import capital, counted, fixed, listed, number, points, shortened

_NOTABLE = 0.5  # deviations from the mean of all the points
_MOST_PHRASES = 3
_ALL_NAMED = 4  # a cluster this small has no typical member, so all are listed
_CLEARER_BY = 0.05
_MOST_COMPARED = 2_000


@dataclass(frozen=True)
class Mean:
    text: str
    score: float  # in deviations from the mean of all the points
    side: str  # "high", "low" or ""


@dataclass(frozen=True)
class Portrait:
    label: int
    look: int
    point: int  # its most typical member, from 1
    name: str
    name_holders: list[int]
    size: str
    sentence: str
    means: list[Mean]
    members: str
    classes: str


@dataclass(frozen=True)
class Portraits:
    columns: list[str]
    overall: list[str]  # the means of all the points
    clusters: list[Portrait]
    note: str
    offer_components: bool


def portraits(grouping: Grouping, summary: Summary, settings: ProfileSettings) -> Portraits:
    space, labels = grouping.space, grouping.labels
    places = summary.telling
    names, holders = cluster_names(settings, labels), name_holders(settings, labels)
    means, deviations = summary.overall
    decimals = {place: _decimals(float(deviations[place])) for place in places}

    def portrait(label: int, members: Ints) -> Portrait:
        outwards = members[np.argsort(summary.remoteness(label), kind="stable")]
        own, scores = summary.means(label), summary.scores(label)
        return Portrait(
            label=label,
            look=grouping.look(label),
            point=int(outwards[0]) + 1,
            name=names.get(label, ""),
            name_holders=holders.get(label, []),
            size=counted(len(members), "point"),
            sentence=_width(space, members) if space.as_distances else _sentence(space, scores),
            means=[_mean(float(own[at]), float(scores[at]), decimals[at]) for at in places],
            members=_members(space, outwards),
            classes=_classes(space, members),
        )

    return Portraits(
        columns=[shortened(space.titles[place], 30) for place in places],
        overall=[fixed(float(means[place]), decimals[place]) for place in places],
        clusters=[portrait(label, members) for label, members in summary.members.items()],
        note=_left_out(summary, len(places)),
        offer_components=_components_are_clearer(summary, settings),
    )


def _decimals(deviation: float) -> int:
    """Two digits of the deviation are enough to compare means by."""
    return max(1 - math.floor(math.log10(deviation)), 0) if deviation else 2


def _mean(value: float, score: float, decimals: int) -> Mean:
    side = "" if abs(score) < _NOTABLE else "high" if score > 0 else "low"
    return Mean(fixed(value, decimals), round(score, 2), side)


def _sentence(space: Space, scores: Floats) -> str:
    """Such as "Heavy, with long flippers and shallow bills."."""
    strongest = np.argsort(-np.abs(scores).round(9), kind="stable")[:_MOST_PHRASES]
    phrases = [
        shortened(space.described[place].phrase(scores[place] > 0), 45)
        for place in strongest
        if abs(scores[place]) >= _NOTABLE
    ]
    if not phrases:
        return "Near the average in every column."
    adjectives = [phrase for phrase in phrases if not phrase.startswith("with ")]
    kinds: dict[str, list[str]] = {}  # so that long bills and deep bills are "long, deep bills"
    for phrase in phrases:
        if phrase not in adjectives:
            kind, _, part = phrase.removeprefix("with ").partition(" ")
            kinds.setdefault(part, []).append(kind)
    features = [f"{', '.join(words)} {part}" for part, words in kinds.items()]
    if not features:
        return f"{capital(listed(adjectives))}."
    opening = f"{listed(adjectives)}, with " if adjectives else ""
    return f"{capital(opening + listed(features))}."


def _width(space: Space, members: Ints) -> str:
    if len(members) == 1:
        return "On its own."
    return f"No two are more than {number(space.points[np.ix_(members, members)].max())} apart."


def _members(space: Space, outwards: Ints) -> str:
    def named(some: Ints) -> str:
        if space.names is None:
            return points(some.tolist())
        return listed(shortened(space.names[i], 30) or f"point {i + 1}" for i in some)

    if len(outwards) <= _ALL_NAMED:
        return f"{capital(named(np.sort(outwards)))}."
    return f"Typical: {named(outwards[:2])}. Oddest: {named(outwards[-1:])}."


def _classes(space: Space, members: Ints) -> str:
    if space.classes is None:
        return ""
    counts = Counter(space.classes[point] or "unknown" for point in members.tolist())
    shares = [f"{count:,} {shortened(name, 24)}" for name, count in counts.most_common(3)]
    others = len(members) - sum(count for _, count in counts.most_common(3))
    return listed([*shares, counted(others, "other")] if others else shares)


def _left_out(summary: Summary, columns_shown: int) -> str:
    space, labels, notes = summary.space, summary.labels, []
    if (count := count_clusters(labels)) > len(summary.members):
        notes.append(f"These are the {len(summary.members)} largest of {count:,} clusters.")
    if 0 < columns_shown < len(space.columns):
        notes.append(f"These {columns_shown} of the {len(space.columns)} columns separate best.")
    if noise := int(np.count_nonzero(labels == 0)):
        notes.append(f"In no cluster: {counted(noise, 'point')}.")
    return " ".join(notes)


def _components_are_clearer(summary: Summary, settings: ProfileSettings) -> bool:
    """Whether the two columns on the board hide clusters that principal components would show."""
    space = summary.space
    if space.as_distances or len(space.columns) <= 2 or settings.axes == "pca":
        return False
    some = np.concatenate(
        [members[:: 1 + len(space) // _MOST_COMPARED] for members in summary.members.values()]
    )
    places, own = space.points[some], np.unique(summary.labels[some], return_inverse=True)[1]

    def clarity(flat: Floats) -> float:
        """The share of the points that are drawn nearest to their own cluster's middle."""
        middles = [flat[own == index].mean(axis=0) for index in range(own.max() + 1)]
        return float((cdist(flat, np.array(middles)).argmin(axis=1) == own).mean())

    drawn = [space.columns.index(column) for column in drawn_columns(space, settings)]
    turned = principal_components(places).coordinates
    return clarity(turned) >= clarity(places[:, drawn]) + _CLEARER_BY
