"""The k-means page's scene: one frame for the student's position, and one for each button."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene, held_still
from clusterlab.drawing.marks import Rings
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.k_means import story
from clusterlab.labs.k_means.endings import TRIES, Endings, endings
from clusterlab.labs.k_means.plane import Outline, Plane
from clusterlab.labs.k_means.prediction import Asked, about_centres, asked_at
from clusterlab.labs.k_means.run import KMeansRun, Origin
from clusterlab.live.lab import Call
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import MOST_OPTIONS, Grouping, Option
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs.prediction import Prediction

_MOST_SPOKES = 600
_MOST_RINGED = 40
_NO_BOUNDARIES = "In this picture a point may look nearer to another centre than to its own."


@dataclass(frozen=True)
class Centre:
    trail: list[list[float]]  # every place where it has stood, as drawn; the last is now
    region: Outline
    look: int
    about: str


@dataclass(frozen=True)
class Frame:
    story: story.Story
    moves: dict[str, str]  # the frame that each button leads to
    button: str  # what the main one does next
    labels: Ints | None
    centres: list[Centre]
    marks: list[Rings]
    spokes: bool
    withins: list[float]  # the sum of squares after each step
    within: str


@dataclass(frozen=True)
class KMeansScene:
    board: Part[Board]
    frames: Part[dict[str, Frame]]
    position: str
    problem: str
    note: str
    origin: Origin
    placing: bool
    centre: int | None  # whose mean is worked out after a move, if that is on show
    asked: Asked | None
    prediction: Part[Prediction | None]
    other_starts: bool
    endings: Endings | None
    profiles: ProfilesScene | None
    rules: Part[Sequence[str]]
    about_within: str = story.ABOUT_WITHIN
    tries: int = TRIES


_RULES = Part(story.RULES)


def k_means_scene(session: Session) -> KMeansScene:
    run = KMeansRun.of(session.workspace)
    settings, here = run.settings, run.position
    board = board_scene(run.space, session.workspace)
    plane = None if run.problem else Plane.of(run, board)
    asked = asked_at(run, plane, here) if plane and settings.predict else None
    prediction = about_centres(run, plane, asked) if plane and settings.predict else None
    # A boundary would give away the centre that a point is about to join.
    hidden = asked and asked.point is not None
    bounded = not hidden and (session.pieces is None or "boundaries" in session.pieces)
    frames = {str(here): _frame(run, plane, here, bounded, asked)}
    if not session.moving and not prediction:
        # The frames one press away go ahead, so that a press paints without waiting.
        nearby = sorted({to for to in run.moves(here).values() if to != "last"})
        frames |= {str(to): _frame(run, plane, to, bounded) for to in nearby}
    compared = settings.other_starts and not (run.problem or session.moving)
    return KMeansScene(
        board=Part(held_still(board) if asked or run.placing else board),
        frames=Part(frames),
        position=str(here),
        problem=run.problem,
        note=_NO_BOUNDARIES if plane and board.projected else "",
        origin=run.origin,
        placing=run.placing,
        centre=settings.centre if session.pieces is None or "mean" in session.pieces else None,
        asked=asked,
        prediction=Part(prediction),
        other_starts=settings.other_starts,
        endings=endings(run) if compared else None,
        profiles=_profiles(session, run),
        rules=_RULES,
    )


def _profiles(session: Session, run: KMeansRun) -> ProfilesScene | None:
    if run.problem:
        return None
    options = partial(_other_counts, run)
    if not run.shown:  # k is chosen before a run, so "How many?" is there already
        nowhere = np.zeros(len(run.space), np.intp)
        return profiles(session, Grouping(run.space, nowhere, options=options))
    labels = run.shown.labels.astype(np.intp)
    return profiles(session, Grouping(run.space, labels, _looks(run), options))


def _other_counts(run: KMeansRun) -> Iterator[Option]:
    """Placed centres suit one k alone, so the others start from the hubs, or at random."""
    for k in range(1, MOST_OPTIONS + 1):
        placed = run.settings.centres if k == run.settings.k and not run.placing else None
        changes = {"k": k, "centres": placed, "k_step": "last"}
        if end := KMeansRun(run.space, run.settings.but(**changes)).shown:
            yield Option(end.labels.astype(np.intp), Call("change", changes))


def _frame(
    run: KMeansRun, plane: Plane | None, position: int, bounded: bool, asked: Asked | None = None
) -> Frame:
    steps = run.steps(position)
    step, marks = steps[-1] if steps else None, []
    if step and position > 1 and len(step.changed) <= _MOST_RINGED:
        marks.append(Rings("moved", step.changed))
    if asked and asked.point is not None:
        marks.append(Rings("farthest", [asked.point]))
    return Frame(
        story=story.tell(run, position),
        moves={move: str(target) for move, target in run.moves(position).items()},
        button="Move the centres"
        if position % 2 and not run.is_finished(position)
        else "Join the nearest",
        labels=step.labels if step else None,
        centres=_centres(run, plane, position, bounded and bool(step)) if plane else [],
        marks=marks,
        spokes=bool(step) and len(run.space) <= _MOST_SPOKES,
        withins=[one.within for one in steps],
        within=story.about_within(steps),
    )


def _centres(run: KMeansRun, plane: Plane, position: int, bounded: bool) -> list[Centre]:
    stands = [run.start, *(step.centres for step in run.steps(position)[1::2])]
    trails = plane.drawn(np.array(stands)).transpose(1, 0, 2).tolist()
    regions, looks = plane.regions(stands[-1]) if bounded else [], _looks(run).tolist()
    return [
        Centre(
            trail,
            regions[index] if regions else [],
            looks[index],
            f"Centre {index + 1}, at {story.place(trail[-1][: len(run.space.columns)], 2)}",
        )
        for index, trail in enumerate(trails)
    ]


def _looks(run: KMeansRun) -> Ints:
    """Those of the hubs' clusters, so that no centre changes its colour as it moves."""
    return cluster_looks(run.space, run.hub_step.labels)
