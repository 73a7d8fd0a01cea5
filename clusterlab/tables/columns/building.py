"""Sorting the data's columns into numbers and text."""

from collections import defaultdict

import numpy as np
import pandas as pd

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.columns import worded
from clusterlab.tables.columns.decimals import read_numbers
from clusterlab.tables.columns.parts import SPARSE, Column, give_parts
from clusterlab.tables.grid import EMPTY, MISSING, Grid, Ints, count
from clusterlab.tables.limits import check_size
from clusterlab.tables.marks import COLUMN_PARTS, Fate, MarkedColumn, Marks, left_out_notes
from clusterlab.tables.model import Dialogue, Table
from clusterlab.tables.rows.footer import note_totals
from clusterlab.tables.rows.headings import complete, join_headings, line_up
from clusterlab.tables.wording import quote, some

NO_NUMBERS = (
    "No column holds numbers, or answers such as yes and no, so there is nothing to cluster."
)
# Only these are missing from a text column: None or NA may be someone's name.
_NO_TEXT = ["N/A", "n/a", "#N/A", "NaN", "NULL"]


def build_table(grid: Grid, fates: Ints, separator: str | None, dialogue: Dialogue) -> Table:
    """The table that the rows of data make under their headings."""
    if not (fates == Fate.DATA).any():
        raise ValueError("The table has headings but no rows under them.")
    _note_rows(grid, fates, dialogue)
    grid = line_up(grid, fates, separator, dialogue)
    headings = join_headings(grid.take(fates == Fate.HEADINGS))
    body = grid.take(fates == Fate.DATA)
    kept = np.flatnonzero((body.kinds > MISSING).any(axis=0)).tolist()
    check_size(len(body), len(kept))
    if empty := [quote(name) for i, name in enumerate(headings) if name and i not in kept]:
        dialogue.notes.append(f"Left out because the column is empty: {some(empty)}.")

    chosen = dialogue.parts("column", len(headings), COLUMN_PARTS)
    body, words, is_numeric = _read_words(body, kept, chosen, dialogue)
    order = complete([headings[column] for column in kept], [is_numeric[i] for i in kept])
    places = dict(zip(order, kept, strict=True))
    numeric = {name: i for name, i in places.items() if is_numeric[i]}
    _note_words(body, places, numeric, words, chosen, dialogue)
    values = read_numbers(body, numeric, separator, dialogue)
    values = {name: worded.scored(values[name], body, i, words[i]) for name, i in numeric.items()}
    spelled = {name: _spelled(body, i, values.get(name)) for name, i in places.items()}
    text = {
        name: body.words(np.where(spelled[name] == EMPTY, body.codes[:, i], EMPTY))
        for name, i in places.items()
        if name not in numeric
    }
    # A blank among real headings is how pandas and R mark their row numbers.
    unnamed = "index" if any(headings) else ""
    columns = {
        i: Column(
            name,
            headings[i] or unnamed,
            text[name] if name in text else body.words(spelled[name][spelled[name] != EMPTY]),
            values.get(name),
            words[i].mixed,
        )
        for name, i in places.items()
    }
    marked, identifiers = give_parts(columns, chosen, dialogue.format_1)
    if sparse := [quote(one.heading) for one in marked.values() if one.why == SPARSE]:
        dialogue.notes.append(
            f"Not clustered, because most of its cells are empty: {some(sparse)}."
        )
    nothing = MarkedColumn("", "aside", "Empty in the rows of data")
    marks = Marks(grid, fates, tuple(marked.get(i, nothing) for i in range(len(headings))))
    numbers = pd.DataFrame(values, copy=False)
    frame = pd.DataFrame(text, index=numbers.index)
    unusual = pd.DataFrame({n: body.words(c) for n, c in spelled.items() if (c != EMPTY).any()})
    return Table(
        numbers, frame, dialogue.notes, order, identifiers, dialogue.choices, marks, unusual
    )


def _read_words(
    body: Grid, kept: list[int], chosen: dict[int, str], dialogue: Dialogue
) -> tuple[Grid, dict[int, worded.Worded], list[bool]]:
    """The rows with their worded numbers counted, and which columns are then numeric."""
    answers = worded.answers_in(body)
    plain = worded.Worded(np.zeros(len(body), bool))
    words = {
        i: plain if dialogue.format_1 or i < body.labels else worded.read_words(body, i, answers)
        for i in kept
    }
    counted = worded.with_counted(body, words)
    is_numeric = (count(counted.is_number) > count(counted.is_text)).tolist()
    for i in kept:
        if words[i].scores:
            is_numeric[i] = True
        elif chosen.get(i) == "clustered" and not is_numeric[i]:
            words[i] = worded.insist(body, i)
            is_numeric[i] = bool((words[i].counted | body.is_number[:, i]).any())
    return worded.with_counted(body, words), words, is_numeric


def _spelled(body: Grid, column: int, values: Floats | None) -> Ints:
    """The codes of the cells that the table does not give as they were written, or EMPTY."""
    codes, vocabulary = body.codes[:, column], body.vocabulary
    if values is None:
        return np.where(body.words(codes).isin(_NO_TEXT), codes, EMPTY)
    # 1.234 is not plain where it means a thousand and more.
    plain = vocabulary.is_plain.take(codes) & (vocabulary.point.take(codes) == values)
    return np.where(plain | ~body.filled[:, column], EMPTY, codes)


def _note_rows(grid: Grid, fates: Ints, dialogue: Dialogue) -> None:
    header = grid.take(fates == Fate.HEADINGS)
    dialogue.notes += left_out_notes(grid, fates)
    if not len(header):
        dialogue.notes.append("The table has no headings, so its columns were given names.")
    elif len(header) > 1:
        dialogue.notes.append(f"The headings were put together from {len(header)} rows.")
    elif header.is_number.any():
        dialogue.notes.append(f"The numbers on line {header.lines[0]} were read as headings.")
    note_totals(grid.take(fates == Fate.DATA), dialogue)


def _note_words(
    body: Grid,
    places: dict[str, int],
    numeric: dict[str, int],
    words: dict[int, worded.Worded],
    chosen: dict[int, str],
    dialogue: Dialogue,
) -> None:
    """Say what became of the words among numbers. Refuses a table that has only words."""
    percent = body.vocabulary.words.str.endswith("%").to_numpy()
    shared: dict[str, list[str]] = defaultdict(list)
    causes = []
    for name, column in places.items():
        rows = np.flatnonzero(body.is_text[:, column])
        strays = body.words(body.codes[rows[:3], column])
        cells = [f"{quote(w)} on line {body.lines[r]}" for w, r in zip(strays, rows, strict=False)]
        if name in numeric:
            shared[words[column].note].append(quote(name))
            if percent.any() and percent[body.codes[:, column]].any():
                shared["Percent signs were taken off (45% is 45) in"].append(quote(name))
            if cells:
                listed = some(cells, len(rows))
                dialogue.notes.append(f"Not a number, so missing from {quote(name)}: {listed}.")
        elif chosen.get(column) == "clustered":
            raise ValueError(f"{quote(name)} holds no numbers, so it cannot be clustered.")
        elif mixed := words[column].mixed:
            causes.append(f"{quote(name)} is not clustered, because it mixes units: {mixed}.")
        elif cells and 4 * body.is_number[:, column].sum() >= len(rows):
            causes.append(f"{quote(name)} was read as text, because of {cells[0]}.")
    if not numeric:
        raise ValueError(" ".join([NO_NUMBERS, *causes[:1]]))
    dialogue.notes += causes + [f"{note} {some(names)}." for note, names in shared.items() if note]
