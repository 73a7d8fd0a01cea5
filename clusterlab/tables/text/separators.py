"""Telling what separates the columns of a text file."""

import re
from dataclasses import dataclass

import numpy as np

from clusterlab.tables.columns.worded import count_worded
from clusterlab.tables.grid import ABSENT, Grid, Ints
from clusterlab.tables.limits import MAX_COLUMNS
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.text.splitting import NO_SEPARATOR, SPACE, split_cells
from clusterlab.tables.wording import quote

# A copy from a web page has them between its cells, whereas those of 1 234 and 5 € are inside one.
_HARD_SPACE = re.compile(r"\xa0(?=[-−\w])(?!(?<=\d.)\d{3}\b)")


@dataclass(frozen=True)
class Trial:
    """What one separator makes of the first lines."""

    separator: str
    grid: Grid | None = None
    rows: int = 0  # that it splits, and that then hold a number
    score: int = 0  # how many characters of those rows are numbers
    headed: bool = False  # whether a row of words as wide as those rows comes before them


def choose_separator(sample: str, dialogue: Dialogue) -> str:
    """The separator that brings out the most numbers."""
    spaced = sample if dialogue.format_1 else _HARD_SPACE.sub(SPACE, sample)
    comma, space = _try(sample, ",", dialogue), _try(spaced, SPACE, dialogue)
    # Commas and spaces also occur inside numbers and names, so the others are trusted first.
    plain = max((_try(sample, mark, dialogue) for mark in "\t;|"), key=lambda trial: trial.score)
    widespread = 2 * plain.rows >= max(comma.rows, space.rows) or plain.headed
    if plain.score and plain.score >= comma.score and widespread:
        return plain.separator
    best = comma if comma.headed or comma.score >= space.score else space
    if best.headed:
        return best.separator
    whole = _grid(sample, NO_SEPARATOR, dialogue)
    if not (single_numbers := whole.is_number.sum()):
        return best.separator
    if whole.counted is not None or best.grid is None:  # one column, perhaps of cells like 160 cm
        return NO_SEPARATOR
    split_lines = best.grid.lines[_split_rows(best.grid)]
    both_ways = np.isin(whole.lines, split_lines) & whole.is_number[:, 0]
    if not both_ways.any():
        return NO_SEPARATOR if single_numbers > best.rows else best.separator
    if both_ways.sum() < best.rows and not _only_titles_split(whole, split_lines):
        return best.separator
    return _one_column_or_more(best.separator, best.grid, whole, int(both_ways.argmax()), dialogue)


def _grid(sample: str, separator: str, dialogue: Dialogue) -> Grid:
    grid = Grid.of_cells(split_cells(sample, separator), MAX_COLUMNS)
    return grid if dialogue.format_1 or not len(grid) else count_worded(grid)


def _try(sample: str, separator: str, dialogue: Dialogue) -> Trial:
    if separator not in (sample.replace("\t", SPACE) if separator == SPACE else sample):
        return Trial(separator)
    grid = _grid(sample, separator, dialogue)
    if not len(data := _split_rows(grid)):
        return Trial(separator)
    score = (grid.words(grid.codes[data][grid.is_number[data]]).str.len() + 1).sum()
    widths = (grid.kinds != ABSENT).sum(axis=1)
    wordy = ~grid.is_number.any(axis=1) & (widths == np.median(widths[data]))
    return Trial(separator, grid, len(data), int(score), bool(wordy[: data[0]].any()))


def _split_rows(grid: Grid) -> Ints:
    return np.flatnonzero(grid.is_number.any(axis=1) & ((grid.kinds != ABSENT).sum(axis=1) > 1))


def _only_titles_split(whole: Grid, split_lines: Ints) -> bool:
    """Whether the lines that are not one number are words, such as "Heights in 2020"."""
    others = np.isin(whole.lines, split_lines) & ~whole.is_number[:, 0]
    worded = whole.words(whole.codes[others, 0]).str.match(r"[A-Za-z]{2}")
    return bool(worded.all() and others.sum() < whole.is_number.sum())


def _one_column_or_more(
    mark: str, split: Grid, whole: Grid, example: int, dialogue: Dialogue
) -> str:
    """Settle lines such as `1,5` and `1 234`, which are one number or two."""
    where = f"Line {whole.lines[example]} has {quote(whole.label(example))}"
    question = Question(
        "separator",
        f"{where}. Is that one number or two? Choose, or add a heading for each column.",
        {"columns": "Two numbers, in separate columns", "number": "One number"},
    )
    # A lone heading, a lone number or a part such as 05 would be odd among pairs.
    parts = split.words(split.codes[split.is_number])
    doubt = (split.filled.sum(axis=1) == 1).any() or parts.str.match(r"0\d").any()
    if dialogue.decide(question, None if doubt else "columns") == "number":
        return NO_SEPARATOR
    dialogue.notes.append(f"{where}, which was read as two numbers.")
    return mark
