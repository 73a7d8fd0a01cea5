"""A file's cells, before anything is known about titles, headings or columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from clusterlab.tables.cells import scales, units
from clusterlab.tables.cells.numerals import PLAIN, Floats, readings
from clusterlab.tables.limits import MARGIN, MAX_BYTES, check_size
from clusterlab.tables.wording import quote, some

Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
Row = tuple[int, list[str]]  # a line number, and the cells on that line

# The kinds of cell. An absent one lies past the end of its line; a missing one says "N/A".
ABSENT, BLANK, MISSING, NUMBER, TEXT = range(5)
# Every vocabulary starts with these words, so their codes are known.
RESERVED = ["", ""]
NOTHING, EMPTY = range(2)

_MISSING = (
    r"(?i)#?n[./]?a\.?|<na>|nan|null|none|nil|missing|unknown|absent|no data|not available"
    r"|n\.?d\.?|k\.a\.|: [a-z]{1,2}|\\n|[-–—−.?*:…]+|#(?:div/0|value|ref|num|null|name)[!?]"
)
_INVISIBLE = " \t\r\n\u00a0\u202f\u200b\u200e\u200f\ufeff\x1a"


def count(cells: Mask) -> Ints:
    """How many there are in each column. This is ten times as fast as a sum."""
    return np.array([np.count_nonzero(column) for column in cells.T], int)


class Cells(NamedTuple):
    """Rows of any lengths, one after another."""

    words: "pd.Series[str]"  # the distinct cells
    codes: Ints  # into the words
    lengths: Ints  # of the rows
    lines: Ints  # of the rows


@dataclass(frozen=True)
class Vocabulary:
    """The distinct cells of a file, so that each is parsed only once."""

    words: "pd.Series[str]"
    point: Floats  # the value with a decimal point
    comma: Floats  # the value with a decimal comma
    kinds: Ints
    is_plain: Mask  # the word is a number just as we would write it again
    # What follows the number in "160 cm" or "11 b", or "". Such a word is text, with the number as
    # its value, until its column shows that the number is meant.
    suffixes: NDArray[np.object_]
    is_measure: Mask  # the suffix is a well-known unit or a footnote
    is_answer: Mask  # the word is on one of a survey's scales

    @classmethod
    def of(cls, distinct: "pd.Series[str]") -> "Vocabulary":
        """Parse the words. The code of each is its position plus `len(RESERVED)`."""
        words = pd.concat([pd.Series(RESERVED), distinct], ignore_index=True).str.strip(_INVISIBLE)
        # In one piece, or Arrow would join all the words again whenever a few are looked up.
        words = pd.Series(pa.chunked_array(words).combine_chunks(), dtype="str")
        is_plain = words.str.fullmatch(PLAIN).to_numpy()
        point, comma = readings(words, is_plain)
        kinds = np.where(np.isnan(point) & np.isnan(comma), TEXT, NUMBER).astype(np.int8)
        text = words[kinds == TEXT]
        kinds[text.index[text.str.fullmatch(_MISSING)]] = MISSING
        kinds[text.index[text == ""]] = BLANK
        kinds[NOTHING] = ABSENT
        text = text[kinds[text.index] == TEXT]
        suffixes = np.full(len(words), "", object)
        is_measure, is_answer = np.zeros((2, len(words)), bool)
        is_answer[scales.answers_among(text).index] = True
        numbers, after = units.split_suffixes(text)
        if len(numbers):
            point[numbers.index], comma[numbers.index] = readings(numbers)
            after = after[~(np.isnan(point) & np.isnan(comma))[numbers.index]]
            suffixes[after.index] = after.to_numpy(object)
            is_measure[after.index] = units.are_units(after) | units.are_footnotes(after)
        return cls(words, point, comma, kinds, is_plain, suffixes, is_measure, is_answer)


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
        return cls.of_cells(
            Cells(pd.Series(distinct), flat, np.array(lengths, int), np.array(lines, int))
        )

    @classmethod
    def of_cells(cls, cells: Cells, widest: int = MAX_BYTES) -> "Grid":
        """The rows that have anything in them, cut off after `widest` cells."""
        words, flat, lengths, lines = cells
        starts = lengths.cumsum() - lengths
        is_word = (words != "").to_numpy()
        if not (filled := is_word[flat[starts]]).all():  # The first cells usually settle it.
            filled = np.logical_or.reduceat(is_word[flat], starts)
        starts, lengths = starts[filled], lengths[filled].clip(max=widest)
        width = int(lengths.max(initial=0))
        check_size(len(lengths), width, MARGIN)
        # Column by column, which is how they are read later.
        codes = np.empty((len(lengths), width), np.int32, order="F")
        for column in range(width):
            codes[:, column] = flat.take(starts + column, mode="clip") + len(RESERVED)
            codes[lengths <= column, column] = NOTHING
        return cls(Vocabulary.of(words), codes, lines[filled])

    def __len__(self) -> int:
        return len(self.codes)

    @cached_property
    def kinds(self) -> Ints:
        kinds = self.vocabulary.kinds.take(self.codes.T).T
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
        texts = self.is_text & self.is_number.any(axis=1, keepdims=True)
        return np.asarray(count(self.is_number) >= count(texts).clip(min=1))

    def take(self, rows: Mask | Ints | slice) -> "Grid":
        counted = None if self.counted is None else self.counted[rows]
        places = np.arange(len(self))[rows]
        # Rows that follow one another need no copy, which counts in a large table.
        if len(places) and (np.diff(places) == 1).all():
            rows = slice(places[0], places[-1] + 1)
        grid = replace(self, codes=self.codes[rows], lines=self.lines[rows], counted=counted)
        vars(grid)["kinds"] = self.kinds[rows]
        return grid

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
        if used.all():
            return grid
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
