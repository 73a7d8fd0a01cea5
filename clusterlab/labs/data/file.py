"""The file in hand, which is kept so that it can be read again with another answer."""

from collections.abc import Mapping
from dataclasses import dataclass

import pyarrow as pa

from clusterlab import tables
from clusterlab.jobs import worker
from clusterlab.labs.data.own_table import Excerpt, read_dataset
from clusterlab.live.session import Session
from clusterlab.state import actions
from clusterlab.state.workspaces import Workspaces

_MOST_READINGS = 20
_OTHER_TABLE = (
    "This is not the table that the link was made with, so the link's settings were not applied. "
    "Undo brings them back."
)


@dataclass(frozen=True)
class Reading:
    answers: Mapping[str, str]
    excerpt: Excerpt


@dataclass(frozen=True)
class Doubt:
    """A question that must be answered before the file can be used."""

    file: "DataFile"
    answers: Mapping[str, str]
    question: tables.Question
    instead: str  # the fingerprint of the table in use meanwhile


class DataFile:
    def __init__(self, title: str, content: bytes, waiting: Workspaces | None = None) -> None:
        self.title = title
        self.waiting = waiting  # a link's settings, until its table is found
        # By the fingerprints of their tables, so that the marks follow Undo.
        self.readings: dict[str, Reading] = {}
        # Compressed, because a whole class may keep large files in hand.
        self._packed, self._size = pa.compress(content, "zstd", asbytes=True), len(content)

    def read(self, session: Session, answers: Mapping[str, str]) -> None:
        """Use the table that these answers give, or ask on. A refusal changes nothing."""
        awaited = self.waiting.of(session.lab).data.awaited if self.waiting else None
        content = pa.decompress(self._packed, self._size, "zstd", asbytes=True)
        large = not tables.is_quick(content)
        try:
            data, excerpt = worker.run(
                read_dataset, self.title, content, answers, awaited, large=large
            )
        except tables.Ambiguous as open_question:
            instead = session.workspace.data.fingerprint
            session.kept(_InHand).doubt = Doubt(self, answers, open_question.question, instead)
        else:
            session.keep(_InHand(self))
            earlier = list(self.readings.items())[-_MOST_READINGS:]
            self.readings = {**dict(earlier), data.fingerprint: Reading(answers, excerpt)}
            if self.waiting and data.fingerprint == awaited:
                found = actions.load_table(self.waiting.of(session.lab), data)
                session.history = session.history.step_to(self.waiting.after(session.lab, found))
            else:
                was_waiting = session.workspace.data.awaited
                session.do(actions.load_table, data=data)
                session.notices = [_OTHER_TABLE] if was_waiting else session.notices


@dataclass
class _InHand:
    file: DataFile | None = None
    doubt: Doubt | None = None


def file_in_hand(session: Session) -> DataFile | None:
    return session.kept(_InHand).file


def reading_in_use(session: Session) -> Reading | None:
    """How the table in use was read, if its file is still in hand."""
    file, data = file_in_hand(session), session.workspace.data
    return file.readings.get(data.fingerprint) if file and not data.edited else None


def open_doubt(session: Session) -> Doubt | None:
    """It lapses when the student turns to other data."""
    doubt = session.kept(_InHand).doubt
    return doubt if doubt and doubt.instead == session.workspace.data.fingerprint else None
