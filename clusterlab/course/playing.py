"""One student's play of one step. Its lab has a session of its own, apart from the real labs."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from clusterlab.course.lesson import Choose, Do, Number, Option, Shown, Step, Tap, Vote
from clusterlab.course.words import filled
from clusterlab.exercises.typed import Typed
from clusterlab.live.common_actions import IN_A_LAB
from clusterlab.live.lab import Call, Lab
from clusterlab.live.session import Session
from clusterlab.state import link
from clusterlab.state.history import History
from clusterlab.state.space import Space
from clusterlab.state.workspaces import Workspaces
from clusterlab.wording import number

_Text = Annotated[str, Field(max_length=2_000)]


class Played(BaseModel):
    """All that a play needs to carry on. The browser stores it."""

    model_config = ConfigDict(frozen=True)

    query: Annotated[str, Field(max_length=link.MAX_LENGTH)] = ""  # the lab, if it has changed
    answer: Annotated[str, Field(max_length=200)] = ""  # an option or a point from 1, or a number
    hint: _Text = ""  # for the last try, if it was wrong
    why: _Text = ""  # once it is done
    passed: bool = False  # it has been done, now or before
    shown: bool = False  # by "Show me"
    wrong_tries: int = 0


class Play:
    def __init__(self, step: Step, labs: Mapping[str, Lab], played: Played | None = None) -> None:
        self.step, self.lab = step, labs[step.lab]
        self._played = played or Played()
        self._open(self._played.query)

    @cached_property
    def set_up(self) -> Shown:
        return self._read(self.step.set_up)

    @cached_property
    def facts(self) -> Mapping[str, object]:
        """Of the set-up, for the words and the question."""
        return self.step.facts(self.set_up)

    @property
    def workspace(self) -> Shown:
        return self.session.workspace

    @property
    def played(self) -> Played:
        changed = self.workspace != self.set_up
        return self._played.model_copy(update={"query": link.write(self.workspace) * changed})

    @property
    def is_done(self) -> bool:
        return bool(self._played.why)

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.step.pieces + self.step.then_pieces * self.is_done

    @property
    def outcome(self) -> str:
        """What the student ended with, for a class to sort by."""
        task = self.step.task
        return task.outcome(self.workspace) if isinstance(task, Do) and task.outcome else ""

    @property
    def solution(self) -> str:
        """The right answer as it is given to `answer`, or "" for a step that has none."""
        match task := self.step.task:
            case Vote() | Choose():
                return next((str(n) for n, one in enumerate(task.options, 1) if one.right), "")
            case Tap():
                return str(min(task.right(self.set_up)))
            case Number():
                return number(task.right(self.set_up), 2).replace(",", "")
        return ""

    def knows(self, action: str) -> bool:
        return self.session.knows(action)

    def carry_out(
        self, name: str, arguments: dict[str, Any], gesture: str | None, live: bool
    ) -> None:
        """One of the lab's own actions."""
        self.session.moving, self.session.pieces = live and bool(gesture), self.pieces
        self.session.carry_out(name, arguments, gesture)
        task = self.step.task
        if not isinstance(task, Do) or live or (self.is_done and self.step.then):
            return
        if task.button:
            self._note(hint="", why="")
        else:
            self._judge(task)

    def answer(self, text: str = "") -> None:
        """An option's or a point's number, a typed number, or nothing for a step's button."""
        task = self.step.task
        if self.is_done:
            return
        if isinstance(task, Do):
            self._judge(task)
            return
        self._note(answer=text.strip()[:200])
        try:
            hint = self._objection(task, text.strip())
        except ValueError as advice:  # which is no wrong try
            self._note(hint=str(advice))
            return
        if hint:
            self._refuse(hint)
        else:
            self._finish()

    def show_me(self) -> None:
        task = self.step.task
        self.start_again()
        self._note(shown=True, answer=self.solution)
        if isinstance(task, Do):
            self._apply(task.show)
        self._finish()

    def start_again(self) -> None:
        self._played = Played(passed=self._played.passed)
        self._open("")

    def chosen(self) -> Option | None:
        task, answer = self.step.task, self._played.answer
        options = task.options if isinstance(task, Vote | Choose) else ()
        return next((one for n, one in enumerate(options, 1) if str(n) == answer), None)

    def _objection(self, task: Vote | Choose | Tap | Number, text: str) -> str:
        shown = self.set_up
        if isinstance(task, Tap):
            if not (text.isdecimal() and 1 <= int(text) <= len(Space.of(shown))):
                raise ValueError("Choose one of the points.")
            return "" if int(text) in task.right(shown) else task.hint(shown, int(text))
        if isinstance(task, Number):
            if not text.strip():
                raise ValueError("Type a number first.")
            typed, right = Typed.read(text), task.right(shown)
            if typed.is_near(right) or abs(typed.like(right) - right) <= (task.slack or 0):
                return ""
            mistakes = task.mistakes(shown).items()
            return next((hint for hint, value in mistakes if typed.is_near(value)), task.hint)
        if (option := self.chosen()) is None:
            raise ValueError("Choose one of the answers.")
        return option.reply if isinstance(task, Choose) and not option.right else ""

    def _judge(self, task: Do) -> None:
        if task.done(self.workspace):
            self._finish()
        else:
            self._refuse(task.hint(self.workspace) or "Not yet." * bool(task.button))

    def _refuse(self, hint: str) -> None:
        hint = filled(hint, self.facts)
        self._note(hint=hint, why="", wrong_tries=self._played.wrong_tries + bool(hint))

    def _finish(self) -> None:
        self._apply(self.step.then)
        facts = {**self.facts, **self.step.facts(self.workspace)}
        self._note(hint="", why=filled(self.step.why, facts), passed=True)

    def _apply(self, calls: Iterable[Call]) -> None:
        for call in calls:
            self.session.carry_out(call.action, dict(call.arguments))

    def _note(self, **changes: object) -> None:
        self._played = self._played.model_copy(update=changes)

    def _open(self, query: str) -> None:
        shown = self._read(query) if query else self.set_up
        state = Workspaces.of_these([(self.lab, shown)])
        self.session = Session({self.lab.address: self.lab}, IN_A_LAB, self.lab, History(state))

    def _read(self, query: str) -> Shown:
        held = [name for name in ("edit", "first") if name not in self.step.pieces]
        return link.read(query, self.lab)[0].but(hide=("data", "tables", "download", *held))
