"""What goes with every lab's scene, on its own page or inside a lesson."""

from dataclasses import dataclass

from clusterlab.live.fields import Control
from clusterlab.live.session import Session


@dataclass(frozen=True)
class Common:
    """What a view may read beside the fields of its own scene."""

    snap: bool
    hide: tuple[str, ...]
    can_undo: bool
    can_redo: bool
    presenting: bool
    pieces: tuple[str, ...] | None  # in a lesson, those of the lab that are on show


def common_of(session: Session) -> Common:
    settings, history = session.workspace.settings, session.history
    presenting = session.presenting and session.lab.clicker is not None
    past, future = bool(history.past), bool(history.future)
    return Common(settings.snap, settings.hide, past, future, presenting, session.pieces)


def controls_of(session: Session) -> list[Control]:
    """Those that a teacher's link has not hidden, and while presenting only the few that matter."""
    made = (control for make in session.lab.controls for control in make(session))
    shown = [control for control in made if session.shows(control.name)]
    if session.presenting and session.lab.clicker:
        return [control for control in shown if control.name in session.lab.presented]
    return shown
