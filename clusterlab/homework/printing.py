"""Worksheets and answer keys. Each name gets the problems that the link gives that name."""

from dataclasses import dataclass

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.figures import Plot
from clusterlab.exercises.hub_questions import to_decimals, unit_of
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.work import Work
from clusterlab.homework.templating import render
from clusterlab.lessons.hub_story import RULES

_FEWEST_ROWS = 5


@dataclass(frozen=True)
class _HubTables:
    """Blank tables for a run by hand. A list of its prompts would tell where it stops."""

    points: int
    hubs: int  # rows: more than the run needs, unless it needs every point
    first: int
    decimals: str


def worksheets(assignment: Assignment, names: list[str]) -> str:
    """With no names it is one sheet, to copy for everybody."""
    works = _works(assignment, names)
    return render("worksheets.html", works=works, steps_of=steps_of, tables=_tables, rules=RULES)


def answer_keys(assignment: Assignment, names: list[str]) -> str:
    return render("answer_keys.html", works=_works(assignment, names), steps_of=steps_of)


def _works(assignment: Assignment, names: list[str]) -> list[Work]:
    return [Work(link=assignment.query, name=name, seed=0) for name in names or [""]]


def _tables(steps: list[Step]) -> _HubTables | None:
    plot = steps[0].problem.figure
    hubs = 1 + sum(step.question.form.kind == "pick" for step in steps)
    if hubs == 1 or not isinstance(plot, Plot):
        return None
    points = len(plot.points)
    rows = min(points, _FEWEST_ROWS) if hubs < _FEWEST_ROWS else points
    return _HubTables(points, rows, plot.hubs[0], to_decimals(unit_of(plot.points)))
