"""Finding the row of headings, and what comes before the data."""

import re

import numpy as np

from clusterlab.tables.distances import is_distances
from clusterlab.tables.grid import MISSING, NUMBER, Grid
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS
from clusterlab.tables.model import Dialogue, Question

_CORNER = re.compile(r"(?i)names?|id|country|city|town|region|state|sample|student|item|year")
_UNIT = r"(?i)|[(\[].*[)\]]|[-=_:+ ]+|[kcmµ]?[mgls]|min|h|years?|units?|°[cf]?|[%$€£]|\w+/\w+"


def split_header(grid: Grid, dialogue: Dialogue) -> tuple[Grid, Grid]:
    """The row of headings, if there is one, and the rows under it."""
    first = _first_full_row(grid)
    row = _worded_header(grid, first, dialogue)
    if row is None:
        row, likely = first, _numbers_are_headings(grid, first)
    elif _are_years(grid, first) and grid.filled[row].sum() < grid.filled[first].sum():
        row, likely = first, "yes"  # the row above only names groups of columns
    else:
        likely = "yes"
    question = Question(
        "header",
        f"Does {grid.describe([row])} name the columns, or is it data?",
        {"yes": "Yes, it names the columns", "no": "No, it is data"},
    )
    if dialogue.decide(question, likely) == "no":
        start = _start_without_header(grid, row)
        _note_skipped(grid, list(range(start)), dialogue)
        dialogue.notes.append("The table has no headings, so its columns were given names.")
        return grid.take(slice(0)), grid.take(slice(start, None))
    if grid.is_number[row].any():
        dialogue.notes.append(f"The numbers on line {grid.lines[row]} were read as headings.")
    start = row + 1
    while start < first and _are_units(grid, start):
        start += 1
    _note_skipped(grid, [other for other in range(start) if other != row], dialogue)
    return grid.take(slice(row, row + 1)), grid.take(slice(start, None))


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
        if covers and not title and not (fit and _are_units(grid, row)):
            fit[row] = len(set(grid.codes[row, words & used])) - (filled & unused).sum() / 2
    best = [row for row in fit if fit[row] == max(fit.values())]
    if len(best) < 2:
        return best[0] if best else None
    options = {str(row): grid.describe([row]) for row in best}
    question = Question("header_row", "Which line names the columns?", options)
    return int(dialogue.decide(question, str(best[-1])))


def _are_units(grid: Grid, row: int) -> bool:
    """Whether the row is only units, or a rule drawn under the headings."""
    return bool(grid.words(grid.codes[row]).str.fullmatch(_UNIT).all())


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
    if is_distances(grid.values(grid.codes[row : row + MAX_COLUMNS + 1, grid.numeric])):
        return "no"
    if _tops_distances(below):
        return "yes"
    # 0, 1, 2 over rows of fractions may be how a program numbers its columns.
    fractions = (below.values(below.codes[:MARGIN, grid.is_number[row]]) % 1 > 0).mean() > 0.8
    return None if counts and len(values) > 2 and fractions else "no"


def _are_years(grid: Grid, row: int) -> bool:
    """Whether the row's numbers are years in order, and those under them are not."""
    values = grid.values(grid.codes[row : row + MARGIN, grid.is_number[row]])
    years = (values >= 1800) & (values <= 2100) & (values % 1 == 0)
    steps = np.diff(values[0])
    in_order = len(steps) > 0 and ((steps > 0).all() or (steps < 0).all())
    return bool(in_order and years[0].all() and 2 * years[1:].sum() < years[1:].size)


def _tops_distances(below: Grid) -> bool:
    """Whether the rows make a square of distances, so that the row above is not one of them."""
    size = len(below)
    fits = below.codes.shape[1] - size in (0, 1)
    return fits and is_distances(below.values(below.codes[:, -size:]))


def _start_without_header(grid: Grid, first: int) -> int:
    """Rows with missing cells may come before the first full one."""
    while first and np.isin(grid.kinds[first - 1, grid.numeric], (NUMBER, MISSING)).any():
        first -= 1
    return first


def _note_skipped(grid: Grid, rows: list[int], dialogue: Dialogue) -> None:
    if rows:
        dialogue.notes.append(f"Skipped above the data: {grid.describe(rows)}.")
