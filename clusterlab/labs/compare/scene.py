"""The Compare page's scene: a small picture and three scores for each method."""

from dataclasses import dataclass, replace

import numpy as np

from clusterlab.drawing.board.scene import Board, board_scene, board_would_help, narrow_and_wide
from clusterlab.drawing.statistics import Captioned
from clusterlab.labs.compare import story
from clusterlab.labs.compare.closer_look import closer_look
from clusterlab.labs.compare.cloud import cloud
from clusterlab.labs.compare.comparison import (
    HUBS,
    SCORES,
    Comparison,
    NothingToCompare,
    Result,
)
from clusterlab.live.scene import Cell, Part
from clusterlab.live.session import Session
from clusterlab.runs import board_story
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import FEWEST_GROUPS, MOST_GROUPS
from clusterlab.state.space import Space
from clusterlab.wording import counted, shortened

_THIN = 12  # a small picture looks like a line far sooner than the board does
_TERMS = {"cophenetic": "Cophenetic correlation"}


@dataclass(frozen=True)
class CompareScene:
    board: Part[Board]
    problem: str | None = None
    offer_board: bool = False
    comparison: Part[object] | None = None
    cloud: Part[object] | None = None
    compared: str = ""
    suggested: bool = False
    thin: str = ""
    closer: Part[list[Captioned]] | None = None  # while it is unfolded


def compare_scene(session: Session) -> CompareScene:
    workspace, settings = session.workspace, session.workspace.settings
    space = Space.of(workspace, takes_distances=True)
    board = board_scene(space, workspace)
    scene = CompareScene(board=Part(board))
    try:
        comparison = Comparison.of(workspace)
    except NothingToCompare as problem:
        return replace(scene, problem=str(problem), offer_board=board_would_help(space))
    return replace(
        scene,
        comparison=_comparison_part(comparison),
        cloud=_cloud_part(space),
        compared=comparison.in_detail(settings.compared).method,
        suggested=settings.groups is None,
        thin=_why_thin(board, space.headings),
        closer=closer_look(comparison, comparison.in_detail(settings.compared).method)
        if "closer" in session.unfolded.more
        else None,
    )


@remembered(bytes_a_point=35)
def _cloud_part(space: Space) -> Part[object]:
    return Part(cloud(space))


def _why_thin(board: Board, headings: tuple[str, ...]) -> str:
    if board.y is None:
        return ""
    narrow, wide, ratio = narrow_and_wide(board.x, board.y)
    note = board_story.squashed(narrow.title, wide.title, ratio)
    # Standardize is no advice where it is on already, or for a map or principal components.
    on_raw_columns = narrow.title in headings
    return note if ratio >= _THIN and on_raw_columns and note not in board.note else ""


@remembered(bytes_a_point=350)
def _comparison_part(comparison: Comparison) -> Part[object]:
    lacking = {"agreement": comparison.classes is None, "cophenetic": comparison.large}
    scores = [score for score in SCORES if not lacking.get(score)]
    tiles = [_tile(comparison, result, scores) for result in comparison.results.values()]
    if comparison.hubs is None:
        tiles.insert(0, _missing_hubs())
    return Part(
        {
            "headline": story.headline(comparison),
            "verdict": story.verdict(comparison),
            "groups": comparison.groups,
            "limits": {"least": FEWEST_GROUPS, "most": MOST_GROUPS},
            "how": story.about_groups(comparison),
            "key": story.KEY,
            "tiles": tiles,
            "meanings": [
                (_TERMS.get(score, story.name(score)), story.MEANINGS[score]) for score in scores
            ],
            "classes": _classes(comparison),
            "about_classes": story.about_classes(comparison),
            "left_out": story.LEFT_OUT if comparison.large else "",
            "notes": story.notes(comparison),
        }
    )


def _tile(comparison: Comparison, result: Result, scores: list[str]) -> dict[str, object]:
    return {
        "method": result.method,
        "name": story.name(result.method),
        "about": counted(result.count, "cluster"),
        "rule": story.rule(comparison, result.method),
        "labels": result.labels,
        "hubs": story.ringed_hubs(comparison) if result.method == HUBS else (),
        "scores": [_score(comparison, result, score) for score in scores],
    }


def _missing_hubs() -> dict[str, object]:
    name = story.name(HUBS)
    return {"method": HUBS, "name": name, "missing": story.NEEDS_POINTS, "scores": []}


def _score(comparison: Comparison, result: Result, score: str) -> dict[str, object]:
    value: float | None = getattr(result, score)
    no_tree = score == "cophenetic" and result.method == HUBS
    return {
        "name": story.name(score),
        "text": "no tree" if no_tree else story.score(value),
        "bar": max(value or 0, 0),
        "best": result.method in comparison.best(score),
    }


def _classes(comparison: Comparison) -> dict[str, object] | None:
    classes, names = comparison.classes, comparison.space.classes
    if classes is None or names is None:
        return None
    labels = np.where(classes > 0, classes, classes.max() + 1)
    numbers, firsts = np.unique(labels, return_index=True)
    legend = [
        Cell(shortened(names[first]) or "(unknown)", look=number - 1)
        for number, first in zip(numbers.tolist(), firsts.tolist(), strict=True)
    ]
    return {"labels": labels, "legend": legend if len(legend) <= MOST_GROUPS else []}
