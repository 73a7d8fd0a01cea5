"""A class list as people paste it, and who on it has handed in."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap, zip_longest

from clusterlab.exercises.assignment import LONGEST_NAME, MOST_STUDENTS
from clusterlab.exercises.names import bare_name, plain_name
from clusterlab.wording import listed, shortened

MOST_COLUMNS = 30
_LONGEST_CELL = 200

# These match a heading's bare name.
_WHOSE = "(students?|pupils?|learners?)"
_FIRST = re.compile(f"{_WHOSE}?((first|given|fore)(names?)?|vorname|prenom)")
_LAST = re.compile(f"{_WHOSE}?((last|family|sur)(names?)?|nachname|apellidos?)")
_WHOLE = re.compile(f"{_WHOSE}?((full)?names?|nom|nombre)|{_WHOSE}")
_OTHER = re.compile(f"({_WHOSE}|names?|email|address|id|no|number|code|class|group|list|#)+")

_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
_ADDRESS_AFTER_NAME = re.compile(r"(?<=\S) [<(]?\S+@\S+$")
_NOT_A_NAME = re.compile(r"\S*[\d@]\S*")  # a row's number, an ID, a class or an address

Row = list[str]


@dataclass(frozen=True)
class ClassList:
    names: list[str]
    notes: list[str]  # on what was left out
    columns: list[str]  # each one's heading, or else its first cell
    picked: tuple[int, ...]  # the columns that make a name, in the order that they are joined
    headed: bool

    @classmethod
    def read(
        cls, text: str, picked: Sequence[int] | None = None, headed: bool | None = None
    ) -> "ClassList":
        """`picked` and `headed` are guessed, unless the teacher has said."""
        rows, register = _rows(text)
        if headed is None:
            headed = len(rows) > 1 and any(map(_is_heading, rows[0]))
        head, body = (rows[0], rows[1:]) if headed and rows else ([], rows)
        columns = [[cell for cell in one if cell] for one in zip_longest(*body)]
        chosen = [column for column in picked or () if column < len(columns)]
        used = chosen or _by_heading(head[: len(columns)]) or _by_content(columns)
        if register and not chosen and len(head) < 2:
            used = [0, 1]
        glue = ", " if register and used == [0, 1] else " "
        read = [glue.join(_name(row, used, guessed=not chosen)) for row in body]
        names, notes = _kept(read)
        if nameless := [" ".join(row) for row, name in zip(body, read, strict=True) if not name]:
            notes.append(f"No name in these columns, and left out: {_some(nameless)}.")
        titles = [
            shortened(next(filter(None, [*head[place : place + 1], *cells]), "(empty)"), 20)
            for place, cells in enumerate(columns)
        ]
        return cls(names, notes, titles, tuple(used), headed)

    def missing_from(self, handed_in: Iterable[str]) -> list[str]:
        return _absent(self.names, handed_in)

    def strangers_among(self, handed_in: Iterable[str]) -> list[str]:
        return _absent(handed_in, self.names)


def _rows(text: str) -> tuple[list[Row], bool]:
    """And whether its commas are those of a register, as in "Lee, Ana"."""
    lines = [line for line in text.splitlines() if plain_name(line)]
    if len(lines) == 1 and "\t" not in lines[0]:
        cells = _cells(lines[0], ";" if ";" in lines[0] else ",")
        if len(cells) > 2 and len({bool(_NOT_A_NAME.fullmatch(cell)) for cell in cells}) == 1:
            return [[cell] for cell in cells if cell], False  # the whole class on one line
    separator = next((mark for mark in "\t;" if mark in text), ",")
    rows = [_cells(line, separator)[:MOST_COLUMNS] for line in lines]
    split = [(line, row) for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    register = separator == "," and bool(split) and all(starmap(_is_one_name, split))
    return [row for row in rows if any(map(plain_name, row))], register


def _cells(line: str, separator: str) -> Row:
    (cells,) = csv.reader([line], delimiter=separator, skipinitialspace=True)
    tidy = (_BULLET.sub("", " ".join(cell.split())[:_LONGEST_CELL]) for cell in cells)
    return [_ADDRESS_AFTER_NAME.sub("", cell) for cell in tidy]


def _is_one_name(line: str, row: Row) -> bool:
    return len(row) == 2 and ", " in line and not any(map(_NOT_A_NAME.fullmatch, row))


def _is_heading(cell: str) -> bool:
    parts = [bare_name(part) for part in cell.split(",")]
    return any(kind.fullmatch(part) for kind in (_FIRST, _LAST, _WHOLE, _OTHER) for part in parts)


def _by_heading(head: Row) -> list[int]:
    """The first name goes first, as a student types it."""
    first, last, whole = (
        [place for place, cell in enumerate(head) if kind.fullmatch(bare_name(cell))][-1:]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    if first and last:
        return first + last
    return first + whole + last if whole else []


def _by_content(columns: list[list[str]]) -> list[int]:
    """The first column of words, and the next too if the first holds only half a name."""
    wordy = [
        place
        for place, cells in enumerate(columns)
        if _mostly([not _NOT_A_NAME.fullmatch(cell) for cell in cells])
    ]
    if not wordy:
        return [0]
    whole = _mostly([" " in cell for cell in columns[wordy[0]]])
    return wordy[: 1 if whole else 2]


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _name(row: Row, columns: list[int], guessed: bool) -> list[str]:
    cells = row if len(row) == 1 else [row[place] for place in columns if place < len(row)]
    words = [cell for cell in cells if cell and not (guessed and _NOT_A_NAME.fullmatch(cell))]
    return words or [cell for cell in cells if cell]


def _kept(read: list[str]) -> tuple[list[str], list[str]]:
    """The names that can be used, and notes on the others."""
    names: dict[str, str] = {}
    repeated, too_long, notes = [], [], []
    for name in filter(plain_name, read):
        if len(name) > LONGEST_NAME:
            too_long.append(name)
        elif bare_name(name) in names:
            repeated.append(name)
        else:
            names[bare_name(name)] = name
    if repeated:
        notes.append(
            f"Listed more than once, and kept once: {listed(dict.fromkeys(repeated))}. If two "
            "students share a name, add an initial to one."
        )
    if too_long:
        notes.append(f"Longer than {LONGEST_NAME} letters, and left out: {_some(too_long)}.")
    if len(names) > MOST_STUDENTS:
        notes.append(f"Only the first {MOST_STUDENTS} of {len(names):,} names are used.")
    return list(names.values())[:MOST_STUDENTS], notes


def _some(lines: list[str]) -> str:
    return listed(shortened(line, 20) for line in lines)


def _absent(names: Iterable[str], others: Iterable[str]) -> list[str]:
    present = {spelling for name in others for spelling in _spellings(name)}
    return [name for name in names if present.isdisjoint(_spellings(name))]


def _spellings(name: str) -> set[str]:
    """A register puts the last name first, and its owner seldom does."""
    words = [bare_name(word) for word in name.replace(",", " ").split()]
    turned = ("".join(words[cut:] + words[:cut]) for cut in range(len(words)))
    return {bare_name(name), " ".join(sorted(words)), *turned}
