"""Leaving out what is not data: totals and notes under the table, and repeated headings."""

import re

import numpy as np

from clusterlab.tables.grid import MISSING, Grid
from clusterlab.tables.limits import MARGIN
from clusterlab.tables.model import Dialogue, Question

_TOTAL = r"(?:grand |sub-?)?totals?|totale|totaal|sum|summe|gesamt|insgesamt"
_SUMMARY = re.compile(
    rf"(?i)(?:{_TOTAL}|overall|average|avg|mean|median|mittelwert|moyenne|std\.? ?dev)"
    r"(?: ?[:(].*| (?:of|for|all) .*)?"
)
_REMARK = re.compile(
    r"(?i)(?:data )?(?:sources?|notes?|quelle|fuente)\b|[*†©]|# |\(?\d+ rows?\b"
    r"|(?:copyright|generated|exported|downloaded|retrieved|(?:last )?updated)[ :]"
)


def drop_footer(header: Grid, body: Grid, dialogue: Dialogue) -> Grid:
    """The data rows alone. Every row left out is named in a note."""
    body = _drop_repeats(header, body, dialogue)
    end = len(body)
    while end > max(1, len(body) - MARGIN) and _is_footer(body, end - 1):
        end -= 1
    if end < len(body):
        rows = body.describe(range(end, len(body)))
        question = Question(
            "footer",
            f"Is the end of the table data: {rows}?",
            {"drop": "No, leave it out", "keep": "Yes, keep it"},
        )
        if dialogue.decide(question, "drop") == "drop":
            dialogue.notes.append(f"Left out as totals or notes under the data: {rows}.")
            body = body.take(slice(end))
    totals = np.flatnonzero(body.words(body.codes[:, 0]).str.fullmatch(f"(?i){_TOTAL}"))
    if len(totals):
        dialogue.notes.append(f"Kept as data, but may be a total: {body.describe(totals)}.")
    return body


def _drop_repeats(header: Grid, body: Grid, dialogue: Dialogue) -> Grid:
    if not header.is_text.any():
        return body
    repeats = (body.codes == header.codes).all(axis=1)
    if not repeats.any():
        return body
    rows = body.describe(np.flatnonzero(repeats))
    dialogue.notes.append(f"Left out because the headings are repeated: {rows}.")
    return body.take(~repeats)


def _is_footer(body: Grid, row: int) -> bool:
    label = body.label(row)
    numbers = body.is_number[row, body.numeric].sum()
    if _SUMMARY.fullmatch(label):
        return bool((body.codes[:row] == body.codes[row, body.filled[row].argmax()]).sum() < 2)
    if _REMARK.match(label) and (":" in label or numbers < body.numeric.sum()):
        return True
    if numbers:
        return _is_unlabelled_total(body, row)
    if (body.kinds[row, body.numeric] == MISSING).any():
        return False
    # A lone name is a row whose numbers are missing; a sentence or a line set apart is not.
    lone = body.filled[row].sum() == 1
    misplaced = body.numeric[body.filled[row].argmax()]
    return bool(
        _set_apart(body, row) or misplaced or (lone and (":" in label or len(label.split()) > 4))
    )


def _set_apart(body: Grid, row: int) -> bool:
    """Whether a blank line lies between this row and the last one that is full of numbers."""
    start = max(0, row - MARGIN)
    counts = body.is_number[start:row].sum(axis=1)
    last_data = np.flatnonzero(counts == counts.max())[-1]
    steps = np.diff(body.lines[start : row + 1])
    return bool(steps[last_data:].max() > steps.min())


def _is_unlabelled_total(body: Grid, row: int) -> bool:
    """Whether the row has no name and holds the sums of the rows above it."""
    columns = body.is_number[row]
    unnamed = not body.is_text[row].any() and body.is_text[row - 1].any()
    if row < 3 or not (unnamed or (columns.sum() > 1 and row > 4)):
        return False
    values = body.values(body.codes[: row + 1, columns])
    with np.errstate(all="ignore"):
        sums = np.nansum(values[:-1], axis=0)
        return bool(sums.all() and np.allclose(sums, values[-1], rtol=1e-9, atol=0))
