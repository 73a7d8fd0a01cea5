"""The actions that every page has."""

from dataclasses import replace
from urllib.parse import parse_qsl

from clusterlab.live.action import checked
from clusterlab.live.lab import Download
from clusterlab.live.message import File
from clusterlab.live.session import Session
from clusterlab.state import actions, link, saved
from clusterlab.state.history import History
from clusterlab.state.saved import Saved
from clusterlab.state.workspaces import following


def begin(
    session: Session, query: str, kept: Saved | None = None, earlier: Saved | None = None
) -> None:
    """Open a link, or else the work that the browser has kept through a refresh or a restart."""
    lab, labs = session.lab, session.labs.values()
    state, problems = saved.read(kept or Saved(query="" if lab.arrive else query), lab, labs)
    session.history = History(state)
    if earlier:
        session.history = History(saved.read(earlier, lab, labs)[0]).step_to(state)
    session.notices += problems
    session.presenting = ("present", "1") in parse_qsl(query)
    if lab.arrive:
        lab.arrive(session, query)


def arrive(session: Session, query: str) -> None:
    """Follow a link inside the app. Its set-up is for this lab alone."""
    if session.lab.arrive:
        session.lab.arrive(session, query)
    else:
        shown, problems = link.read(query, session.lab)
        session.notices += problems
        session.do(lambda _: replace(shown, loaded=True))


def undo(session: Session) -> None:
    session.history = session.history.undo()


def redo(session: Session) -> None:
    session.history = session.history.redo()


def present(session: Session, on: bool) -> None:
    session.presenting = on


def show_example(session: Session) -> None:
    session.do(lambda workspace: actions.set_up(workspace, session.lab.example))


def show_yours(session: Session) -> None:
    if yours := session.history.now.your_workspace:
        state = session.history.now.after(session.lab, following(session.workspace, yours))
        session.history = session.history.step_to(state)


def downloads_of(session: Session) -> list[Download]:
    if session.lab.downloads is None:
        return []
    state, lab = session.history.now, session.lab
    whole = Download(
        "Workspace",
        "Save to a file",
        "workspace.clusterlab.json",
        lambda: saved.write_file(state, lab),
    )
    return [*session.lab.downloads(session), whole]


def download(session: Session, file_name: str) -> File:
    for offer in downloads_of(session):
        if offer.file_name == file_name and offer.make:
            content = offer.make()
            return File(file_name, content.encode() if isinstance(content, str) else content)
    raise ValueError("There is nothing to put in that file now.")


# A lab has these inside a lesson too.
IN_A_LAB = checked(
    [
        *(undo, redo, actions.change, actions.type_setting, actions.load_data),
        *(actions.add_points, actions.move_point, actions.delete_point),
        *(actions.type_cells, actions.delete_row),
    ]
)
COMMON = IN_A_LAB | checked([begin, arrive, present, show_example, show_yours, download])
