"""What the Data page can ask for: opening a table, and changing how it was read."""

import codecs
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from pydantic import NonNegativeInt, PositiveInt

from clusterlab.dataset import Recipe
from clusterlab.labs.data.file import DataFile, file_in_hand, open_doubt, reading_in_use
from clusterlab.labs.data.grid import grid_headings, part_of
from clusterlab.live.message import File
from clusterlab.live.session import Session
from clusterlab.state import actions, saved
from clusterlab.state.settings import Settings
from clusterlab.state.workspace import Workspace
from clusterlab.tables.marks import ColumnPart, RowPart

_GONE = "The file is no longer at hand. Open it again to change how it is read."
# These questions decide what the grid's rows and columns are, so the marks on them start afresh.
_SHAPING = ("sheet", "separator", "list", "triangle", "pairs", "points", "lists")


def open_file(session: Session, files: list[File]) -> None:
    """A table, or a saved workspace. A long paste comes as a file too."""
    for file in files[:1]:
        content = file.content.removeprefix(codecs.BOM_UTF8)
        waiting = session.history.now if session.workspace.data.awaited else None
        try:
            if content[:100].lstrip().startswith(b"{") and b'"cluster-lab"' in content:
                _open_saved(session, content)
            else:
                DataFile(file.name, file.content, waiting).read(session, {})
        except ValueError as error:
            raise ValueError(f"{file.name} was not read. {error}") from None


def answer_question(session: Session, key: str, option: str) -> None:
    doubt, file, reading = open_doubt(session), file_in_hand(session), reading_in_use(session)
    if doubt and doubt.question.key == key:
        doubt.file.read(session, {**doubt.answers, key: option})
    elif file and reading and key in _SHAPING:
        kept = {name: answer for name, answer in reading.answers.items() if name in _SHAPING}
        file.read(session, kept | {key: option})
    else:
        _read_again(session, {key: option})


def mark_row(session: Session, number: PositiveInt, part: RowPart) -> None:
    _read_again(session, {f"row {number}": part})


def mark_column(
    session: Session, place: NonNegativeInt, part: ColumnPart, alone: bool = False
) -> None:
    """With `alone`, no other column stays clustered."""
    data = session.workspace.data
    heading = "".join(grid_headings(session)[place : place + 1])
    if heading not in data.order:
        raise ValueError("That column is empty.")
    if part == "clustered" and heading not in data.columns:
        if reading_in_use(session) is None:
            raise ValueError(f"“{heading}” holds text, so it cannot be clustered.")
        _read_again(session, {f"column {place + 1}": part})
    others = _clustered(session.workspace) if alone else []
    parts: dict[str, ColumnPart] = dict.fromkeys(others, "aside")
    _give_parts(session, parts | {heading: part})


def cluster_all(session: Session) -> None:
    """Every column of numbers that is neither the names nor the known classes."""
    workspace = session.workspace
    aside = [name for name in workspace.data.columns if part_of(workspace, name) == "aside"]
    _give_parts(session, dict.fromkeys(aside, "clustered"))


def remake(session: Session, changes: dict[str, float], gesture: str | None = None) -> None:
    """Generate the points again. All the steps of one gesture are undone together."""
    data = session.workspace.data
    if data.recipe:
        recipe = Recipe.model_validate(data.recipe.model_dump() | changes)
        session.do(actions.load_data, gesture, name=data.source, recipe=recipe)


ACTIONS = (open_file, answer_question, mark_row, mark_column, cluster_all, remake)


def _open_saved(session: Session, content: bytes) -> None:
    state, home = saved.read_file(content, session.labs.values())
    session.history, session.going_to = session.history.step_to(state), home.address


def _read_again(session: Session, answers: Mapping[str, str]) -> None:
    """The columns keep the parts that the student has given them."""
    file, reading, before = file_in_hand(session), reading_in_use(session), session.workspace
    if file is None or reading is None:
        raise ValueError(_GONE)
    chosen = {
        place: part
        for place, column in enumerate(reading.excerpt.columns)
        if column.heading and (part := part_of(before, column.heading)) != column.part
    }
    file.read(session, {**reading.answers, **answers})
    headings = dict(enumerate(grid_headings(session)))
    if chosen and session.workspace.data != before.data:
        with suppress(ValueError):
            parts = {headings[place]: part for place, part in chosen.items() if headings.get(place)}
            session.do(_with_parts, parts=parts)


def _give_parts(session: Session, parts: Mapping[str, ColumnPart]) -> None:
    """As a step of its own for Undo, which would otherwise take the whole table away."""
    session.do(lambda workspace: replace(_with_parts(workspace, parts), loaded=True))


def _with_parts(
    workspace: Workspace[Settings], parts: Mapping[str, ColumnPart]
) -> Workspace[Settings]:
    roles = {"names": workspace.names, "classes": workspace.classes}
    roles = {role: "" if heading in parts else heading for role, heading in roles.items()}
    roles |= {part: heading for heading, part in parts.items() if part in roles}
    clustered = {name for name in _clustered(workspace) if name not in parts}
    clustered |= {name for name, part in parts.items() if part == "clustered"}
    columns = [k for k, name in enumerate(workspace.data.columns, 1) if name in clustered]
    if not columns:
        raise ValueError("At least one column must be clustered. Tick another one first.")
    return actions.change(workspace, columns=columns, **roles)


def _clustered(workspace: Workspace[Settings]) -> list[str]:
    return [workspace.data.columns[index] for index in workspace.columns]
