"""The Merges page's scene: one frame for each number of merges made so far."""

from dataclasses import dataclass, replace

import numpy as np

from clustering import MAX_BY_HAND, Tree
from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.dendrogram.layout import Dendrogram, lay_out
from clusterlab.drawing.hulls import hulls
from clusterlab.drawing.looks import node_looks
from clusterlab.drawing.marks import Bridge, Lines, Mark, Rings
from clusterlab.labs.merges import story
from clusterlab.labs.merges.prediction import about_merges
from clusterlab.labs.merges.run import by_hand, moves, position, run_of
from clusterlab.labs.merges.story import Merge
from clusterlab.live.scene import Cell, Part, Table
from clusterlab.live.session import Session
from clusterlab.runs.prediction import Prediction
from clusterlab.runs.tree_run import NoTree, TreeRun
from clusterlab.state.space import Space
from clusterlab.wording import decimals_apart, number

_MOST_SENT_AHEAD = 20  # points; a larger table is slow to write three times over
_MOST_LABELLED = 4


@dataclass(frozen=True)
class Frame:
    title: str
    moves: dict[str, int]
    tops: list[int]  # the clusters' nodes, from 0, in the table's order
    planned: int | None  # the node that the next merge makes
    sentence: str
    arithmetic: str
    notes: list[str]
    marks: list[Mark]
    table: Table | None
    layout: Dendrogram


@dataclass(frozen=True)
class MergesScene:
    board: Part[Board]
    problem: str | None = None
    tree: Part[dict[str, Ints]] | None = None
    frames: Part[dict[int, Frame]] | None = None
    prediction: Part[Prediction | None] | None = None
    position: int = 0
    rule: str = ""
    advice: object = None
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
    tree = _flipped(_so_far(run, here) if asking else run.tree, flips)
    looks = node_looks(run.tree, run.peaks)
    looks[: tree.points] = -1  # a point on its own has no colour yet
    layout = lay_out(run, None, tree)
    ahead = not session.moving and not prediction and tree.points <= _MOST_SENT_AHEAD
    positions = sorted({here, *(moves(run, here).values() if ahead else ())})
    frames = {done: frame(run, done, board, looks, layout, asking) for done in positions}
    return replace(
        scene,
        tree=Part(
            {"order": tree.order, "starts": tree.starts, "sizes": tree.sizes, "looks": looks}
        ),
        frames=Part(frames),
        prediction=Part(prediction),
        position=here,
        rule=story.RULES[run.method],
        advice=story.ADVICE,
        flips=flips,
    )


def frame(
    run: TreeRun, done: int, board: Board, looks: Ints, layout: Dendrogram, asking: bool = False
) -> Frame:
    """With `asking`, it holds the table and no sign of the next merge."""
    tree, total = run.tree, len(run.merges)
    upcoming = Merge(run, done) if done < total else None
    merge = None if asking else upcoming
    tops = [node - 1 for node in upcoming.step.nodes] if upcoming else [tree.root]
    point_looks = np.empty(tree.points, dtype=np.intp)
    for top in tops:
        point_looks[tree.members(top)] = looks[top]
    drawn = tree.points + done + bool(merge)
    notes = story.notes(merge) if merge else []
    return Frame(
        title=f"Merge {done + 1} of {total}" if upcoming else "Done",
        moves=moves(run, done),
        tops=tops,
        planned=tree.points + done if merge else None,
        sentence=story.sentence(merge) if merge else story.FINISHED * (not asking),
        arithmetic=story.arithmetic(merge) if merge else "",
        notes=notes if upcoming else story.notes_when_finished(run),
        marks=[hulls(board, point_looks), *(_rule_marks(merge, board) if merge else [])],
        table=_table(upcoming, looks, asking) if upcoming else None,
        layout=replace(layout, nodes=[n for n in layout.nodes if n.node < drawn]),
    )


def _so_far(run: TreeRun, done: int) -> Tree:
    """The merges made, and the rest in the table's order: the leaves must not hint at them."""
    first, *rest = (node - 1 for node in run.merges[done].nodes)
    chain = zip([first, *range(run.tree.points + done, run.tree.root)], rest, strict=True)
    return Tree(np.vstack([run.tree.children[:done], list(chain)]), run.tree.heights)


def _flipped(tree: Tree, flips: tuple[int, ...]) -> Tree:
    turned = np.isin(np.arange(len(tree.heights)) + tree.points + 1, flips)
    return Tree(np.where(turned[:, None], tree.children[:, ::-1], tree.children), tree.heights)


def _rule_marks(merge: Merge, board: Board) -> list[Mark]:
    left, right = merge.sides
    halos = Rings("moved", left + right)
    if merge.run.method in ("centroid", "median", "ward") and len(left + right) > 2:
        ends = (merge.weights @ board.places).tolist()
        return [halos, Bridge(ends, number(merge.step.height / merge.stretch))]
    start, end, lengths = map(list, zip(*merge.pairs, strict=True))
    labels = [number(length) for length in lengths if len(lengths) <= _MOST_LABELLED]
    return [halos, Lines("farthest" if len(lengths) == 1 else "between", start, end, labels)]


def _table(merge: Merge, looks: Ints, asking: bool) -> Table:
    step = merge.step
    entries = step.table[np.triu_indices(len(step.nodes), 1)]
    runners_up = np.sort(entries)[len(step.smallest) :]
    decimals = decimals_apart(step.height, float(runners_up[0]), 2) if runners_up.size else 2
    styles = dict.fromkeys(step.smallest, "own tied") | {step.pair: "own farthest"}

    def name(node: int, most: int) -> Cell:
        look = int(looks[node - 1])
        text = story.cluster_name(merge.run, node, most)
        return Cell(text if most > 3 or look >= 0 else str(node), look=look if look >= 0 else None)

    def cell(row: int, column: int) -> Cell:
        if column <= row:
            return Cell("")
        a, b = sorted((step.nodes[row], step.nodes[column]))
        style = "choice" if asking else styles.get((a, b), "")
        return Cell(number(float(step.table[row, column]), decimals), style)

    columns = range(1, len(step.nodes))
    return Table(
        "Distances between the clusters",
        [Cell(""), *(name(node, 3) for node in step.nodes[1:])],
        [
            [name(node, 4), *(cell(row, c) for c in columns)]
            for row, node in enumerate(step.nodes[:-1])
        ],
    )
