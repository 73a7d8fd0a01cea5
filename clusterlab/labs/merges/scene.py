"""The Merges page's scene: one frame for each number of merges made so far."""

from dataclasses import dataclass, replace

import numpy as np

from clustering import MAX_BY_HAND, Tree
from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.dendrogram.distance import measured
from clusterlab.drawing.dendrogram.layout import Branches, Dendrogram, lay_out
from clusterlab.drawing.hulls import hulls
from clusterlab.drawing.marks import Bridge, Lines, Mark, Rings
from clusterlab.drawing.measure import Measure
from clusterlab.drawing.same_looks import tree_looks
from clusterlab.labs.merges import story
from clusterlab.labs.merges.prediction import about_merges
from clusterlab.labs.merges.run import by_hand, flipped, moves, pair_at, position, run_of
from clusterlab.labs.merges.story import Merge
from clusterlab.live.scene import Cell, Part, Table
from clusterlab.live.session import Session
from clusterlab.runs.caching import remembered
from clusterlab.runs.prediction import Prediction
from clusterlab.runs.tree_run import NoTree, TreeRun, competing
from clusterlab.state.space import Space
from clusterlab.wording import decimals_apart, decimals_for, fixed, number

_MOST_SENT_AHEAD = 20  # points; a larger table is slow to write three times over
_MOST_LABELLED = 4


@dataclass(frozen=True)
class Working:
    """One distance in the table, worked out."""

    places: list[int]  # of its two clusters, from 1
    heading: str
    rule: str
    arithmetic: str
    marks: list[Mark]


@dataclass(frozen=True)
class Frame:
    title: str
    moves: dict[str, int]
    tops: list[int]  # the clusters' nodes, from 0, in the table's order
    planned: int | None  # the node that the next merge makes
    newest: int | None  # and the node that the last one made
    sentence: str
    working: Working | None  # of the next merge
    tied: list[list[int]]  # the places of the pairs that are as close
    ties: list[str]
    tie_matters: bool
    notes: list[str]
    hulls: Mark
    table: Table | None
    layout: Dendrogram


@dataclass(frozen=True)
class MergesScene:
    board: Part[Board]
    problem: str | None = None
    tree: Part[Branches] | None = None
    frames: Part[dict[int, Frame]] | None = None
    prediction: Part[Prediction | None] | None = None
    position: int = 0
    entry: Working | None = None  # the selected one
    measure: Measure | None = None
    advice: str = story.ADVICE
    flips: tuple[int, ...] = ()


def merges_scene(session: Session) -> MergesScene:
    given = session.workspace
    workspace = by_hand(given)
    board = board_scene(Space.of(workspace, takes_distances=True), workspace)
    if workspace is not given:
        board = replace(board, note=f"{board.note} By hand, the limit is {MAX_BY_HAND}.")
    scene = MergesScene(board=Part(board))
    try:
        run = run_of(session.workspace)
    except NoTree as problem:
        return replace(scene, problem=str(problem))

    flips, here = workspace.settings.flips, position(run, workspace.settings)
    prediction = (
        about_merges(run, workspace.settings.prediction, here)
        if workspace.settings.predict
        else None
    )
    asking = bool(prediction and prediction.prompt)
    tree = flipped(_so_far(run, here) if asking else run.tree, flips)
    layout = lay_out(run, None, tree)
    if "three-methods" in (session.pieces or ()):
        # The methods share one scale, so that a higher link looks higher.
        layout = replace(layout, top=float(run.merges[0].table.max()))
    ahead = not session.moving and not prediction and tree.points <= _MOST_SENT_AHEAD
    positions = sorted({here, *(moves(run, here).values() if ahead else ())})
    # A lesson can show the merges made with no sign of the next.
    told = not asking and (session.pieces is None or "planned" in session.pieces)
    frames = {done: frame(run, done, board, layout, told) for done in positions}
    chosen = pair_at(run, here, workspace.settings.entry)
    return replace(
        scene,
        tree=Part(Branches(tree.order, tree.starts, tree.sizes, _looks(run))),
        frames=Part(frames),
        prediction=Part(prediction),
        position=here,
        entry=_working(Merge(run, here, chosen), board) if chosen and not asking else None,
        measure=measured(run, board, workspace.settings.measure),
        flips=flips,
    )


def frame(run: TreeRun, done: int, board: Board, layout: Dendrogram, told: bool) -> Frame:
    """Unless `told`, it holds the table and no sign of the next merge."""
    tree, total, looks = run.tree, len(run.merges), _looks(run)
    upcoming = Merge(run, done) if done < total else None
    merge = upcoming if told else None
    tops = [node - 1 for node in upcoming.step.nodes] if upcoming else [tree.root]
    point_looks = np.empty(tree.points, dtype=np.intp)
    for top in tops:
        point_looks[tree.members(top)] = looks[top]
    drawn = tree.points + done + bool(merge)
    notes = story.step_down(merge) if merge else []
    return Frame(
        title=f"Merge {done + 1} of {total}" if upcoming else "Done",
        moves=moves(run, done),
        tops=tops,
        planned=tree.points + done if merge else None,
        newest=tree.points + done - 1 if done else None,
        sentence=story.sentence(merge) if merge else story.FINISHED * (not upcoming),
        working=_working(merge, board) if merge else None,
        tied=[_places(merge, pair) for pair in merge.step.smallest] if merge else [],
        ties=story.ties(merge) if merge else [],
        tie_matters=bool(merge and competing(merge.step)),
        notes=notes if upcoming else story.notes_when_finished(run),
        hulls=hulls(board, point_looks),
        table=_table(run, done) if upcoming else None,
        layout=replace(layout, nodes=[n for n in layout.nodes if n.node < drawn]),
    )


@remembered()
def _looks(run: TreeRun) -> Ints:
    looks = tree_looks(run.space, run.tree)
    looks[: run.tree.points] = -1  # a point on its own has no colour yet
    return looks


def _so_far(run: TreeRun, done: int) -> Tree:
    """The merges made, and the rest in the table's order: the leaves must not hint at them."""
    first, *rest = (node - 1 for node in run.merges[done].nodes)
    chain = zip([first, *range(run.tree.points + done, run.tree.root)], rest, strict=True)
    return Tree(np.vstack([run.tree.children[:done], list(chain)]), run.tree.heights)


def _places(merge: Merge, pair: tuple[int, int]) -> list[int]:
    return sorted(merge.step.nodes.index(node) + 1 for node in pair)


def _working(merge: Merge, board: Board) -> Working:
    of_points = max(merge.pair) <= merge.run.tree.points
    return Working(
        _places(merge, merge.pair),
        heading="" if of_points else story.heading(merge),
        rule="" if of_points else story.RULES[merge.run.method],
        arithmetic=story.arithmetic(merge),
        marks=_rule_marks(merge, board),
    )


def _rule_marks(merge: Merge, board: Board) -> list[Mark]:
    left, right = merge.sides
    if merge.chosen and merge.is_one_distance:
        ((a, b, _),) = merge.pairs
        if shown := measured(merge.run, board, (a + 1, b + 1)):
            return [shown.triangle]
    halos = Rings("farthest", left + right)
    if merge.run.method in ("centroid", "median", "ward") and len(left + right) > 2:
        ends = (merge.weights @ board.places).tolist()
        return [halos, Bridge(ends, number(merge.height / merge.stretch))]
    start, end, lengths = map(list, zip(*merge.pairs, strict=True))
    labels = [number(length) for length in lengths if len(lengths) <= _MOST_LABELLED]
    return [halos, Lines("farthest" if len(lengths) == 1 else "between", start, end, labels)]


@remembered(bytes_a_point=1_000)
def _table(run: TreeRun, done: int) -> Table:
    step, looks = run.merges[done], _looks(run)
    entries = step.table[np.triu_indices(len(step.nodes), 1)]
    runners_up = np.sort(entries)[len(step.smallest) :]
    decimals = 0 if (entries % 1 == 0).all() else 1 if step.height >= 100 else 2
    if runners_up.size:
        decimals = decimals_apart(step.height, float(runners_up[0]), decimals)
    decimals = decimals_for(step.height, decimals)

    def name(node: int, most: int) -> Cell:
        look = int(looks[node - 1])
        text = story.cluster_name(run, node, most)
        return Cell(text if most > 3 or look >= 0 else str(node), look=look if look >= 0 else None)

    def cell(row: int, column: int) -> Cell:
        if column <= row:
            return blank
        return Cell(fixed(distances[row][column], decimals), "choice")

    blank, distances, columns = Cell(""), step.table.tolist(), range(1, len(step.nodes))
    return Table(
        "Distances between the clusters",
        [blank, *(name(node, 3) for node in step.nodes[1:])],
        [
            [name(node, 4), *(cell(row, c) for c in columns)]
            for row, node in enumerate(step.nodes[:-1])
        ],
    )
