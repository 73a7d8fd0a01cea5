"""A student's answers to one assignment. The browser stores them, and a hand-in carries them."""

import secrets
import time
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from clusterlab.exercises.assignment import LONGEST_NAME, Assignment
from clusterlab.exercises.catalogue import NUMBERED, SEEDS, write_code
from clusterlab.exercises.question import Problem

LONGEST_ENTRY = 200
LONGEST_EXPLANATION = 4000
HAND_IN = "hand-in"  # the place after the last exercise

Entry = Annotated[str, Field(max_length=LONGEST_ENTRY)]
Entries = Annotated[list[Entry], Field(max_length=20)]
Key = Annotated[str, Field(max_length=20)]
Seed = Annotated[int, Field(ge=0, lt=10**9)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return type(self)(**(fields | changes))


class Reply(_Stored):
    entries: Entries = []
    checked: bool = False  # the student has asked for these very entries to be checked
    shown: bool = False  # or has asked for the solution
    # The earlier steps' entries when this was given. It is noted only once one of them changes.
    after: Annotated[dict[Key, Entries], Field(max_length=100)] = {}


class Sheet(_Stored):
    """The work on one exercise."""

    seed: Seed | None = None  # of a variant that the student asked for, in practice
    replies: Annotated[dict[Key, Reply], Field(max_length=100)] = {}
    explanation: Annotated[str, Field(max_length=LONGEST_EXPLANATION)] = ""
    step: Annotated[int, Field(ge=0)] = 0  # the one on show


_BLANK = Sheet()


class Work(_Stored):
    version: Literal[1] = 1
    id: Key = Field(default_factory=lambda: secrets.token_hex(8))
    link: Annotated[str, Field(max_length=4000)] = ""  # the assignment's query
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    seed: Seed = Field(default_factory=lambda: secrets.randbelow(SEEDS))  # for free practice
    sheets: Annotated[dict[Key, Sheet], Field(max_length=20)] = {}
    at: Key = ""  # the exercise on show, or HAND_IN
    # When an answer last changed, in milliseconds since 1970. Format 1 did not record it.
    changed: Annotated[int, Field(ge=0, lt=10**13)] = 0

    @model_validator(mode="after")
    def _check_link(self) -> Self:
        Assignment.read(self.link)
        return self

    @cached_property
    def assignment(self) -> Assignment:
        return Assignment.read(self.link)

    @property
    def place(self) -> str:
        exercises = self.assignment.exercises
        return self.at if self.at in (*exercises, HAND_IN) else exercises[0]

    @property
    def begun(self) -> bool:
        return bool(self.name) or any(s.replies or s.explanation for s in self.sheets.values())

    def sheet(self, key: str) -> Sheet:
        return self.sheets.get(key) or _BLANK

    def with_sheet(self, key: str, **changes: Any) -> "Work":
        return self.but(sheets=self.sheets | {key: self.sheet(key).but(**changes)})

    def with_answers(self, key: str, **changes: Any) -> "Work":
        """Like `with_sheet`, but it also notes the time, which never runs backwards."""
        now = max(time.time_ns() // 10**6, self.changed + 1)
        return self.with_sheet(key, **changes).but(changed=now)

    def seed_of(self, key: str) -> int:
        """In homework the name alone decides, whatever a file may claim."""
        assignment, asked = self.assignment, self.sheet(key).seed
        if asked is not None and not assignment.homework:
            return asked
        return assignment.seed(self.name) if assignment.personal else self.seed

    def code_of(self, key: str) -> str:
        return write_code(key, self.seed_of(key)) if key in NUMBERED else ""

    def problem(self, key: str) -> Problem:
        return self.assignment.problem(key, self.name, self.seed_of(key))
