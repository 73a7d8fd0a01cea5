"""The sessions of one process, each known by a secret that only its browser has."""

import secrets

from cachetools import TTLCache

from clusterlab.jobs.queue import own_bytes
from clusterlab.live.session import Session

MAX_VISITORS = 2_000
_MOST_BYTES = 1_400_000_000
_SILENT_SECONDS = 300  # an open page speaks up more often than this


class Full(Exception):
    """The process has all the visitors that it takes."""


class Visitors:
    """For the server's main thread alone."""

    def __init__(self) -> None:
        self._sessions = TTLCache[str, Session](MAX_VISITORS, _SILENT_SECONDS)
        self._admitted = self._gone = 0

    def __len__(self) -> int:
        return len(self._sessions)  # which also drops those who have fallen silent

    def admit(self, session: Session) -> str:
        if len(self) >= MAX_VISITORS or own_bytes() > _MOST_BYTES:
            raise Full
        secret = secrets.token_urlsafe(24)
        self._sessions[secret] = session
        self._admitted += 1
        return secret

    def find(self, secret: str) -> Session | None:
        if session := self._sessions.get(secret):
            self._sessions[secret] = session  # which starts its time again
        return session

    def any_have_left(self) -> bool:
        """Since this was last asked."""
        before, self._gone = self._gone, self._admitted - len(self)
        return self._gone > before

    def dismiss(self, secret: str) -> None:
        if session := self._sessions.pop(secret, None):
            session.waiter.leave()


visitors = Visitors()
