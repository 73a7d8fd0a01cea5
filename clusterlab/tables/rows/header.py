"""Finding the row of headings, and what comes before the data."""

import re

import numpy as np

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.grid import ABSENT, MISSING, NUMBER, Grid, Mask
from clusterlab.tables.limits import MARGIN
from clusterlab.tables.model import Dialogue, Question

_CORNER = re.compile(r"(?i)names?|id|country|city|town|region|state|sample|student|item|year")
_SURVEY_KEY = '{"ImportId"'  # in the third row of a Qualtrics export
_UNIT = r"(?i)|[(\[].*[)\]]|[-=_:+ ]+|[kcmµ]?[mgls]|min|h|years?|units?|°[cf]?|[%$€£]|\w+/\w+"


def find_header(grid: Grid, dialogue: Dialogue) -> tuple[list[int], int]:
    """The rows of headings, if there are any, and the row at which the data starts."""
    first = _first_full_row(grid)
    rows = [] if dialogue.format_1 else _stacked_header(grid, first)
    likely: str | None = "yes"
    if not rows:
        row = _worded_header(grid, first, dialogue)
        if row is None:
            row, likely = first, _numbers_are_headings(grid, first)
        elif _are_years(grid, first) and grid.filled[row].sum() < grid.filled[first].sum():
            row = first  # the row above only names a group of columns
        rows = [row]
    question = Question(
        "header",
        f"Does {grid.describe(rows[-1:])} name the columns, or is it data?",
        {"yes": "Yes, it names the columns", "no": "No, it is data"},
    )
    if dialogue.decide(question, likely) == "no":
        return [], _start_without_header(grid, rows[-1])
    start = rows[-1] + 1
    while start < first and _are_units(grid, start):
        start += 1
    return rows, start


def _stacked_header(grid: Grid, first: int) -> list[int]:
    """Two or more rows that name the columns together, as "Rain" does over 2020 and 2021."""
    for lower in reversed(range(1, min(first + 2, MARGIN, len(grid) - 1))):
        if _are_stacked(grid, lower - 1, lower):
            top = lower - 1
            while top and _names_groups(grid, top - 1):
                top -= 1
            return list(range(top, lower + 1))
    return []


def _are_stacked(grid: Grid, upper: int, lower: int) -> bool:
    numeric = grid.numeric & (grid.filled[lower + 1 :].mean(axis=0) > 0.5)
    # A heading that is merged down over both rows leaves a gap in the lower one.
    merged_down = (
        grid.filled[upper] & ~grid.filled[lower] & (grid.filled[lower + 1 :].mean(axis=0) > 0.9)
    )
    under = grid.codes[lower, numeric & ~merged_down]
    if (
        len(under) < 2
        or not grid.filled[lower, numeric & ~merged_down].all()
        or _are_units(grid, lower)
    ):
        return False
    groups = _names_groups(grid, upper)
    repeating = groups and merged_down.any() and 2 * len(set(under)) <= len(under)
    if not (_could_name(grid, lower) or repeating) or not _could_name(grid, upper):
        return False
    reaches = grid.kinds[upper, -1] != ABSENT or grid.filled[upper].sum() > 2
    over = grid.filled[upper, numeric & ~merged_down].any()
    return groups or bool(merged_down.any() and reaches and over)


def _names_groups(grid: Grid, row: int) -> bool:
    """Whether the row has several labels, each merged or repeated over columns of numbers."""
    codes = grid.codes[row, grid.numeric & grid.filled[row]]
    places = np.flatnonzero(grid.filled[row, grid.numeric])
    starts = places[np.diff(codes, prepend=-1) != 0]
    spread = len(starts) > 1 and np.diff(starts).max() > 1
    return bool(spread and not grid.label(row).endswith(":") and _could_name(grid, row))


def _could_name(grid: Grid, row: int) -> bool:
    """Whether the row has no numbers, or only years where the rows of data have none."""
    values = grid.values(grid.codes[row : row + MARGIN, grid.is_number[row]])
    years = _is_year(values)
    return not values.size or bool(years[0].all() and 2 * years[1:].sum() < years[1:].size)


def _is_year(values: Floats) -> Mask:
    return np.asarray((values >= 1800) & (values <= 2100) & (values % 1 == 0))


def _first_full_row(grid: Grid) -> int:
    """The first row with numbers in most of the columns that usually have them."""
    counts = grid.is_number[:, grid.numeric].sum(axis=1)
    full = 2 * counts > np.median(counts[counts > 0])
    rows = np.flatnonzero(full)[:MARGIN].tolist()
    # Lines such as "Year:, 2020" above the headings only look like data.
    return int(next((row for row in rows if not grid.label(row).endswith(":")), rows[0]))


def _worded_header(grid: Grid, first: int, dialogue: Dialogue) -> int | None:
    """The row above the data whose words best cover the columns in use."""
    used = grid.filled[first:].mean(axis=0) > 0.5
    unused = ~grid.filled[first : first + MARGIN].any(axis=0)
    fit: dict[int, float] = {}
    for row in range(min(first, MARGIN)):
        filled, words = grid.filled[row], grid.is_text[row]
        title = filled.sum() == 1 and filled[0] and used.sum() > 1
        covers = 2 * filled[grid.numeric].sum() >= grid.numeric.sum() and words[grid.numeric].any()
        keys = dialogue.format_1 and grid.label(row).startswith(_SURVEY_KEY)
        if covers and not title and (keys or not (fit and _are_units(grid, row))):
            fit[row] = len(set(grid.codes[row, words & used])) - (filled & unused).sum() / 2
    best = [row for row in fit if fit[row] == max(fit.values())]
    if len(best) < 2:
        return best[0] if best else None
    options = {str(row): grid.describe([row]) for row in best}
    question = Question("header_row", "Which line names the columns?", options)
    return int(dialogue.decide(question, str(best[-1])))


def _are_units(grid: Grid, row: int) -> bool:
    """Whether the row is only units, a rule under the headings, or a survey program's keys."""
    words = grid.words(grid.codes[row])
    return bool((words.str.fullmatch(_UNIT) | words.str.startswith(_SURVEY_KEY)).all())


def _numbers_are_headings(grid: Grid, row: int) -> str | None:
    """Whether a row that is mostly numbers names the columns: yes, no, or None if unsure."""
    below = grid.take(slice(row + 1, None))
    if not len(below):
        return "no"
    labelled = not grid.is_number[row, 0] and grid.kinds[row, 0] != MISSING
    if _are_years(grid, row):
        return "yes" if labelled else None
    if (grid.is_text[row] & below.is_number.all(axis=0)).any():
        return "yes" if grid.is_text[row, 0] else None
    values = grid.values(grid.codes[row, grid.is_number[row]])
    counts = len(values) > 1 and values[0] in (0, 1) and (np.diff(values) == 1).all()
    blank_corner = not grid.filled[row, 0] and below.filled[:, 0].all()
    if _CORNER.fullmatch(grid.label(row)) or (counts and blank_corner):
        return "yes"
    # 0, 1, 2 over rows of fractions may be how a program numbers its columns.
    fractions = (below.values(below.codes[:MARGIN, grid.is_number[row]]) % 1 > 0).mean() > 0.8
    return None if counts and len(values) > 2 and fractions else "no"


def _are_years(grid: Grid, row: int) -> bool:
    """Whether the row's numbers are years in order, and those under them are not."""
    steps = np.diff(grid.values(grid.codes[row, grid.is_number[row]]))
    in_order = len(steps) > 0 and ((steps > 0).all() or (steps < 0).all())
    return bool(in_order and _could_name(grid, row))


def _start_without_header(grid: Grid, first: int) -> int:
    """Rows with missing cells may come before the first full one."""
    while first and np.isin(grid.kinds[first - 1, grid.numeric], (NUMBER, MISSING)).any():
        first -= 1
    return first
