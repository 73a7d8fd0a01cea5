"""Raw beside standardized, by the hubs and, if they are unfolded, by a tree."""

from dataclasses import dataclass, replace

from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Axis, Board
from clusterlab.drawing.marks import Rings
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.scaling import story, working
from clusterlab.labs.scaling.rescaling import Contrast, Rescaling
from clusterlab.runs.tree_run import NoTree


@dataclass(frozen=True)
class Pane:
    title: str
    note: str
    labels: Ints
    looks: Ints
    marks: list[Rings]


@dataclass(frozen=True)
class SideBySide:
    standardized: Board
    panes: list[Pane]  # raw and standardized in turn
    trees: bool
    no_tree: str
    sentence: str
    shares: list[list[story.Share]]
    lines: list[working.Line]


def side_by_side(rescaling: Rescaling, raw: Board) -> SideBySide:
    settings, no_tree = rescaling.settings, ""
    panes = _panes(rescaling, f"Hubs from point {settings.first or 1}", rescaling.by_hubs)
    if settings.trees:
        try:
            panes += _panes(rescaling, story.tree_title(rescaling), rescaling.by_tree)
        except NoTree as problem:
            no_tree = str(problem)
    x, y = (
        Axis(f"standardized {rescaling.name_of(place)}", rescaling.standardized.points[:, place])
        for place in rescaling.drawn
    )
    return SideBySide(
        standardized=replace(raw, x=x, y=y, standardized=True),
        panes=panes,
        trees=settings.trees,
        no_tree=no_tree,
        sentence=story.who_decides(rescaling),
        shares=[story.shares(rescaling, one) for one in (rescaling.raw, rescaling.standardized)],
        lines=working.scores(
            rescaling, list(dict.fromkeys([rescaling.place, *rescaling.drawn]))[:2]
        ),
    )


def _panes(rescaling: Rescaling, title: str, contrast: Contrast) -> list[Pane]:
    sides = [
        (f"{title}: raw", story.clusters(contrast.raw), contrast.raw),
        ("Standardized", story.changes(contrast), contrast.standardized),
    ]
    marks = [Rings("moved", contrast.changed)]
    return [
        Pane(title, note, labels, cluster_looks(rescaling.given, labels), marks)
        for title, note, labels in sides
    ]
