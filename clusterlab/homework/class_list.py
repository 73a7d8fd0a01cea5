"""A class list as people paste it, and who on it has handed in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from clusterlab.exercises.assignment import LONGEST_NAME, MOST_STUDENTS, plain_name
from clusterlab.lessons.wording import listed, shortened

_HEADING = re.compile(
    r"((first|last|given|family|full|sur|fore)?name|student|pupil|e-?mail|address|id|no|#|\W)+s?"
)
_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
_NOT_A_NAME = re.compile(r"[\d.]+|\S+@\S+")  # a row's number, an ID or an address


@dataclass(frozen=True)
class ClassList:
    names: list[str]
    notes: list[str]  # on what was left out

    @classmethod
    def read(cls, text: str) -> "ClassList":
        lines = [line for line in text.splitlines() if plain_name(line)]
        if len(lines) == 1 and len(in_a_row := re.split("[,;]", lines[0])) > 2:
            lines = in_a_row
        notes = []
        if len(lines) > 1 and _HEADING.fullmatch(plain_name(lines[0])):
            notes.append(
                f"“{shortened(' '.join(lines.pop(0).split()), 40)}” was read as a heading."
            )

        names: dict[str, str] = {}
        repeated, too_long = [], []
        for name in filter(plain_name, map(_name, lines)):
            if len(name) > LONGEST_NAME:
                too_long.append(shortened(name, 20))
            elif plain_name(name) in names:
                repeated.append(name)
            else:
                names[plain_name(name)] = name
        if repeated:
            notes.append(
                f"Listed more than once, and kept once: {listed(dict.fromkeys(repeated))}. If two "
                "students share a name, add an initial to one."
            )
        if too_long:
            notes.append(f"Longer than {LONGEST_NAME} letters, and left out: {listed(too_long)}.")
        if len(names) > MOST_STUDENTS:
            notes.append(f"Only the first {MOST_STUDENTS} of {len(names):,} names are used.")
        return cls(list(names.values())[:MOST_STUDENTS], notes)

    def missing_from(self, handed_in: Iterable[str]) -> list[str]:
        present = {mark for name in handed_in for mark in _spellings(name)}
        return [name for name in self.names if present.isdisjoint(_spellings(name))]

    def strangers_among(self, handed_in: Iterable[str]) -> list[str]:
        return ClassList(list(handed_in), []).missing_from(self.names)


def _name(line: str) -> str:
    """A spreadsheet's columns are joined, since they are mostly a first and a last name."""
    cells = [" ".join(cell.strip(' "').split()) for cell in re.split("[\t;]", line)]
    cells = [cell for cell in cells if cell]
    words = [cell for cell in cells if not _NOT_A_NAME.fullmatch(cell)]
    return _BULLET.sub("", " ".join(words or cells[:1]))


def _spellings(name: str) -> tuple[str, str]:
    """A register puts the last name first, and its owner seldom does."""
    return plain_name(name), " ".join(sorted(map(plain_name, name.replace(",", " ").split())))
