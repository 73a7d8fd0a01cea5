"""Making a table of distances whole, and asking about whatever does not fit one."""

from dataclasses import replace

import numpy as np
import pandas as pd

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.cells.units import are_marks
from clusterlab.tables.columns.decimals import read_numbers
from clusterlab.tables.distances.squares import Square, find_squares, in_order
from clusterlab.tables.grid import EMPTY, Grid, Mask
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS, check_size
from clusterlab.tables.marks import ROW_PARTS, Fate, MarkedColumn, Marks, left_out_notes
from clusterlab.tables.model import Dialogue, Question, Table
from clusterlab.tables.rows.headings import complete
from clusterlab.tables.wording import quote

_ROUNDING = 1e-6  # of the largest distance
_COORDINATES = {"coordinates": "These are no distances: cluster the rows as they are"}
_TRIANGLE = Question(
    "triangle",
    "Is this one half of a table of distances?",
    {"yes": "Yes, fill in the other half", "no": "No, read the cells as they are"},
)


def read_distances(grid: Grid, separator: str | None, dialogue: Dialogue) -> Table | None:
    """The full square if the grid holds distances, however they were written down."""
    if len(grid) > MAX_COLUMNS + 2 * MARGIN:
        return None
    grid, unit = _with_unit(grid)
    written = grid.codes
    grid, beside = (grid, grid.codes[:, :0]) if dialogue.format_1 else in_order(grid)
    squares = (one for one in find_squares(grid) if _is_likely(grid.values(one.codes), one))
    if (square := next(squares, None)) is None or (dialogue.format_1 and square.side > 1):
        return None
    if not dialogue.format_1:
        square = replace(square, names=square.names or square.headings)
    check_size(len(square), len(square))
    told = len(dialogue.notes)
    cells = Grid(
        grid.vocabulary, square.codes.reshape(-1, 1), grid.lines[square.rows].repeat(len(square))
    )
    cells = replace(cells, counted=cells.codes != EMPTY)
    (values,) = read_numbers(cells, {"the distances": 0}, separator, dialogue).values()
    names = square.names or [f"item {k + 1}" for k in range(len(square))]
    mended = _mend(values.reshape(square.codes.shape), [quote(name) for name in names], dialogue)
    if mended is None:
        del dialogue.notes[told:]
        return None
    if unit:
        dialogue.notes.append(f"The unit {quote(unit)} was taken off the distances.")
    grid = replace(grid, codes=np.hstack([grid.codes, beside]), counted=None)
    if not np.array_equal(grid.codes, written):
        dialogue.notes.append("The columns were put in the order of the rows, after their names.")
    return _table(grid, square, mended, dialogue)


def _with_unit(grid: Grid) -> tuple[Grid, str]:
    """Cells such as 5 km count as numbers, if they all have the same unit, and so does .45**."""
    counted = grid.vocabulary.is_measure[grid.codes]
    counted[:1] = counted[:, :1] = False
    suffixes = pd.Series(grid.vocabulary.suffixes[grid.codes[counted]], dtype="str")
    units = set(suffixes[~are_marks(suffixes)])
    return (replace(grid, counted=counted), "".join(units)) if len(units) < 2 else (grid, "")


def _halves(values: Floats) -> tuple[Floats, Floats]:
    """The cells under the diagonal, and in the same order their mirror images."""
    below = np.tril_indices(len(values), -1)
    return values[below], values.T[below]


def _differ(one: Floats, other: Floats | float, values: Floats) -> Mask:
    return np.asarray(np.abs(one - other) > _ROUNDING * np.nanmax(np.abs(values)))


def _is_blank(half: Floats, other: Floats) -> bool:
    """Whether one half was left empty or filled with zeros, as the other was not."""
    return not np.nan_to_num(half).any() and 2 * (np.nan_to_num(other) != 0).sum() > len(other)


def _is_likely(values: Floats, square: Square) -> bool:
    lower, upper = _halves(values)
    if not np.nan_to_num([lower, upper]).any() or (np.isnan(lower) & np.isnan(upper)).mean() > 0.3:
        return False
    diagonal = values.diagonal()
    hollow = not _differ(diagonal, 0, values).any()
    positive = not (values < -_ROUNDING * np.nanmax(np.abs(values))).any()
    half = _is_blank(lower, upper) or _is_blank(upper, lower)
    both = ~np.isnan(lower + upper)
    agreeing = (both & ~_differ(lower, upper, values)).sum() / len(lower)
    similar = (diagonal == 1).all() and np.nanmax(np.abs(values)) == 1 and (values % 1 > 0).any()
    if square.labelled:
        return bool(hollow or agreeing > 0.6 or half)
    if similar:
        return half or agreeing == 1
    if not half:
        # Answers of 0 and 1 agree with their mirror images by chance.
        varied = len(set(lower)) > 2 and len(values) > 3
        return bool(hollow and positive and (agreeing == 1 or (agreeing > 0.6 and varied)))
    # With no names to go by, a half must show its zeros, or be too large to be chance.
    zeros = not np.isnan(diagonal).any() and not both.any()
    return (
        hollow
        and positive
        and (zeros or bool(square.side and square.names) or (len(values) > 3 and not square.headed))
    )


def _mend(values: Floats, names: list[str], dialogue: Dialogue) -> Floats | None:
    """None if the user says that these are no distances."""
    lower, upper = _halves(values)
    exact = np.isnan(lower).all() or np.isnan(upper).all() or (lower == upper).all()
    if dialogue.format_1 and (not exact or np.nan_to_num(values.diagonal()).any()):
        return None
    if _is_blank(lower, upper) or _is_blank(upper, lower):
        if dialogue.decide(_TRIANGLE, "yes") == "no":
            return None
        lower = upper = upper if _is_blank(lower, upper) else lower
        dialogue.notes.append("This is half of a table of distances; the other half was filled in.")
    i, j = np.tril_indices(len(values), -1)
    if len(gaps := np.flatnonzero(np.isnan(lower) != np.isnan(upper))):
        pair = f"{names[j[gaps[0]]]} to {names[i[gaps[0]]]}"
        dialogue.notes.append(f"Missing distances, such as {pair}, were taken from the other half.")
    lower, upper = np.where(np.isnan(lower), upper, lower), np.where(np.isnan(upper), lower, upper)
    if len(gaps := np.flatnonzero(np.isnan(lower))):
        raise ValueError(
            f"The distance between {names[j[gaps[0]]]} and {names[i[gaps[0]]]} is missing. "
            "Fill it in, or take one of the two out of the table."
        )
    half: Floats | None = lower
    if len(odd := np.flatnonzero(_differ(lower, upper, values))):
        one, other = names[j[odd[0]]], names[i[odd[0]]]
        there, back = upper[odd[0]], lower[odd[0]]
        cause = f"{one} to {other} is {there:.10g}, but {other} to {one} is {back:.10g}"
        half = _choose_half(lower, upper, cause, len(odd), dialogue)
    if half is None or (half := _as_distances(half, values, names, dialogue)) is None:
        return None
    square = np.zeros(values.shape)
    square[i, j] = square[j, i] = half
    return square


def _choose_half(
    lower: Floats, upper: Floats, cause: str, count: int, dialogue: Dialogue
) -> Floats | None:
    more = f" In all, {count} pairs disagree." if count > 1 else ""
    question = Question(
        "halves",
        f"This looks like a table of distances, but its halves disagree: {cause}.{more} "
        "Which is right?",
        {"upper": "The half above the diagonal", "lower": "The half below it"}
        | {"mean": "The mean of the two"}
        | _COORDINATES,
    )
    answer = dialogue.decide(question)
    if answer != "coordinates":
        dialogue.notes.append(f"{cause}. {question.options[answer]} was used.")
    return {"upper": upper, "lower": lower, "mean": (lower + upper) / 2}.get(answer)


def _as_distances(
    half: Floats, values: Floats, names: list[str], dialogue: Dialogue
) -> Floats | None:
    """Settle a diagonal that is not 0: these are similarities, or there is a slip."""
    diagonal = np.nan_to_num(values.diagonal())
    off = _differ(diagonal, 0, values)
    top = diagonal[0]
    if off.all() and not _differ(diagonal, top, values).any() and half.max() <= top:
        question = Question(
            "similarity",
            f"These look like similarities between {len(names)} items, since each has {top:g} "
            "with itself. Clustering needs distances. Which should be used?",
            {"subtract": f"{top:g} minus the similarity, as the distance"} | _COORDINATES,
        )
        if dialogue.decide(question) == "coordinates":
            return None
        dialogue.notes.append(f"Each distance is {top:g} minus the similarity.")
        return np.round(float(top) - half, 14)  # so that 1 − 0.9 is 0.1, as it is by hand
    if half.min() < 0 and _differ(half, 0, values)[half < 0].any():
        return None
    if off.any():
        name = names[off.argmax()]
        question = Question(
            "diagonal",
            f"This looks like a table of distances, but {name} to {name} is "
            f"{diagonal[off.argmax()]:g}, where it should be 0. What is meant?",
            {"zero": "Distances, with 0 on the diagonal"} | _COORDINATES,
        )
        if dialogue.decide(question) == "coordinates":
            return None
    if diagonal.any():
        dialogue.notes.append("The diagonal was set to 0.")
    return np.maximum(half, 0)


def _table(grid: Grid, square: Square, values: Floats, dialogue: Dialogue) -> Table:
    fates = np.where(np.arange(len(grid)) < square.rows[0], Fate.ABOVE, Fate.BELOW)
    fates[square.rows] = Fate.DATA
    if square.top is not None:
        fates[square.top] = Fate.HEADINGS
    # An item that the user leaves out takes its column with it.
    parts = dialogue.parts("row", len(grid), ROW_PARTS)
    out = [row for row in square.items if parts.get(row) == "out"]
    fates[out] = Fate.CHOSEN
    kept = np.flatnonzero(~np.isin(square.items, out))
    if len(kept) < 3:
        raise ValueError("A table of distances needs at least three items.")
    dialogue.notes += left_out_notes(grid, fates)

    names = [square.names[k] for k in kept] if square.names else []
    tops = square.headings or [""] * len(square)
    order = complete(
        [square.corner] * bool(names) + tops, [False] * bool(names) + [True] * len(tops)
    )
    headings = order[bool(names) :]
    columns = [MarkedColumn("", "aside", "The items' numbers")] * (square.side - 1)
    columns += [MarkedColumn(order[0], "names", "The items' names")] * bool(square.side)
    columns += [
        MarkedColumn(heading, "clustered")
        if k in kept
        else MarkedColumn("", "aside", "Left out with its row")
        for k, heading in enumerate(headings)
    ][square.first_column :]
    shown = grid if square.top is None else grid.shifted(square.top, square.shift)
    shown = shown.widened(len(columns))
    width = shown.codes.shape[1]
    columns = (columns + [MarkedColumn("", "aside", "Beside the distances")] * width)[:width]
    numbers = pd.DataFrame(values[np.ix_(kept, kept)], columns=[headings[k] for k in kept])
    text = pd.DataFrame({order[0]: names} if names else {}, index=numbers.index, dtype="str")
    marks = Marks(shown, fates, tuple(columns), distances=True)
    order = [*text.columns, *numbers.columns]
    return Table(numbers, text, dialogue.notes, order, [], dialogue.choices, marks, pd.DataFrame())
