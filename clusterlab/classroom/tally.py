"""The room's answers to one step, as the projector draws them."""

from collections import Counter
from dataclasses import dataclass, replace

from clusterlab.classroom.seat import SeatRecord
from clusterlab.classroom.steps import (
    UNTOUCHED,
    Task,
    first_hub_of,
    fit_to_show,
    judged,
    outcome_of,
    scene_of,
)
from clusterlab.classroom.wild import tame_range
from clusterlab.course.lesson import Do, Number
from clusterlab.course.playing import Played
from clusterlab.course.step_scene import StepScene
from clusterlab.exercises.typed import Typed
from clusterlab.live.scene import Part
from clusterlab.wording import counted, number, points

MOST_BOARDS = 4  # in one row, or they are too small for the back of the room
# The pieces of a step that are no part of its picture.
_NOT_ON_THE_WALL = {"next", "back", "play", "end", "formula", "table", "chart", "tools", "edit"}
_MOST_LABELS = 4
_LABEL_GAP = 0.14  # of the line


@dataclass(frozen=True)
class Votes:
    """For one option, one point or one number."""

    answer: str
    count: int
    right: bool  # said only with the solution
    names: str
    place: float = 0  # of a number on the line, from 0 to 1
    labelled: bool = True


@dataclass(frozen=True)
class Outcome:
    caption: str
    board: StepScene | None  # one of its boards, for the commonest
    students: list[tuple[str, str]]  # seats, and their names or ""


def has_answered(task: Task, record: SeatRecord) -> bool:
    if isinstance(task.step.task, Do):
        played = record.played.get(task.key, UNTOUCHED)
        return bool(played.why) and not played.shown
    return task.key in record.votes


def board_query(task: Task, record: SeatRecord) -> str:
    played = record.played.get(task.key, UNTOUCHED)
    made = record.made.get(task.key, "") if played.why and not played.shown else ""
    return fit_to_show(task, made or played.query)


def votes(task: Task, records: list[SeatRecord], names: bool, solution: bool) -> list[Votes]:
    """The commonest first."""
    given = [(one.votes[task.key], one.name) for one in records if task.key in one.votes]
    given = [(text, name) for text, name in given if not judged(task, text).advice]
    kind = task.step.task
    right = kind.right(task.play().set_up) if isinstance(kind, Number) else None
    alike: dict[float, list[tuple[str, str]]] = {}
    for text, name in given:
        value = int(text) if right is None else round(Typed.read(text).like(right), 2)
        alike.setdefault(value, []).append((text, name))
    values = sorted(alike, key=lambda value: (-len(alike[value]), value))
    places = _on_a_line(Counter({value: len(alike[value]) for value in values}))
    made: list[Votes] = []
    for value in values:
        labels = [one.place for one in made if one.labelled]
        clear = all(abs(places[value] - other) > _LABEL_GAP for other in labels)
        made.append(
            Votes(
                str(value) if right is None else number(value, 2),
                len(alike[value]),
                solution and judged(task, alike[value][0][0]).right,
                ", ".join(name for _, name in alike[value]) if names else "",
                places[value],
                clear and len(labels) < _MOST_LABELS,
            )
        )
    return made


def _on_a_line(counts: Counter[float]) -> dict[float, float]:
    """A wild answer goes to an end of the line."""
    if not counts:
        return {}
    low, high = tame_range(counts.elements())

    def place(value: float) -> float:
        if not low <= value <= high:
            return float(value > high)
        return round(0.15 + 0.7 * (value - low) / (high - low), 3) if high > low else 0.5

    return {value: place(value) for value in counts}


def _by_outcome(task: Task, records: list[SeatRecord]) -> list[tuple[bool, str, list[SeatRecord]]]:
    """Whether they are done, how it ended, and who. The commonest of the finished come first."""
    alike: dict[tuple[bool, str], list[SeatRecord]] = {}
    for record in records:
        query, done = board_query(task, record), has_answered(task, record)
        if done or (query and not record.played[task.key].shown):
            alike.setdefault((done, outcome_of(task, query) if done else ""), []).append(record)
    ordered = sorted(alike, key=lambda key: (not key[0], -len(alike[key]), key[1]))
    return [(*key, alike[key]) for key in ordered]


def commonest_board(task: Task, records: list[SeatRecord]) -> str:
    """Its query, or "" if nobody has finished one."""
    groups = _by_outcome(task, records) if isinstance(task.step.task, Do) else []
    return next((board_query(task, group[0]) for done, _, group in groups if done), "")


def wall(task: Task, records: list[SeatRecord], names: bool) -> list[Outcome]:
    """What the students made, sorted by how it ended."""
    outcomes = []
    for place, (done, outcome, group) in enumerate(_by_outcome(task, records)):
        queries = [board_query(task, one) for one in group]
        words = outcome or ("done" if done else "still working")
        if done and (starts := {n for query in queries for n in first_hub_of(task, query)}):
            words += f", from {points(sorted(starts))}"
        outcomes.append(
            Outcome(
                f"{counted(len(group), 'student')}: {words}",
                _small_board(task, queries[0]) if place < MOST_BOARDS else None,
                [(one.id, one.name * names) for one in group],
            )
        )
    return outcomes


def _small_board(task: Task, query: str) -> StepScene:
    scene = scene_of(task, Played(query=query))
    pieces = tuple(name for name in task.step.pieces if name not in _NOT_ON_THE_WALL)
    return replace(scene, common=replace(scene.common, pieces=pieces), controls=Part([]))
