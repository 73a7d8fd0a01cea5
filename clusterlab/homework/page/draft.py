"""The teacher's draft and its class list. The browser's tab keeps a copy, and brings it back."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from clusterlab.homework.draft import LONGEST_LIST, Draft, board_of
from clusterlab.live.session import Session
from clusterlab.wording import counted


@dataclass(frozen=True)
class Students:
    """The class list as it was read."""

    count: str
    names: list[str]
    notes: list[str]
    columns: list[str]
    picked: tuple[int, ...]
    headed: bool
    longest: int = LONGEST_LIST


def draft_of(session: Session) -> Draft:
    return session.kept(Draft)


def keep_draft(session: Session, draft: Draft) -> None:
    """The first exercise on the teacher's own points takes a copy of the board."""
    if not draft.uses_board:
        draft = draft.but(board=())
    elif not draft.board:
        with suppress(ValueError):  # then the link says what is lacking
            draft = draft.with_board(board_of(session.workspace))
    session.keep(draft)


def change_draft(session: Session, **changes: Any) -> None:
    keep_draft(session, draft_of(session).edited(**changes))


def resume_draft(session: Session, kept: dict[str, Any]) -> None:
    # A draft of format 1 has no version, and its link may be out already.
    keep_draft(session, Draft.model_validate({"version": 1} | kept))


def students(draft: Draft) -> Students:
    read = draft.students
    cut = f"A list holds up to {LONGEST_LIST:,} characters, so this one may be cut short."
    return Students(
        count=f"{counted(len(read.names), 'student')}, read as:" if read.names else "",
        names=read.names,
        notes=read.notes + [cut] * (len(draft.class_list) == LONGEST_LIST),
        columns=read.columns,
        picked=read.picked,
        headed=read.headed,
    )
