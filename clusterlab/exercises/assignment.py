"""What a teacher sets. Its link holds all of it, so the server stores nothing."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Annotated, Literal, Self
from urllib.parse import parse_qsl, urlencode

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError, model_validator

from clusterlab.exercises import catalogue
from clusterlab.exercises.catalogue import EXERCISES, NUMBERED, SEEDS
from clusterlab.exercises.names import bare_name, plain_name
from clusterlab.exercises.problems import merging, run_hubs
from clusterlab.exercises.question import Problem
from clusterlab.state.data_fields import number_text
from clusterlab.state.settings import first_fault

MOST_POINTS = 12  # on a teacher's own board: more is no longer hand work
MOST_STUDENTS = 300
LONGEST_NAME = 60

Version = Literal[1, 2]  # they differ only in which spellings are one name
Coordinate = Annotated[float, Field(ge=-1e9, le=1e9)]


class Assignment(BaseModel):
    """With its defaults it is free practice: every exercise, and no name to give."""

    model_config = ConfigDict(frozen=True)

    version: Version = 2
    exercises: tuple[str, ...] = NUMBERED
    homework: bool = False
    code: Annotated[str, Field(pattern="^[0-9a-z]{0,16}$")] = ""  # deals the personal variants
    title: Annotated[str, Field(max_length=60)] = ""
    board: tuple[tuple[Coordinate, Coordinate], ...] = ()  # the teacher's own points
    start: PositiveInt | Literal["each"] = 1  # their first hub
    linkage: Literal["single", "complete", "average"] = "average"  # their method
    # Three letters of each name's digest, in the class list's order, to deal first hubs in turn.
    roll: Annotated[str, Field(pattern="^([0-9a-f]{3})*$", max_length=3 * MOST_STUDENTS)] = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.exercises or len(set(self.exercises)) < len(self.exercises):
            raise ValueError("it should name at least one exercise, and each only once")
        if not set(self.exercises) <= set(EXERCISES):
            raise ValueError("it names an exercise that this Cluster Lab does not have")
        if self.homework and not self.code:
            raise ValueError("homework needs its code")
        if not set(self.exercises) <= set(NUMBERED):
            if len(set(self.board)) < 3 or len(self.board) > MOST_POINTS:
                raise ValueError(f"an exercise needs from 3 to {MOST_POINTS} different points")
            if np.ptp(self.board, axis=0).max() < 1e-3:
                raise ValueError("the points are too close together for hand work")
            if self.start != "each" and self.start > len(self.board):
                raise ValueError("its first hub is not one of its points")
        return self

    @property
    def personal(self) -> bool:
        """Whether a student gives a name, and gets that name's variants."""
        return bool(self.code)

    @property
    def heading(self) -> str:
        return self.title or ("Homework" if self.homework else "Practice")

    def identity(self, name: str) -> str:
        """The same for every spelling that counts as this name."""
        return plain_name(name) if self.version == 1 else bare_name(name)

    def _digest(self, code: str, name: str) -> str:
        return hashlib.sha256(f"{code} {self.identity(name)}".encode()).hexdigest()

    def seed(self, name: str) -> int:
        # Or practice under the same code would show the homework's solutions.
        return int(self._digest(f"{self.code}{'!' * self.homework}", name), 16) % SEEDS

    def first_hub(self, name: str) -> int:
        """As an index. Those on the class list get the points in turn, and others by chance."""
        if self.start != "each":
            return self.start - 1
        place = self._place_on_roll(name)
        return (self.seed(name) if place is None else place) % len(self.board)

    def is_unlisted(self, name: str) -> bool:
        return bool(self.roll) and self._place_on_roll(name) is None

    def _place_on_roll(self, name: str) -> int | None:
        roll = [self.roll[place : place + 3] for place in range(0, len(self.roll), 3)]
        mark = self._digest(self.code, name)[:3]
        return roll.index(mark) if mark in roll else None

    def with_class(self, names: Iterable[str]) -> "Assignment":
        marks = (self._digest(self.code, name)[:3] for name in names if self.start == "each")
        return Assignment.model_validate(vars(self) | {"roll": "".join(marks)})

    def problem(self, key: str, name: str, seed: int | None = None) -> Problem:
        if key in NUMBERED:
            return catalogue.variant(key, self.seed(name) if seed is None else seed)
        points = np.array(self.board)
        if key == "hubs":
            return run_hubs.on_points(points, self.first_hub(name))
        return merging.on_points(points, self.linkage)

    @property
    def query(self) -> str:
        """Ends with the version, so that a link which was cut short is known."""
        if self == Assignment():
            return ""
        fields = {"set": ",".join(self.exercises), "as": "homework" if self.homework else ""}
        fields |= {"code": self.code, "title": self.title}
        if self.board:
            board = "_".join(",".join(map(number_text, place)) for place in self.board)
            fields |= {"board": board, "start": str(self.start), "linkage": self.linkage}
            fields["roll"] = self.roll
        fields["x"] = str(self.version if self.personal else 1)
        return urlencode({name: text for name, text in fields.items() if text}, safe=",")

    @classmethod
    def read(cls, query: str) -> "Assignment":
        """Raises ValueError."""
        fields = dict(parse_qsl(query))
        if "set" not in fields:
            return cls()
        version = fields.get("x", "")
        if version not in ("1", "2"):
            newer = version.isdecimal() and version.strip("0")
            raise ValueError(
                "It was made by a newer Cluster Lab. Update this one to open it."
                if newer
                else "It was cut short: copy all of it."
            )
        named = ("code", "title", "start", "linkage", "roll")
        board = [place.split(",") for place in fields.get("board", "").split("_") if place]
        try:
            return cls.model_validate(
                {name: fields[name] for name in named if name in fields}
                | {"exercises": fields["set"].split(","), "board": board}
                | {"homework": fields.get("as") == "homework"}
                | ({"version": int(version)} if "code" in fields else {})
            )
        except ValidationError as error:
            raise ValueError(f"It is damaged: {first_fault(error)}.") from None


def new_code() -> str:
    return secrets.token_hex(3)
