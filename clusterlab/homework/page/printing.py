"""Worksheets and answer keys for a class list."""

from dataclasses import dataclass
from typing import Literal

from clusterlab.exercises.catalogue import NUMBERED, exercise_title
from clusterlab.exercises.paper.hand_in import safe_name
from clusterlab.homework.draft import Draft
from clusterlab.homework.page.draft import draft_of
from clusterlab.homework.printing import answer_keys, worksheets
from clusterlab.jobs import worker
from clusterlab.live.message import File
from clusterlab.live.session import Session

_PAPERS = {"Worksheets": worksheets, "Answer keys": answer_keys}
_QUICK_NAMES = 10
_IGNORED = {
    1: "Letter case and spaces do not matter, but in this older link accents and punctuation do.",
    2: "Letter case, spaces, accents and punctuation do not matter.",
}


@dataclass(frozen=True)
class Printing:
    why_not: str = ""
    heading: str = ""
    contents: str = ""
    advice: str = ""
    spelling: str = ""


def printing(draft: Draft) -> Printing:
    try:
        assignment = draft.to_print()
    except ValueError as error:
        return Printing(why_not=str(error))
    pages = (
        "Each student starts on a new page."
        if draft.students.names
        else "With no class list you get one sheet, to copy for everybody."
    )
    return Printing(
        heading=assignment.heading,
        contents=" · ".join(
            [*map(exercise_title, assignment.exercises), f"code {assignment.code}"]
        ),
        advice=f"Open the file and print it, on A4 or Letter. {pages}",
        spelling="A name gets the same problems here as from the link, if the student types it as "
        f"it is read here. {_IGNORED[assignment.version]}",
    )


def download_paper(session: Session, paper: Literal["Worksheets", "Answer keys"]) -> File:
    draft = draft_of(session)
    assignment, names = draft.to_print(), draft.students.names
    may_tie = paper == "Answer keys" and not set(assignment.exercises) <= set(NUMBERED)
    page = worker.run(_PAPERS[paper], assignment, names, large=may_tie or len(names) > _QUICK_NAMES)
    return File(f"{safe_name(assignment.heading, paper.lower())}.html", page.encode())
