"""The Tree page's scene. Every cut goes ahead, so that the browser needs no help in a drag."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from clustering import crosstab
from clustering.arrays import Floats, Ints
from clusterlab.dataset import MAX_MEASURED
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.dendrogram.layout import lay_out
from clusterlab.drawing.looks import node_looks
from clusterlab.labs.tree import link_story
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.live.scene import Cell, Part, Table
from clusterlab.live.session import Session
from clusterlab.runs import tree_story
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import MAX_DEPTH
from clusterlab.runs.tree_run import Cut, NoTree, TreeRun
from clusterlab.state.space import Space

_MOST_CROSS_ROWS = 15
_MOST_CLASSES = 12
_FIRST_CLASS_LOOK = 7


@dataclass(frozen=True)
class Cuts:
    """All the cuts at one depth, as in `CutRanges`, with the slider that runs through them."""

    low: Floats
    high: Floats
    fails_up_to: Floats | None
    curve: Floats  # rising; one cluster fewer past each
    most: float
    step: float


@dataclass(frozen=True)
class TreeScene:
    board: Part[Board]
    criterion: str
    how: str
    problem: str | None = None
    tree: Part[object] | None = None
    dendrogram: Part[object] | None = None
    link: Part[object] | None = None
    advice: object = None
    value: float = 0
    suggested: bool = False
    depth: int = 2
    cut_notes: list[str] = field(default_factory=list)
    offer_distance: bool = False
    classes: Part[object] | None = None
    cross_table: Part[Table | None] | None = None
    example: Part[object] | None = None


def tree_scene(session: Session) -> TreeScene:
    workspace, settings = session.workspace, session.workspace.settings
    scene = TreeScene(
        board=Part(board_scene(Space.of(workspace, takes_distances=True), workspace)),
        criterion=settings.criterion,
        how=tree_story.HOW_IT_CUTS[settings.criterion],
    )
    try:
        cut = Cut.of(workspace)
    except NoTree as problem:
        return replace(scene, problem=str(problem))

    run, criterion = cut.run, settings.criterion
    # While a point moves, the tree changes at every answer and only this depth is looked at.
    # For a very large tree, all the depths would be too much to send.
    few = run.tree.points <= MAX_MEASURED
    every_depth = criterion == "inconsistent" and few and not session.moving
    depths = tuple(range(1, MAX_DEPTH + 1)) if every_depth else (settings.depth,)
    return replace(
        scene,
        tree=_tree_part(run, criterion, depths),
        dendrogram=_dendrogram_part(run, settings.branch),
        link=_link_part(run, settings.link, criterion, depths) if settings.link else None,
        advice=tree_story.ADVICE,
        value=cut.value,
        suggested=criterion != "maxclust" and settings.cutoff is None,
        depth=settings.depth,
        cut_notes=tree_story.about_cut(cut),
        offer_distance=tree_story.looks_like_a_height(cut),
        classes=_classes_part(run.space),
        cross_table=Part(_cross_table(cut)),
        example=Part(_example(cut)),
    )


@remembered(bytes_a_point=900)
def _tree_part(run: TreeRun, criterion: str, depths: tuple[int, ...]) -> Part[object]:
    tree = run.tree
    return Part(
        {
            "order": tree.order,
            "starts": tree.starts,
            "sizes": tree.sizes,
            "looks": _looks(run),
            "rank": run.ranges(criterion, depths[0]).rank,
            "cuts": {depth: _cuts(run, criterion, depth) for depth in depths},
            "levels": run.levels if criterion == "maxclust" else None,
            "notes": tree_story.about_tree(run),
        }
    )


@remembered(bytes_a_point=20)
def _looks(run: TreeRun) -> Ints:
    return node_looks(run.tree, run.peaks)


@remembered(bytes_a_point=20)
def _dendrogram_part(run: TreeRun, branch: int | None) -> Part[object]:
    return Part(lay_out(run, branch))


@remembered(bytes_a_point=20)
def _link_part(run: TreeRun, link: int, criterion: str, depths: tuple[int, ...]) -> Part[object]:
    row = link - run.tree.points - 1
    stories = {depth: link_story.tell(run, row, criterion, depth) for depth in depths}
    return Part({"node": link - 1, "stories": stories})


def _cuts(run: TreeRun, criterion: str, depth: int) -> Cuts:
    ranges, m = run.ranges(criterion, depth), run.tree.points
    if criterion == "maxclust":
        return Cuts(ranges.low, ranges.high, None, np.sort(run.peaks), min(m, 30), 1)
    curve = np.sort(ranges.low[m:])
    reach = 1.08 * float(curve[-1]) or 1
    exponent = math.floor(math.log10(reach / 100))
    most = round(reach + 10.0**exponent / 2, -exponent)
    return Cuts(ranges.low, ranges.high, ranges.fails_up_to, curve, most, 10.0**exponent)


@remembered(bytes_a_point=8)
def _few_classes(space: Space) -> tuple[list[str], Ints] | None:
    """The known classes and each point's place among them. Rare ones are pooled, to fit a table."""
    if space.classes is None:
        return None
    common = dict(Counter(space.classes).most_common(_MOST_CLASSES))
    pooled = [(name or "(unknown)") if name in common else "(others)" for name in space.classes]
    names, places = np.unique(pooled, return_inverse=True)
    return names.tolist(), places


def _classes_part(space: Space) -> Part[object]:
    if not (classes := _few_classes(space)):
        return Part(None)
    names, places = classes
    # Classes start further along the looks, so that they are not mistaken for the first clusters.
    legend = [Cell(name, look=k) for k, name in enumerate(names, _FIRST_CLASS_LOOK)]
    return Part({"legend": legend, "looks": places + _FIRST_CLASS_LOOK})


def _cross_table(cut: Cut) -> Table | None:
    if not (classes := _few_classes(cut.run.space)):
        return None
    names, places = classes
    counts = crosstab(cut.labels, places)
    shown = np.sort(np.argsort(-counts.sum(axis=1), kind="stable")[:_MOST_CROSS_ROWS])
    looks = _looks(cut.run)[cut.ranges.tops(cut.value)]
    rows = [
        [
            Cell(f"Cluster {index + 1}", look=int(looks[index])),
            *(Cell(str(count), "own" if count else "") for count in counts[index]),
        ]
        for index in shown
    ]
    if others := len(counts) - len(shown):
        rest = np.delete(counts, shown, axis=0).sum(axis=0)
        rows.append([Cell(f"{others:,} more"), *(Cell(str(count)) for count in rest)])
    head = [Cell(""), *(Cell(name) for name in names)]
    return Table("Clusters against known classes", head, rows)


def _example(cut: Cut) -> dict[str, object] | None:
    for number, example in enumerate(EXAMPLES, 1):
        if example.is_showing(cut):
            rows = [[c.what, c.published, c.compute(cut)] for c in example.checks]
            head = [Cell(text) for text in ("", "MATLAB publishes", "Computed here")]
            caption = f"MATLAB example {number}: {example.title}"
            return {
                "call": example.call,
                "table": Table(caption, head, [[Cell(text) for text in row] for row in rows]),
            }
    return None
