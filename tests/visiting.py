"""Visiting the app from Python, as the browser does but without one."""

import base64
import json

import numpy as np

from clusterlab.live.message import Message, Request, Unfolded
from clusterlab.live.scene import written
from clusterlab.shell.answer import answer
from clusterlab.shell.site import LABS, new_session
from clusterlab.state import link


def opened(page, query=""):
    """The workspace that a link opens."""
    workspace, problems = link.read(query, LABS[page])
    assert problems == []
    return workspace


class Visitor:
    """`scene` and `frame` are the last answer, as the browser reads it."""

    def __init__(self, page, query="", **kept):
        self.session, self.page, self.unfolded = new_session(page), page, Unfolded()
        self.ask("begin", query=query, **kept)

    @property
    def workspace(self):
        return self.session.workspace

    @property
    def notices(self):
        return self.frame["notices"]

    def ask(self, action, /, gesture=None, live=False, **arguments):
        """Returns the file that the action made, if any."""
        number = self.session.done + 1
        self._exchange(
            Request(
                number=number,
                page=self.page,
                name=action,
                arguments=arguments,
                gesture=gesture,
                live=live,
            )
        )
        return self.session.downloads.get(number)

    def go(self, page, query=""):
        self.page, self.unfolded = page, Unfolded()
        self.ask("arrive", query=query) if query else self._exchange()
        return self

    def unfold(self, **what):
        self.unfolded = self.unfolded.model_copy(update=what)
        self._exchange()
        return self

    def table(self, title):
        """The last of the frames under that title, or None while there is none to show."""
        shown = self.unfold(table=title).frame["tables"]["shown"]
        return self.session.lab.tables[title](self.session)[-1].frame if shown else None

    def download(self, file_name):
        return self.ask("download", file_name=file_name).content

    def refreshed(self):
        """A new visitor with what this one's browser has kept."""
        work = self.frame["work"]

        def saved(prefix):
            query, labs = work[f"{prefix}query"], work[f"{prefix}labs"]
            return labs and {
                "query": query,
                "labs": json.loads(labs),
                "table": work[f"{prefix}table"],
            }

        return Visitor(self.page, self.frame["query"], kept=saved(""), earlier=saved("earlier_"))

    def _exchange(self, *requests):
        self.session.root = "http://localhost:8501/"
        message = Message(session="", page=self.page, requests=requests, unfolded=self.unfolded)
        text, parts = written(answer(self.session, message))
        assert self.session.unknown == []

        def revive(value):
            if "$part" in value:
                return json.loads(parts[value["$part"]], object_hook=revive)
            if "$array" in value:
                kind, digits = value["$array"]
                return np.frombuffer(base64.b64decode(digits), f"<{kind}").tolist()
            return value

        answered = json.loads(text, object_hook=revive)
        self.frame, self.scene = answered["frame"], answered["scene"]
        self.page = self.frame["page"]
        assert not any(notice.startswith("Something went wrong") for notice in self.notices)
