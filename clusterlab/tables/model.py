"""What the reader returns, and the questions it may ask on the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import pandas as pd

from clusterlab.tables.marks import Marks


@dataclass(frozen=True)
class Question:
    """Something the file leaves open. `options` maps each answer to its label."""

    key: str
    text: str
    options: dict[str, str]
    chosen: str | None = None


class Ambiguous(ValueError):
    """The file has two readings and nothing in it favours one."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question

    def __str__(self) -> str:
        return self.question.text


@dataclass(frozen=True)
class Table:
    """A user's table. `numbers` and `text` have the same rows and share no heading."""

    numbers: pd.DataFrame
    text: pd.DataFrame
    notes: list[str]
    order: list[str]
    """Every heading, in the file's order."""
    identifiers: list[str]
    """The headings in `numbers` that measure nothing: row numbers, IDs and class codes."""
    choices: list[Question]
    """The assumptions that the user may overrule."""
    marks: Marks
    """The file's own grid, with the part that each row and each column was given."""
    spelled: pd.DataFrame
    """The cells that `numbers` and `text` do not give as they were written, and "" for the rest."""


@dataclass
class Dialogue:
    """The user's answers so far, and what one reading has to tell them."""

    answers: Mapping[str, str]
    notes: list[str] = field(default_factory=list)
    choices: list[Question] = field(default_factory=list)

    @property
    def format_1(self) -> bool:
        """Whether to read as we did when links of format 1 took a table's fingerprint."""
        return self.answers.get("format") == "1"

    def parts(self, kind: str, count: int, options: tuple[str, ...]) -> dict[int, str]:
        """The parts that the user gave to rows or to columns, by their places from 0."""
        places = ((key.removeprefix(f"{kind} "), part) for key, part in self.answers.items())
        return {
            int(place) - 1: part
            for place, part in places
            if place.isdecimal() and 0 < int(place) <= count and part in options
        }

    def decide(self, question: Question, default: str | None = None) -> str:
        """Return the user's answer, or else the default; with neither, stop and ask."""
        for choice in self.choices:
            if choice.key == question.key and choice.chosen:
                return choice.chosen
        answer = self.answers.get(question.key)
        chosen = answer if answer in question.options else default
        if chosen is None:
            raise Ambiguous(question)
        self.choices.append(replace(question, chosen=chosen))
        return chosen
