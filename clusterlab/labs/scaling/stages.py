"""The four states of the one plot. All go ahead, so that it moves without waiting."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import numpy as np

from clustering.arrays import Ints
from clusterlab.drawing.marks import Lines, Rings
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.scaling import story, working
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.settings import STAGES, StageName
from clusterlab.labs.scaling.story import Share

_MARGIN = 0.1
_MOST_NAMED = 2
_THIN = 8  # points that lie this many times wider than high, or higher than wide, form a line
_MOST_SLIDE = 4  # times the points' own extent; a longer slide would leave them too small to see

# What the lab works out at each stage. A lesson's step chooses for itself.
_WORKED: dict[StageName, tuple[str, ...]] = {
    "axes": ("clusters", "nearest"),
    "scale": ("clusters", "nearest"),
    "centred": ("clusters", "mean", "gap"),
    "standardized": ("clusters", "deviation", "score"),
}


@dataclass(frozen=True)
class Placing:
    """A value is drawn at (value - shift) / scale, and from `low` to `high` is in view."""

    title: str
    factor: float  # by which the slider has multiplied the values
    shift: float
    scale: float
    low: float
    high: float


@dataclass(frozen=True)
class Guides:
    """The mean, and a band of one deviation on each side of it, in the table's units."""

    mean: list[float]
    band_axis: int | None
    deviation: float
    labels: list[str]  # of the mean and of the band
    kind: Literal["guides"] = "guides"


@dataclass(frozen=True)
class Names:
    """The points that the words are about, for when there is no room to name them all."""

    at: list[int]
    labels: list[str]
    kind: Literal["names"] = "names"


Mark = Lines | Rings | Guides | Names


@dataclass(frozen=True)
class Stage:
    name: StageName
    title: str
    onward: str  # the main button
    axes: list[Placing]
    to_scale: bool  # both axes have one scale
    labels: Ints | None
    looks: Ints
    thin: bool  # the points lie too nearly in a line to be labelled
    marks: list[Mark]
    sentence: str
    shares: list[Share]
    lines: list[working.Line]


def stages(rescaling: Rescaling, pieces: Collection[str] | None) -> list[Stage]:
    return [_stage(rescaling, name, pieces) for name in STAGES]


def _stage(rescaling: Rescaling, name: StageName, pieces: Collection[str] | None) -> Stage:
    shown = _WORKED[name] if pieces is None else pieces
    contrast, is_last = rescaling.by_hubs, name == "standardized"
    space = rescaling.standardized if is_last else rescaling.raw
    labels = contrast.standardized if is_last else contrast.raw
    ringed = [point - 1 for point in rescaling.settings.follow]
    if {"nearest", "gap", "score"} & {*shown} and rescaling.point not in ringed:
        ringed.append(rescaling.point)
    marks: list[Mark] = [Rings("farthest", ringed)]
    lines: list[working.Line] = []
    named = [*ringed] if len(ringed) <= _MOST_NAMED else []
    if "nearest" in shown:
        named.append(other := working.nearest_to(space, rescaling.point))
        marks.append(Lines("farthest", [rescaling.point], [other]))
        lines += working.nearest(rescaling, space)
    if "mean" in shown or "deviation" in shown:
        marks.append(_guides(rescaling, with_band="deviation" in shown))
    lines += working.mean(rescaling) if "mean" in shown else []
    lines += working.gap(rescaling) if "gap" in shown else []
    lines += working.deviation(rescaling) if "deviation" in shown else []
    lines += working.scores(rescaling, [rescaling.place]) if "score" in shown else []
    marks.append(Names(named, [rescaling.point_name(point) for point in named]))
    narrow, wide = np.sort(np.ptp(space.points[:, rescaling.drawn], axis=0))
    # The points are seen to slide only if their axes stay the same before and after.
    slides = name in ("scale", "centred") and (pieces is None or "mean" in pieces)
    title, onward = story.STAGE_WORDS[name]
    return Stage(
        name=name,
        title=title,
        onward=onward,
        axes=[_placing(rescaling, name, place, slides) for place in rescaling.drawn],
        to_scale=name != "axes",
        labels=labels if "clusters" in shown else None,
        looks=cluster_looks(rescaling.given, labels),
        thin=name != "axes" and bool(wide > _THIN * narrow),
        marks=marks,
        sentence=story.about_stage(rescaling, name),
        shares=story.shares(rescaling, space),
        lines=lines,
    )


def _guides(rescaling: Rescaling, with_band: bool) -> Guides:
    drawn, place = rescaling.drawn, rescaling.place
    return Guides(
        mean=[rescaling.statistics(one)[0] for one in drawn],
        band_axis=drawn.index(place) if with_band and place in drawn else None,
        deviation=rescaling.statistics(place)[1],
        labels=["mean", "1 deviation"],
    )


def _placing(rescaling: Rescaling, name: StageName, place: int, slides: bool) -> Placing:
    title, values = rescaling.title_of(place), rescaling.raw.raw[:, place]
    mean, deviation = rescaling.statistics(place)
    shift, scale = 0.0, 1.0
    if name == "centred":
        title, shift = f"{title}, minus its mean", mean
    elif name == "standardized":
        title, shift, scale = f"standardized {rescaling.name_of(place)}", mean, deviation or 1
    seen = (values - shift) / scale
    if slides and _slides_in_view(rescaling):
        seen = np.append(values, values - mean)
    room = _MARGIN * float(np.ptp(seen)) or (name == "axes")
    factor = rescaling.settings.units if place == rescaling.place else 1
    return Placing(title, factor, shift, scale, float(seen.min()) - room, float(seen.max()) + room)


def _slides_in_view(rescaling: Rescaling) -> bool:
    values = rescaling.raw.raw[:, rescaling.drawn]
    return bool(np.abs(values.mean(axis=0)).max() <= _MOST_SLIDE * np.ptp(values, axis=0).max())
