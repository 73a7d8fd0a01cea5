"""The answer to a message: the lab's scene, and the frame that stands around every lab."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from clusterlab.controls.data import whose_data
from clusterlab.drawing.looks import LOOKS
from clusterlab.jobs.queue import JobFailed
from clusterlab.jobs.waiting import NotYet
from clusterlab.live.common import Common, common_of, controls_of
from clusterlab.live.fields import Control
from clusterlab.live.lab import Call, Press
from clusterlab.live.message import Message
from clusterlab.live.scene import Part
from clusterlab.live.session import FAILED, Session
from clusterlab.shell.kept_work import KeptWork, kept_work
from clusterlab.shell.menus import Menus, menus
from clusterlab.shell.question import LinkQuestion, question
from clusterlab.shell.tables import TablesScene, tables

_Piece = TypeVar("_Piece")
_LOOKS = Part(LOOKS)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Frame:
    page: str
    going_to: str | None
    query: str | None  # for the address; None in the middle of a gesture
    work: KeptWork | None  # likewise
    done: int  # the number of the last request carried out
    notices: list[str]
    failed: bool  # the scene could not be made
    waiting: str  # how the workers are getting on, while the answer lacks some result of theirs
    common: Common
    looks: Part[object]
    controls: Part[list[Control] | None]
    clicker: Mapping[Press, Call] | None
    question: Part[LinkQuestion | None]
    menus: Part[Menus | None]
    tables: Part[TablesScene | None] | None  # None in the middle of a gesture


@dataclass(frozen=True)
class Answer:
    frame: Frame
    scene: object  # None if it could not be made, or not yet


def answer(session: Session, message: Message) -> Answer:
    """Carry out the browser's requests, and describe what it should now draw."""
    session.unfolded = message.unfolded
    with session.waiter.asking():
        session.receive(message.requests)
    going_to, session.going_to = session.going_to, None
    session.lab = session.labs[going_to or message.page]
    return session.waiter.draw(lambda: _described(session, going_to))


def _described(session: Session, going_to: str | None) -> Answer:
    lab, notices = session.lab, list(session.notices)

    def attempt(make: Callable[[Session], _Piece]) -> _Piece | None:
        """A piece that fails must not take the way out with it."""
        try:
            return make(session)
        except NotYet:
            return None
        except JobFailed as failure:
            notices.extend({str(failure)} - {*notices})
            return None
        except Exception:
            _log.exception("The page %s could not be drawn.", lab.address)
            notices.extend({FAILED} - {*notices})
            return None

    scene, resting = attempt(lab.scene), not session.moving
    failed = scene is None and not session.waiter.progress
    common = common_of(session)
    query = attempt(lab.query_of) if resting else None
    frame = Frame(
        page=lab.address,
        going_to=going_to,
        query=query
        if query is None
        else "&".join(filter(None, [query, "present=1" * common.presenting])),
        work=attempt(kept_work) if resting else None,
        done=session.done,
        notices=notices,
        failed=failed,
        common=common,
        looks=_LOOKS,
        controls=Part(attempt(_controls)),
        clicker=lab.clicker,
        question=Part(attempt(question)),
        menus=Part(attempt(menus)),
        tables=Part(attempt(tables)) if resting else None,
        waiting=session.waiter.progress,
    )
    return Answer(frame, scene)


def _controls(session: Session) -> list[Control]:
    return [*controls_of(session), *whose_data(session)]
