"""Splitting lines into cells, once the separator is known."""

import csv
import io
import re
from collections.abc import Iterator

from clusterlab.tables.grid import Row
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS, check_size

SPACE = " "
NO_SEPARATOR = "\0"  # never found in text

_NUMBERS = r"(?:[-+−.$£€]*\d\S*|NA|N/A|NaN)"
_NAME_FIRST = re.compile(rf"[^\W\d].*?((?: {_NUMBERS})+)")
_NAME_LAST = re.compile(rf"((?:{_NUMBERS} )+)[^\W\d]\D*")


def split(text: str, separator: str, sample: str) -> Iterator[Row]:
    """The rows of a whole file."""
    lines = _checked(io.StringIO(text), separator)
    if separator == SPACE and '"' not in sample:
        return _split_around_names(lines, sample)
    return _closed(split_cells(lines, separator), separator)


def split_cells(lines: Iterator[str], separator: str) -> Iterator[Row]:
    """The rows that the lines hold; a quoted cell may span several lines."""
    if separator == SPACE:
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _checked(lines: Iterator[str], separator: str) -> Iterator[str]:
    """Refuse an endless line before it is split into millions of cells."""
    for line in lines:
        if len(line) > 100_000:
            check_size(0, line.count(separator), MARGIN)
        yield line


def _closed(rows: Iterator[Row], separator: str) -> Iterator[Row]:
    """Refuse a stray quotation mark, which would swallow the rows after it."""
    for line, cells in rows:
        if "\n" in "".join(cells) and any(_hides_rows(cell, separator) for cell in cells):
            raise ValueError(f"Line {line} opens a quotation mark and does not close it.")
        yield line, cells


def _hides_rows(cell: str, separator: str) -> bool:
    later_lines = cell.partition("\n")[2]
    mark = re.escape(separator)
    return bool(re.search(rf"(?m)(?:^|{mark})-?\d[\d.]*{mark}|{mark}-?\d[\d.]*$", later_lines))


def _split_around_names(lines: Iterator[str], sample: str) -> Iterator[Row]:
    """Split at spaces, but keep a name such as New York whole when it starts or ends the line."""
    rows = [" ".join(row.split()[:MAX_COLUMNS]) for row in sample.split("\n") if row.strip()]
    after, before = _numbers_beside(_NAME_FIRST, rows), _numbers_beside(_NAME_LAST, rows)
    counts = [len(match[1].split()) for row in rows if (match := _NAME_FIRST.fullmatch(row))]
    is_triangle = len(counts) > 2 and len(set(counts)) == len(counts)
    bare = (line.strip().removeprefix("# ") for line in lines)  # NumPy marks its header so
    for number, line in enumerate(bare, 1):
        if is_triangle and (match := _NAME_FIRST.fullmatch(" ".join(line.split()))):
            yield number, line.rsplit(None, len(match[1].split()))
        else:
            yield number, line.rsplit(None, after) if after > 0 else line.split(None, before)


def _numbers_beside(pattern: re.Pattern[str], rows: list[str]) -> int:
    """How many numbers go with each name, if names vary in length and the count does not; or -1."""
    matches = [match for row in rows if (match := pattern.fullmatch(row))]
    counts = {len(match[1].split()) for match in matches}
    lengths = {len(match[0].split()) for match in matches}
    regular = 2 * len(matches) > len(rows) and len(counts) == 1
    return counts.pop() if regular and len(lengths) > 1 else -1
