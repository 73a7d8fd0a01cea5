"""The Tree page's scene. Every cut goes ahead, so that the browser needs no help in a drag."""

import math
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from clustering import inconsistent
from clustering.arrays import Floats, Ints
from clusterlab.dataset import MAX_MEASURED
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.dendrogram.distance import measured
from clusterlab.drawing.dendrogram.layout import (
    Branches,
    Dendrogram,
    lay_out,
    links_in_view,
    unfolded,
)
from clusterlab.drawing.measure import Measure
from clusterlab.drawing.same_looks import tree_looks
from clusterlab.labs.tree import link_story, matlab_examples
from clusterlab.labs.tree.link_story import LinkStory
from clusterlab.live.fields import Button
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs import tree_story
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import MAX_DEPTH
from clusterlab.runs.tree_run import Cut, NoTree, TreeRun
from clusterlab.state.space import Space
from clusterlab.wording import number

_ADVICE = "Each level bar is a link. Select one to see why it is cut or not."
_FOLDED_ADVICE = "Select a link (a level bar), or open a triangle of (n) points."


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
class CutTree(Branches):
    rank: Ints
    cuts: dict[int, Cuts]  # by depth
    levels: Floats | None  # of the line that leaves 1, 2, ... clusters
    ties: list[str]


@dataclass(frozen=True)
class Layouts:
    usual: Dendrogram
    unfolded: Dendrogram | None  # for a screen with room for every leaf


@dataclass(frozen=True)
class Coefficients:
    """At one depth, for the links in view."""

    labels: list[tuple[int, str]]  # nodes, from 0, with the largest coefficient first
    counted: list[int]  # the nodes that count for the top link


@dataclass(frozen=True)
class Selected:
    node: int
    stories: dict[int, LinkStory]  # by depth


@dataclass(frozen=True)
class TreeScene:
    board: Part[Board]
    criterion: str
    how: str
    advice: str = _ADVICE
    folded_advice: str = _FOLDED_ADVICE
    problem: str | None = None
    measure: Measure | None = None
    tree: Part[CutTree] | None = None
    layouts: Part[Layouts] | None = None
    coefficients: Part[dict[int, Coefficients]] | None = None
    link: Part[Selected] | None = None
    value: float = 0
    suggested: bool = False
    depth: int = 2
    notes: list[str] = field(default_factory=list)
    tie_matters: bool = False
    offer: Button | None = None
    example: Part[matlab_examples.Checked | None] | None = None
    profiles: ProfilesScene | None = None


def tree_scene(session: Session) -> TreeScene:
    workspace, settings = session.workspace, session.workspace.settings
    board = board_scene(Space.of(workspace, takes_distances=True), workspace)
    scene = TreeScene(Part(board), settings.criterion, tree_story.HOW_IT_CUTS[settings.criterion])
    try:
        cut = Cut.of(workspace)
    except NoTree as problem:
        return replace(scene, problem=str(problem))

    run, criterion = cut.run, settings.criterion
    by_coefficient = criterion == "inconsistent"
    # While a point moves, the tree changes at every answer and only this depth is looked at.
    # For a very large tree, all the depths would be too much to send.
    every_depth = by_coefficient and run.tree.points <= MAX_MEASURED and not session.moving
    depths = tuple(range(1, MAX_DEPTH + 1)) if every_depth else (settings.depth,)
    deeper = tree_story.better_depth(cut) if every_depth else None
    notes = [tree_story.TOO_SHALLOW] if deeper else tree_story.about_cut(cut)
    notes += tree_story.about_depth(cut) if every_depth else []
    return replace(
        scene,
        measure=measured(run, board, settings.measure),
        tree=_tree_part(run, criterion, depths),
        layouts=_layouts_part(run, settings.branch),
        coefficients=_coefficients_part(run, settings.branch, depths) if by_coefficient else None,
        link=_link_part(run, settings.link, criterion, depths) if settings.link else None,
        value=cut.value,
        suggested=criterion != "maxclust" and settings.cutoff is None,
        depth=settings.depth,
        notes=notes + tree_story.inversions(run),
        tie_matters=not session.moving and cut.hangs_on_a_tie,
        offer=_offer(cut, deeper),
        example=Part(matlab_examples.checked(cut)),
        profiles=profiles(session, Grouping.of_cut(cut)),
    )


def _offer(cut: Cut, deeper: int | None) -> Button | None:
    """A way on from a cut by inconsistency that is of no use."""
    if deeper:
        return Button("offer", f"Try depth {deeper}", "change", {"depth": deeper})
    if not tree_story.looks_like_a_height(cut) or "criterion" in cut.settings.hide:
        return None
    by_height = {"criterion": "distance", "cutoff": cut.value}
    return Button("offer", f"Cut at height {cut.value:g} instead", "change", by_height)


@remembered()
def _tree_part(run: TreeRun, criterion: str, depths: tuple[int, ...]) -> Part[CutTree]:
    tree = run.tree
    return Part(
        CutTree(
            tree.order,
            tree.starts,
            tree.sizes,
            tree_looks(run.space, tree),
            rank=run.ranges(criterion, depths[0]).rank,
            cuts={depth: _cuts(run, criterion, depth) for depth in depths},
            levels=run.levels if criterion == "maxclust" else None,
            ties=tree_story.ties(run),
        )
    )


@remembered()
def _layouts_part(run: TreeRun, branch: int | None) -> Part[Layouts]:
    return Part(Layouts(lay_out(run, branch), unfolded(run, branch)))


@remembered()
def _coefficients_part(
    run: TreeRun, branch: int | None, depths: tuple[int, ...]
) -> Part[dict[int, Coefficients]]:
    m = run.tree.points
    rows = [node - m for node in links_in_view(run, branch)]
    written = cache(number)  # a low link's coefficient is the same at most depths

    def at(depth: int) -> Coefficients:
        values = inconsistent(run.tree, depth)[rows, 3].tolist()
        ranked = sorted(zip(rows, values, strict=True), key=lambda link: -link[1])
        return Coefficients(
            [(m + row, written(value)) for row, value in ranked],
            [m + row for row in run.tree.links_below(rows[0], depth)],
        )

    return Part({depth: at(depth) for depth in depths})


@remembered()
def _link_part(run: TreeRun, link: int, criterion: str, depths: tuple[int, ...]) -> Part[Selected]:
    row = link - run.tree.points - 1
    stories = {depth: link_story.tell(run, row, criterion, depth) for depth in depths}
    return Part(Selected(link - 1, stories))


def _cuts(run: TreeRun, criterion: str, depth: int) -> Cuts:
    ranges, m = run.ranges(criterion, depth), run.tree.points
    if criterion == "maxclust":
        return Cuts(ranges.low, ranges.high, None, np.sort(run.peaks), min(m, 30), 1)
    curve = np.sort(ranges.low[m:])
    reach = 1.08 * float(curve[-1]) or 1
    exponent = math.floor(math.log10(reach / 100))
    most = round(reach + 10.0**exponent / 2, -exponent)
    return Cuts(ranges.low, ranges.high, ranges.fails_up_to, curve, most, 10.0**exponent)
