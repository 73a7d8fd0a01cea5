"""The Exercises page's scene. It holds no answer that has not been earned or asked for."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from clusterlab.exercises.catalogue import EXERCISES, exercise_title
from clusterlab.exercises.figures import Branches, Given, link_letter
from clusterlab.exercises.forms import Build, Choice, Groups, HubGroups, Numbers, Pair, Pick
from clusterlab.exercises.marking import Step, is_settled, reached, steps_of
from clusterlab.exercises.paper.sketch import sketch
from clusterlab.exercises.work import HAND_IN, LONGEST_ENTRY, LONGEST_EXPLANATION, Work
from clusterlab.labs.hubs.story import RULES
from clusterlab.live.scene import Cell, Part, Table
from clusterlab.live.session import Session
from clusterlab.wording import number

_CHANGED_SINCE = "You changed an earlier answer after giving this one. Check that it still holds."
_UNLISTED = (
    "This name is not on your teacher's list. If it is misspelt, press Leave and start clean."
)


@dataclass
class Desk:
    """The work on show. The browser stores it, and brings it back."""

    work: Work = field(default_factory=Work)
    advice: str = ""  # why the last change to it was refused


class _Followed:
    """Each exercise's steps, until its answers change. Every tab needs them for its tick."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, list[Step]]] = {}

    def steps(self, work: Work, key: str) -> list[Step]:
        asked = work.link, work.name, work.seed_of(key), work.sheet(key).replies
        if key not in self._known or self._known[key][0] != asked:
            self._known[key] = asked, steps_of(work, key)
        return self._known[key][1]


@dataclass(frozen=True)
class Tab:
    key: str
    title: str
    state: str


@dataclass(frozen=True)
class ExercisesScene:
    link: str
    id: str
    heading: str
    name: str
    homework: bool
    personal: bool
    clean: bool
    begun: bool
    advice: str
    to_store: Part[str]
    # Once a personal assignment has a name:
    place: str = ""
    tabs: list[Tab] | None = None
    done: str = ""
    unlisted: str = ""
    # At an exercise:
    figure: Part[str | None] | None = None
    given: Part[Table | None] | None = None
    links: Part[Table | None] | None = None
    sheet: dict[str, Any] | None = None
    # At the end:
    missing: list[dict[str, str]] = field(default_factory=list)


def exercises_scene(session: Session) -> ExercisesScene:
    desk = session.kept(Desk)
    work, assignment = desk.work, desk.work.assignment
    scene = ExercisesScene(
        link=work.link,
        id=work.id,
        heading=assignment.heading,
        name=work.name,
        homework=assignment.homework,
        personal=assignment.personal,
        clean=not work.begun and not work.sheets,
        begun=work.begun,
        advice=desk.advice,
        to_store=Part(work.model_dump_json()),
    )
    if assignment.personal and not work.name:
        return scene

    follow = partial(session.kept(_Followed).steps, work)
    begun = {key: follow(key) for key in assignment.exercises if work.sheet(key).replies}
    states = {key: _state(work, begun.get(key)) for key in assignment.exercises}
    word = "answered" if assignment.homework else "done"
    scene = replace(
        scene,
        place=work.place,
        tabs=[Tab(key, exercise_title(key), state) for key, state in states.items()],
        done=f"{list(states.values()).count('done')} of {len(states)} {word}",
        unlisted=_UNLISTED if assignment.is_unlisted(work.name) else "",
    )
    if work.place != HAND_IN:
        return replace(scene, **_sheet(work, work.place, follow(work.place)))
    missing = [_missing(work, key, state) for key, state in states.items()]
    return replace(scene, missing=list(filter(None, missing)))


def _state(work: Work, steps: list[Step] | None) -> str:
    if not steps:
        return "new"
    return "done" if reached(steps, work.assignment.homework) == len(steps) else "begun"


def _missing(work: Work, key: str, state: str) -> dict[str, str] | None:
    if state == "done" and work.sheet(key).explanation.strip():
        return None
    what = {"new": "not begun", "begun": "not finished", "done": "no explanation yet"}[state]
    return {"key": key, "text": f"{exercise_title(key)}: {what}"}


def _sheet(work: Work, key: str, steps: list[Step]) -> dict[str, Any]:
    exercise, sheet, homework = EXERCISES[key], work.sheet(key), work.assignment.homework
    # Even the number of steps would say where a run stops, so later ones are left out.
    open_up_to = reached(steps, homework)
    index = min(sheet.step, open_up_to)
    step = steps[min(index, len(steps) - 1)]
    settled = step.locked if homework else is_settled(step, homework)
    form = step.question.form
    entries = form.write(step.question.solution) if step.shown else step.entries
    figure = step.figure(entries)
    lines = [_line(one, homework) for one in steps[: open_up_to + 1]]
    if open_up_to == len(steps):
        lines.append({"prompt": "Explain in your own words", "answer": "", "state": "open"})
    return {
        "figure": Part(figure and sketch(figure, places=isinstance(form, Build))),
        "given": Part(_table(step.given)),
        "links": Part(_table(_links(figure)) if isinstance(figure, Branches) else None),
        "sheet": {
            "title": exercise_title(key),
            "statement": step.problem.statement,
            "code": "" if homework else work.code_of(key),  # which would open its solution
            "rules": RULES if exercise.hub_rules else [],
            "lines": lines,
            "index": index,
            "question": _question(step, entries, settled, homework) if index < len(steps) else None,
            "reflection": exercise.reflection,
            "explanation": sheet.explanation,
            "longest": {"entry": LONGEST_ENTRY, "explanation": LONGEST_EXPLANATION},
        },
    }


def _line(step: Step, homework: bool) -> dict[str, str]:
    state, answer = "open", ""
    if homework and is_settled(step, homework):
        state, answer = "saved", step.answer
    elif not homework and is_settled(step, homework):
        state, answer = ("shown", step.solution) if step.shown else ("right", step.answer)
    return {"prompt": step.question.prompt, "answer": answer, "state": state}


def _question(step: Step, entries: list[str], settled: bool, homework: bool) -> dict[str, Any]:
    question, form = step.question, step.question.form
    tone, verdict = "", ""
    if step.shown:
        tone, verdict = "shown", f"The answer: {step.solution}"
    elif step.reply and step.reply.checked:
        if step.advice:
            tone, verdict = "advice", step.advice
        elif not homework:
            tone, verdict = ("wrong", step.slip.hint) if step.slip else ("right", "Right.")
    if homework and step.as_given and not settled and not tone:
        tone, verdict = "note", _CHANGED_SINCE
    if homework and question.final and not tone:
        tone, verdict = "note", "Once saved, this answer cannot be changed."
    grouped = form.kind == "groups" and not step.advice and not step.shown
    return {
        "key": question.key,
        "prompt": question.prompt,
        "kind": form.kind,
        "how": "" if settled else form.how,
        "clusters": form.clusters if isinstance(form, Groups) else None,
        "entries": entries,
        "labels": form.labels if isinstance(form, Numbers | Build) else [],
        "options": form.options if isinstance(form, Choice | Pair) else [],
        "points": form.count if isinstance(form, Pick | Groups) else 0,
        "fixed": sorted(form.taken) if isinstance(form, Pick) else [],
        "hubs": form.hubs if isinstance(form, HubGroups) else [],
        "said": form.say(entries) if grouped else "",
        "tone": tone,
        "verdict": verdict,
        "settled": settled,
        "working": question.working() if settled and not homework else [],
    }


def _links(figure: Branches) -> Given:
    """All that the dendrogram shows, and no more."""
    tree = figure.tree

    def name(node: int) -> str:
        is_point = node < tree.points
        return f"point {node + 1}" if is_point else f"link {link_letter(node - tree.points)}"

    rows = [
        [
            link_letter(row) + (" (marked)" if row == figure.marked else ""),
            " and ".join(map(name, children)),
            number(float(tree.heights[row])),
        ]
        for row, children in enumerate(tree.children.tolist())
    ]
    line = "" if figure.level is None else f". The dashed line is at {number(figure.level)}"
    return Given(f"The links, lowest first{line}", ["link", "joins", "height"], rows)


def _table(given: Given | None) -> Table | None:
    if given is None:
        return None
    rows = [[Cell(text) for text in row] for row in given.rows]
    return Table(given.caption, [Cell(text) for text in given.head], rows)
