"""A file's cells, before anything is known about titles, headings or columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clusterlab.tables.cells import scales, units
from clusterlab.tables.cells.numerals import Floats, readings
from clusterlab.tables.limits import MARGIN, check_size
from clusterlab.tables.wording import quote, some

Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
Row = tuple[int, list[str]]  # a line number, and the cells on that line

# The kinds of cell. An absent one lies past the end of its line; a missing one says "N/A".
ABSENT, BLANK, MISSING, NUMBER, TEXT = range(5)
# Every vocabulary starts with these words, so their codes are known.
RESERVED = ["", "", "0"]
NOTHING, EMPTY, ZERO = range(3)

_MISSING = (
    r"(?i)#?n[./]?a\.?|<na>|nan|null|none|nil|missing|unknown|absent|no data|not available"
    r"|n\.?d\.?|k\.a\.|: [a-z]{1,2}|\\n|[-–—−.?*:…]+|#(?:div/0|value|ref|num|null|name)[!?]"
)
_INVISIBLE = " \t\r\n\u00a0\u202f\u200b\u200e\u200f\ufeff\x1a"


@dataclass(frozen=True)
class Vocabulary:
    """The distinct cells of a file, so that each is parsed only once."""

    words: "pd.Series[str]"
    point: Floats  # the value with a decimal point
    comma: Floats  # the value with a decimal comma
    kinds: Ints
    # What follows the number in "160 cm" or "11 b", or "". Such a word is text, with the number as
    # its value, until its column shows that the number is meant.
    suffixes: NDArray[np.object_]
    is_measure: Mask  # the suffix is a well-known unit or a footnote
    is_answer: Mask  # the word is on one of a survey's scales

    @classmethod
    def of(cls, distinct: "pd.Series[str]") -> "Vocabulary":
        """Parse the words. The code of each is its position plus `len(RESERVED)`."""
        words = pd.concat([pd.Series(RESERVED), distinct], ignore_index=True).str.strip(_INVISIBLE)
        point, comma = readings(words)
        kinds = np.where(np.isnan(point) & np.isnan(comma), TEXT, NUMBER).astype(np.int8)
        kinds[words.str.fullmatch(_MISSING).to_numpy()] = MISSING
        kinds[(words == "").to_numpy()] = BLANK
        kinds[NOTHING] = ABSENT
        text = words[kinds == TEXT]
        suffixes = np.full(len(words), "", object)
        is_measure, is_answer = np.zeros((2, len(words)), bool)
        is_answer[scales.answers_among(text).index] = True
        numbers, after = units.split_suffixes(text)
        if len(numbers):
            point[numbers.index], comma[numbers.index] = readings(numbers)
            after = after[~(np.isnan(point) & np.isnan(comma))[numbers.index]]
            suffixes[after.index] = after.to_numpy(object)
            is_measure[after.index] = units.are_units(after) | units.are_footnotes(after)
        return cls(words, point, comma, kinds, suffixes, is_measure, is_answer)


@dataclass(frozen=True)
class Grid:
    """A rectangle of codes into a vocabulary."""

    vocabulary: Vocabulary
    codes: Ints  # (rows, columns)
    lines: Ints  # (rows,) where each row is in the file, from 1
    counted: Mask | None = None  # the cells that count as numbers, though they hold words
    labels: int = 0  # the columns at the left that label the rows, even where they hold numbers

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Grid":
        """Collect rows of any lengths, stopping as soon as there are too many."""
        lines: list[int] = []
        lengths: list[int] = []
        chunks = [pd.Series([], dtype="str")]
        filled = (row for row in rows if any(row[1]))
        # In batches, because millions of Python strings would take many times the memory.
        while batch := list(islice(filled, 2000)):
            lines += [line for line, _ in batch]
            lengths += [len(cells) for _, cells in batch]
            check_size(len(lines), max(lengths[-len(batch) :]), MARGIN)
            chunks.append(pd.Series([cell for _, cells in batch for cell in cells], dtype="str"))
        flat, distinct = pd.factorize(pd.concat(chunks, ignore_index=True))
        chunks.clear()
        present = np.arange(max(lengths, default=0)) < np.array(lengths)[:, None]
        codes = np.full(present.shape, NOTHING, np.int32)
        flat += len(RESERVED)
        codes[present] = flat
        return cls(Vocabulary.of(pd.Series(distinct)), codes, np.array(lines, int))

    def __len__(self) -> int:
        return len(self.codes)

    @cached_property
    def kinds(self) -> Ints:
        kinds = self.vocabulary.kinds[self.codes]
        if self.counted is not None:
            kinds[self.counted] = NUMBER
        labels = kinds[:, : self.labels]
        labels[labels == NUMBER] = TEXT
        return kinds

    @cached_property
    def filled(self) -> Mask:
        return self.kinds > BLANK

    @cached_property
    def is_number(self) -> Mask:
        return np.equal(self.kinds, NUMBER)

    @cached_property
    def is_text(self) -> Mask:
        return np.equal(self.kinds, TEXT)

    @cached_property
    def numeric(self) -> Mask:
        """The columns that hold numbers, judged on the rows that have any."""
        rows = self.is_number.any(axis=1)
        numbers, texts = self.is_number[rows].sum(axis=0), self.is_text[rows].sum(axis=0)
        return np.asarray((numbers > 0) & (numbers >= texts))

    def take(self, rows: Mask | Ints | slice) -> "Grid":
        counted = None if self.counted is None else self.counted[rows]
        return replace(self, codes=self.codes[rows], lines=self.lines[rows], counted=counted)

    def widened(self, width: int) -> "Grid":
        more = max(0, width - self.codes.shape[1])
        return replace(self, codes=np.pad(self.codes, ((0, 0), (0, more))), counted=None)

    def shifted(self, row: int, cells: int = 1) -> "Grid":
        """With one row moved to the right, for headings that have none over the names."""
        moved = [EMPTY] * cells + self.codes[
            row, : np.flatnonzero(self.filled[row])[-1] + 1
        ].tolist()
        grid = self.widened(len(moved))
        grid.codes[row, : len(moved)] = moved
        return grid

    def without_blanks(self) -> "Grid":
        """The grid without its empty rows and columns."""
        grid = self.take(np.flatnonzero(self.filled.any(axis=1)))
        used = np.asarray(self.filled.any(axis=0))
        return replace(grid, codes=grid.codes[:, used], labels=int(used[: self.labels].sum()))

    def words(self, codes: Ints) -> "pd.Series[str]":
        return self.vocabulary.words.take(codes).reset_index(drop=True)

    def values(self, codes: Ints) -> Floats:
        """A first guess at the cells' values: enough to tell the table's shape."""
        values = self.vocabulary.point[codes]
        unread = np.isnan(values)
        values[unread] = self.vocabulary.comma[codes[unread]]
        return values

    def label(self, row: int) -> str:
        """The first thing written in a row."""
        return str(self.vocabulary.words[self.codes[row, self.filled[row].argmax()]])

    def describe(self, rows: Sequence[int] | Ints) -> str:
        """Rows as a note names them: line 1 (“Towns”), line 2 (“by size”)."""
        texts = {row: " ".join(self.words(self.codes[row])) for row in rows[:3]}
        return some(
            [f"line {self.lines[i]} ({quote(text)})" for i, text in texts.items()], len(rows)
        )
