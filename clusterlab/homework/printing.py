"""Worksheets and answer keys. Each name gets the problems that the link gives that name."""

from dataclasses import dataclass
from itertools import islice

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import NUMBERED
from clusterlab.exercises.figures import Plot
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.paper.templating import render
from clusterlab.exercises.problems.hub_questions import to_decimals
from clusterlab.exercises.ties import Way, other_ways
from clusterlab.exercises.work import Work
from clusterlab.labs.hubs.story import RULES
from clusterlab.runs.next_hub import unit_of

_FEWEST_ROWS = 5
MOST_WAYS = 60  # twelve points on a grid can tie in thousands of ways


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
    """No variant holds a tie. Those on the teacher's points are worked out once, at the end."""
    works = _works(assignment, names)
    own = [key for key in assignment.exercises if key not in NUMBERED]
    cases = {(key, _start(work, key)): work for key in own for work in works}
    ties = {case: ways for case in sorted(cases) if (ways := _ways(cases[case], case[0]))}
    return render(
        "answer_keys.html", works=works, steps_of=steps_of, ties=ties, start=_start, most=MOST_WAYS
    )


def _start(work: Work, key: str) -> int:
    """The number of the first hub, or 0 where there is none to deal."""
    return work.assignment.first_hub(work.name) + 1 if key == "hubs" else 0


def _ways(work: Work, key: str) -> list[Way]:
    """One more than is printed, to tell whether any are left out."""
    return list(islice(other_ways(work.problem(key)), MOST_WAYS + 1))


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
