"""Splitting lines into cells, once the separator is known."""

import io
import re
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from clusterlab.tables.grid import Cells, Grid, Row
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS

SPACE = " "
NO_SEPARATOR = "\x01"  # never found in text
_ROW_END = "\x02"  # nor is this
_LONGEST_CELL = 2**17

_NUMBERS = r"(?:[-+−.$£€]*\d\S*|NA|N/A|NaN)"
_NAME_FIRST = re.compile(rf"[^\W\d].*?((?: {_NUMBERS})+)")
_NAME_LAST = re.compile(rf"((?:{_NUMBERS} )+)[^\W\d]\D*")


def split(text: str, separator: str, sample: str) -> Grid:
    """The cells of a whole file. Refuses a stray quotation mark, which would swallow rows."""
    if separator == SPACE and '"' not in sample:
        return Grid.of(_split_around_names(text, sample))
    cells = split_cells(text, separator)
    if '"' in text:
        for code, word in cells.words[cells.words.str.contains("\n", regex=False)].items():
            if len(word) > _LONGEST_CELL or _hides_rows(word, separator):
                row = cells.lengths.cumsum().searchsorted((cells.codes == code).argmax(), "right")
                raise ValueError(
                    f"Line {cells.lines[row]} opens a quotation mark and does not close it."
                )
    return Grid.of_cells(cells)


def split_cells(text: str, separator: str) -> Cells:
    """The cells that the lines hold. A quoted cell may span several lines.

    Arrow wants rows of one length, so it is given a single column: each cell on a line of its own,
    and a mark after each row.
    """
    if separator == SPACE:
        text = re.sub(r'("[^"\n]*" ?| ) *', r"\1", text.replace("\t", " "))
        text = re.sub(r"(?m)^ | $", "", text)
    row_end = f"\r{_ROW_END}\r"
    content = f"\n{text}\n".replace(_ROW_END, "").replace("\n", row_end).encode()
    content = content.translate(bytes.maketrans(separator.encode(), b"\r"))
    if '"' in text:  # Arrow takes a quotation mark after a space as an ordinary letter.
        content = re.sub(rb' (?<=\r ) *(?="(?!")|""\r)', b"", content)
    column = csv.read_csv(
        pa.BufferReader(content),
        csv.ReadOptions(column_names=["cell"], block_size=len(content) + 1, use_threads=False),
        csv.ParseOptions(delimiter=separator, newlines_in_values=True, ignore_empty_lines=False),
        csv.ConvertOptions(column_types={"cell": pa.string()}, check_utf8=False),
    )["cell"]
    (cells,) = column.dictionary_encode().chunks
    # The line break that was put first gives the empty cell code 0, and the mark code 1.
    codes, words = cells.indices.to_numpy()[2:], pd.Series(cells.dictionary, dtype="str")
    if codes[-1] != 1:  # An open quotation mark has swallowed the last one.
        codes = np.append(codes, 1)
    is_end = codes == 1
    ends = np.flatnonzero(is_end)
    lines = np.arange(len(ends)) + 1
    if '"' in text:
        words = words.str.replace(row_end, "\n").str.replace("\r", separator)
        if (breaks := words.str.count("\n").to_numpy()).any():
            lines[1:] += breaks[codes].cumsum()[ends[:-1]]
    return Cells(words, codes[~is_end], np.diff(ends, prepend=-1) - 1, lines)


def _hides_rows(cell: str, separator: str) -> bool:
    later_lines = cell.partition("\n")[2]
    mark = re.escape(separator)
    return bool(re.search(rf"(?m)(?:^|{mark})-?\d[\d.]*{mark}|{mark}-?\d[\d.]*$", later_lines))


def _split_around_names(text: str, sample: str) -> Iterator[Row]:
    """Split at spaces, but keep a name such as New York whole when it starts or ends the line."""
    rows = [" ".join(row.split()[:MAX_COLUMNS]) for row in sample.split("\n") if row.strip()]
    after, before = _numbers_beside(_NAME_FIRST, rows), _numbers_beside(_NAME_LAST, rows)
    counts = [len(match[1].split()) for row in rows if (match := _NAME_FIRST.fullmatch(row))]
    is_triangle = len(counts) > 2 and len(set(counts)) == len(counts)
    # NumPy marks its headings with #.
    bare = (line.strip().removeprefix("# ") for line in io.StringIO(text))
    for number, line in enumerate(bare, 1):
        if is_triangle and (match := _NAME_FIRST.fullmatch(" ".join(line.split()))):
            yield number, line.rsplit(None, len(match[1].split()))
        else:
            most = before if before > 0 else MAX_COLUMNS + MARGIN
            yield number, line.rsplit(None, after) if after > 0 else line.split(None, most)


def _numbers_beside(pattern: re.Pattern[str], rows: list[str]) -> int:
    """How many numbers go with each name, if names vary in length and the count does not; or -1."""
    matches = [match for row in rows if (match := pattern.fullmatch(row))]
    counts = {len(match[1].split()) for match in matches}
    lengths = {len(match[0].split()) for match in matches}
    regular = 2 * len(matches) > len(rows) and len(counts) == 1
    return counts.pop() if regular and len(lengths) > 1 else -1
