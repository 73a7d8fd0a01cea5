"""The Compare page's scene: a small picture and the scores of each method."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from clustering import METHODS
from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene, board_would_help, narrow_and_wide
from clusterlab.drawing.looks import FIRST_CLASS_LOOK
from clusterlab.drawing.statistics import Captioned
from clusterlab.jobs.waiting import if_ready
from clusterlab.labs.compare import story
from clusterlab.labs.compare.caching import kept
from clusterlab.labs.compare.closer_look import closer_look
from clusterlab.labs.compare.cloud import Cloud, cloud
from clusterlab.labs.compare.comparison import Comparison, NothingToCompare
from clusterlab.labs.compare.methods import Clusters, Trial, class_numbers, clusters_of
from clusterlab.live.lab import Call
from clusterlab.live.scene import Cell, Part
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import MOST_OPTIONS, Grouping, Option
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs import board_story
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import FEWEST_GROUPS, MOST_GROUPS
from clusterlab.state.space import Space
from clusterlab.wording import shortened

_THIN = 12  # a small picture looks like a line far sooner than the board does


@dataclass(frozen=True)
class TilePicture:
    labels: Ints  # 0 is noise
    looks: Ints  # of cluster 1, 2, ...
    hubs: tuple[int, ...] = ()  # to be ringed


@dataclass(frozen=True)
class TileScore:
    name: str
    text: str
    bar: float
    best: bool


@dataclass(frozen=True)
class MethodTile:
    method: str
    name: str
    about: str
    rule: str
    picture: Part[TilePicture] | None  # None until it is ready
    scores: list[TileScore]


@dataclass(frozen=True)
class KnownClasses:
    picture: TilePicture
    legend: list[Cell]


@dataclass(frozen=True)
class Findings:
    headline: str
    verdict: str
    groups: int
    fewest: int
    most: int
    suggested: bool  # the student has not set the number of clusters
    how: str
    tiles: list[MethodTile]
    compared: str
    shows_all: bool
    classes: Part[KnownClasses | None]
    about_classes: str
    meanings: Part[list[tuple[str, str]]]
    left_out: str  # why a large table lacks some methods
    notes: list[str]


@dataclass(frozen=True)
class CompareScene:
    board: Part[Board]
    problem: str | None = None
    offer_board: bool = False
    findings: Findings | None = None
    has_cloud: bool = False
    cloud: Part[Cloud] | None = None  # while it is on show
    closer: Part[list[Captioned]] | None = None  # likewise
    profiles: ProfilesScene | None = None


def compare_scene(session: Session) -> CompareScene:
    workspace, settings, unfolded = session.workspace, session.workspace.settings, session.unfolded
    space = Space.of(workspace, takes_distances=True)
    board = board_scene(space, workspace)
    scene = CompareScene(board=Part(board))
    try:
        comparison = Comparison.of(workspace, if_ready)
    except NothingToCompare as problem:
        return replace(scene, problem=str(problem), offer_board=board_would_help(space))
    compared = comparison.in_detail(settings.compared)
    findings = Findings(
        headline=story.headline(comparison),
        verdict=story.verdict(comparison),
        groups=comparison.groups,
        fewest=FEWEST_GROUPS,
        most=MOST_GROUPS,
        suggested=settings.groups is None,
        how=story.about_groups(comparison),
        tiles=[_tile(comparison, method) for method in comparison.methods],
        compared=compared,
        shows_all=settings.shows_all,
        classes=_classes(space),
        about_classes=story.about_classes(comparison),
        meanings=Part([story.MEANINGS[score] for score in comparison.scores]),
        left_out=story.LEFT_OUT if comparison.large else "",
        notes=[*filter(None, [board.note, _why_thin(board, space)]), *story.notes(comparison)],
    )
    has_cloud = len(space.columns) > 2 and not space.as_distances
    scene = replace(scene, findings=findings, has_cloud=has_cloud)
    if has_cloud and (comparison.large or "cloud" in unfolded.more):
        scene = replace(scene, cloud=_cloud(space))
    if not (found := comparison.results.get(compared)):
        return scene
    options = partial(_other_numbers, found.trial) if found.trial.groups else None
    return replace(
        scene,
        closer=if_ready(closer_look, found.trial) if "closer" in unfolded.more else None,
        profiles=profiles(session, Grouping(space, found.labels, found.looks, options)),
    )


def _other_numbers(trial: Trial) -> Iterator[Option]:
    for groups in range(FEWEST_GROUPS, MOST_OPTIONS + 1):
        labels = clusters_of(replace(trial, groups=groups)).labels
        yield Option(labels, Call("change", {"groups": groups, "compared": trial.method}))


def _tile(comparison: Comparison, method: str) -> MethodTile:
    found = comparison.results.get(method)
    return MethodTile(
        method=method,
        name=story.name(method),
        about=story.about_clusters(found),
        rule=story.rule(method, found),
        picture=_picture(found) if found else None,
        scores=[_score(comparison, method, score) for score in comparison.scores],
    )


def _picture(found: Clusters) -> Part[TilePicture]:
    return Part(TilePicture(found.labels, found.looks, story.ringed_hubs(found)))


def _score(comparison: Comparison, method: str, score: str) -> TileScore:
    values = comparison.scores[score]
    text = story.score(values[method]) if method in values else "…"
    return TileScore(
        name=story.name(score),
        text="no tree" if score == "cophenetic" and method not in METHODS else text,
        bar=max(values.get(method) or 0, 0),
        best=method in comparison.best.get(score, ()),
    )


@kept(bytes_a_point=5)
def _classes(space: Space) -> Part[KnownClasses | None]:
    classes = class_numbers(space)
    if classes is None or space.classes is None:
        return Part(None)
    labels = np.where(classes > 0, classes, classes.max() + 1)
    numbers, firsts = np.unique(labels, return_index=True)
    looks = FIRST_CLASS_LOOK + numbers - 1
    legend = [
        Cell(shortened(space.classes[first]) or "(unknown)", look=look)
        for look, first in zip(looks.tolist(), firsts.tolist(), strict=True)
    ]
    return Part(KnownClasses(TilePicture(labels, looks), legend * (len(legend) <= MOST_GROUPS)))


@remembered()
def _cloud(space: Space) -> Part[Cloud]:
    return Part(cloud(space))


def _why_thin(board: Board, space: Space) -> str:
    if board.y is None:
        return ""
    narrow, wide, ratio = narrow_and_wide(board.x, board.y)
    note = board_story.squashed(narrow.title, wide.title, ratio)
    # Standardize is no advice where it is on already, or for a map or principal components.
    on_raw_columns = narrow.title in (*space.titles, *space.headings)
    return note if ratio >= _THIN and on_raw_columns and note not in board.note else ""
