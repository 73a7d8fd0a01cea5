"""The Exercises page's scene. It holds no answer that has not been earned or asked for."""

from typing import Any

from clusterlab.exercises.catalogue import EXERCISES, exercise_title
from clusterlab.exercises.figures import Given
from clusterlab.exercises.forms import Build, Choice, Groups, HubGroups, Numbers, Pair, Pick
from clusterlab.exercises.marking import Step, is_settled, reached, steps_of
from clusterlab.exercises.work import HAND_IN, LONGEST_ENTRY, LONGEST_EXPLANATION, Work
from clusterlab.homework import hand_in
from clusterlab.lessons.hub_story import RULES
from clusterlab.session import Session
from clusterlab.views.scene import Cell, Part, Scene, Table
from clusterlab.views.sketch import sketch


def exercises_scene(session: Session) -> Scene:
    work = session.work
    assignment = work.assignment
    scene: Scene = {
        "address": work.link,
        "link": work.link,
        "id": work.id,
        "heading": assignment.heading,
        "name": work.name,
        "homework": assignment.homework,
        "personal": assignment.personal,
        "clean": not work.begun and not work.sheets,
        "advice": session.work_advice,
    }
    if assignment.personal and not work.name:
        return scene

    begun = {key: steps_of(work, key) for key in assignment.exercises if work.sheet(key).replies}
    states = {key: _state(work, begun.get(key)) for key in assignment.exercises}
    done = f"{list(states.values()).count('done')} of {len(states)} done"
    scene |= {
        "place": work.place,
        "tabs": [
            {"key": key, "title": exercise_title(key), "state": state}
            for key, state in states.items()
        ],
        "done": done,
        "to_store": Part.of(work.model_dump_json()) if work.begun else None,
    }
    if work.place != HAND_IN:
        steps = begun.get(work.place) or steps_of(work, work.place)
        return scene | _sheet(work, work.place, steps)
    file = {"name": hand_in.file_name(work), "text": hand_in.write(work)}
    missing = [_missing(work, key, state) for key, state in states.items()]
    return scene | {"hand_in": Part.of(file), "missing": list(filter(None, missing))}


def _state(work: Work, steps: list[Step] | None) -> str:
    if not steps:
        return "new"
    return "done" if reached(steps, work.assignment.homework) == len(steps) else "begun"


def _missing(work: Work, key: str, state: str) -> dict[str, str] | None:
    if state == "done" and work.sheet(key).explanation.strip():
        return None
    what = {"new": "not begun", "begun": "not finished", "done": "no explanation yet"}[state]
    return {"key": key, "text": f"{exercise_title(key)}: {what}"}


def _sheet(work: Work, key: str, steps: list[Step]) -> Scene:
    exercise, sheet, homework = EXERCISES[key], work.sheet(key), work.assignment.homework
    # Even the number of steps would say where a run stops, so later ones are left out.
    open_up_to = reached(steps, homework)
    index = min(sheet.step, open_up_to)
    step = steps[min(index, len(steps) - 1)]
    settled = not homework and is_settled(step, homework)
    form = step.question.form
    entries = form.write(step.question.solution) if step.shown else step.entries
    figure = step.figure(entries)
    lines = [_line(one, homework) for one in steps[: open_up_to + 1]]
    if open_up_to == len(steps):
        lines.append({"prompt": "Explain in your own words", "answer": "", "state": "open"})
    return {
        "figure": Part.of(figure and sketch(figure, places=isinstance(form, Build))),
        "given": Part.of(_table(step.given)),
        "sheet": {
            "title": exercise_title(key),
            "statement": step.problem.statement,
            "code": work.code_of(key),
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
    if homework and step.answered:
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
    grouped = isinstance(form, Groups) and not step.advice and not step.shown
    return {
        "key": question.key,
        "prompt": question.prompt,
        "kind": form.kind,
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
        "working": question.working() if settled else [],
    }


def _table(given: Given | None) -> Table | None:
    if given is None:
        return None
    rows = [[Cell(text) for text in row] for row in given.rows]
    return Table(given.caption, [Cell(text) for text in given.head], rows)
