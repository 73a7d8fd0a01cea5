"""Finding what is not data: totals and notes under the table, and repeated headings."""

import re

import numpy as np
import pandas as pd

from clusterlab.tables.grid import MISSING, Grid, Ints, Mask, count
from clusterlab.tables.limits import MARGIN
from clusterlab.tables.marks import Fate
from clusterlab.tables.model import Dialogue, Question

_TOTAL = r"(?:grand |sub-?)?totals?|totale|totaal|sum|summe|gesamt|insgesamt"
_SUMMARY = re.compile(
    rf"(?i)(?:{_TOTAL}|overall|average|avg|mean|median|mittelwert|moyenne|std\.? ?dev)"
    r"(?: ?[:(].*| (?:of|for|all) .*)?"
)
# Nothing is called so, whereas Total, further down, may be a firm.
_SURELY = r"(?i)sub-? ?total.*|grand total|class (?:average|mean|total)|points possible|out of"
_SURELY += r"|max(?:imum|\.)? (?:points|marks?|score)"
# One of these alone may be a name, as Max and SD are.
_STATISTIC = re.compile(
    r"(?i)(?:min|max)(?:imum|\.)?|highest|lowest|count|range|mode|variance|s\.?d\.?"
    r"|st\.? ?dev\S*|std|standard deviation"
)
_REMARK = re.compile(
    r"(?i)(?:data )?(?:sources?|notes?|quelle|fuente)\b|[*†©]|# |\(?\d+ rows?\b"
    r"|(?:copyright|generated|exported|downloaded|retrieved|(?:last )?updated)[ :]"
)


def is_remark(label: str) -> bool:
    return bool(_SUMMARY.fullmatch(label) or _REMARK.match(label))


def fates_below(header: Grid, body: Grid, dialogue: Dialogue) -> Ints:
    """What becomes of each row under the headings."""
    fates = np.full(len(body), Fate.DATA)
    for codes in header.codes[header.is_text.any(axis=1)]:
        fates[(body.codes == codes).all(axis=1)] = Fate.REPEAT
    places = np.flatnonzero(fates == Fate.DATA)
    body = body.take(places)
    # A stray number far from the table does not make its row data.
    counts = count(body.is_number)
    numeric = body.numeric & ((counts > 1) | (counts.max(initial=0) < 3) | dialogue.format_1)
    end = len(body)
    statistics = 0
    for row in range(len(body) - 1, max(0, len(body) - MARGIN - 1), -1):
        if not dialogue.format_1 and _is_statistic(body, row):
            statistics += 1
            end = row if statistics > 1 else end
        elif _is_footer(body, row, numeric, dialogue):
            end, statistics = row, 0
        else:
            break
    out = np.arange(len(body)) >= end
    if len(body) > 2 and not dialogue.format_1:
        labels = _labels(body)
        totals = labels.index[labels.str.fullmatch(f"(?i){_TOTAL}")]
        out[labels.index[labels.str.fullmatch(_SURELY)]] = True
        out[0] |= totals[totals < end].tolist() == [0]
    if out.any():
        question = Question(
            "footer",
            f"Is this data: {body.describe(np.flatnonzero(out))}?",
            {"drop": "No, leave it out", "keep": "Yes, keep it"},
        )
        if dialogue.decide(question, "drop") == "drop":
            fates[places[out]] = Fate.BELOW
    return fates


def _is_statistic(body: Grid, row: int) -> bool:
    """A Min that some row above is lower than, or a Max that one is higher than, is a person."""
    label = body.label(row)
    sign = {"min": 1, "max": -1}.get(label.lower())
    if sign is None:
        return bool(_STATISTIC.fullmatch(label))
    above = [
        other
        for other in range(max(row - MARGIN, 0), row)
        if not (is_remark(name := body.label(other)) or _STATISTIC.fullmatch(name))
    ]
    values = sign * body.values(body.codes[[*above, row]][:, body.is_number[row]])
    return not (values[:-1] < values[-1]).any()


def _labels(body: Grid) -> "pd.Series[str]":
    """The words in the first column, by their rows."""
    rows = np.flatnonzero(body.is_text[:, 0])
    return body.words(body.codes[rows, 0]).set_axis(rows)


def note_totals(body: Grid, dialogue: Dialogue) -> None:
    labels = _labels(body)
    if totals := labels.index[labels.str.fullmatch(f"(?i){_TOTAL}")].tolist():
        dialogue.notes.append(f"Kept as data, but may be a total: {body.describe(totals)}.")


def _is_footer(body: Grid, row: int, numeric: Mask, dialogue: Dialogue) -> bool:
    label = body.label(row)
    numbers = body.is_number[row, numeric].sum()
    if _SUMMARY.fullmatch(label) and body.is_text[row, body.filled[row].argmax()]:
        return bool((body.codes[:row] == body.codes[row, body.filled[row].argmax()]).sum() < 2)
    if re.fullmatch(_SURELY, label) and not dialogue.format_1:
        return True
    if _REMARK.match(label) and (":" in label or numbers < numeric.sum()):
        return True
    if numbers:
        return _is_unlabelled_total(body, row, dialogue)
    if (body.kinds[row, numeric] == MISSING).any():
        return False
    # A lone name is a row whose numbers are missing; a sentence or a line set apart is not.
    lone = body.filled[row].sum() == 1
    misplaced = numeric[body.filled[row].argmax()]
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


def _is_unlabelled_total(body: Grid, row: int, dialogue: Dialogue) -> bool:
    """Whether the row holds the sums of those above it, and alone has no name.

    The sums are not enough, since a far point may equal them by chance.
    """
    columns = body.is_number[row]
    unnamed = not body.is_text[row].any() and body.is_text[:row].any(axis=1).all()
    if row < 3 or not (unnamed or (dialogue.format_1 and columns.sum() > 1)):
        return False
    values = body.values(body.codes[: row + 1, columns])
    with np.errstate(all="ignore"):
        sums = np.nansum(values[:-1], axis=0)
        return bool(sums.all() and np.allclose(sums, values[-1], rtol=1e-9, atol=0))
