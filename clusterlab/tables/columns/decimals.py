"""Telling a decimal mark from a thousands separator."""

import numpy as np

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.grid import EMPTY, Grid, Mask
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.wording import quote, some

_POINT, _COMMA, _EITHER = 1, 2, 3


def read_numbers(
    body: Grid, columns: dict[str, int], separator: str | None, dialogue: Dialogue
) -> dict[str, Floats]:
    """The values of the columns, each read with the mark that it, or else the file, shows."""
    point, comma = body.vocabulary.point, body.vocabulary.comma
    as_point, as_comma = ~np.isnan(point), ~np.isnan(comma)
    # For each word, the marks with which it can be read, and whether that makes a difference.
    signs = (_POINT * (as_point & ~as_comma) + _COMMA * (as_comma & ~as_point)).astype(np.int8)
    signs[as_point & as_comma & (point != comma)] = _EITHER
    by_mark = {"point": np.where(as_point, point, comma), "comma": np.where(as_comma, comma, point)}
    numeric = np.where(body.is_number, body.codes, EMPTY)
    found = {name: signs.take(numeric[:, column]) for name, column in columns.items()}
    proofs = {"point": _POINT, "comma": _COMMA}
    shown = {name: {m for m in proofs if (found[name] == proofs[m]).any()} for name in columns}
    numbers, with_comma = {}, []
    for name, column in columns.items():
        codes = numeric[:, column]
        doubtful = found[name] == _EITHER
        marks = shown[name] or set().union(*shown.values())
        if not doubtful.any():
            mark = "comma" if "comma" in shown[name] else "point"
        elif len(marks) == 1:
            (mark,) = marks
        else:
            mark = _ask(body, name, column, doubtful, separator, dialogue)
        numbers[name] = by_mark[mark].take(codes)
        example = codes[doubtful.argmax()]
        value = by_mark[mark][example]
        if doubtful.any() and not shown[name] and abs(value) >= 1000:
            cell = quote(body.vocabulary.words[example])
            dialogue.notes.append(f"{cell} under {quote(name)} was read as {value:g}.")
        elif mark == "comma":
            with_comma.append(quote(name))
    if with_comma:
        dialogue.notes.append(f"A comma is the decimal mark (1,5 is 1.5) in {some(with_comma)}.")
    return numbers


def _ask(
    body: Grid, name: str, column: int, doubtful: Mask, separator: str | None, dialogue: Dialogue
) -> str:
    """Settle a column with cells such as 1,234, which the rest of the file does not explain."""
    row = int(doubtful.argmax())
    code = body.codes[row, column]
    dots_only = not body.words(body.codes[doubtful, column]).str.contains(",").any()
    point, comma = body.vocabulary.point[code], body.vocabulary.comma[code]
    question = Question(
        "dot" if dots_only else "comma",
        f"Line {body.lines[row]} has {quote(body.vocabulary.words[code])} under {quote(name)}. "
        f"Is that {point:g} or {comma:g}? Choose, or save the file without thousands separators.",
        {"point": f"{point:g} (a decimal point)", "comma": f"{comma:g} (a decimal comma)"},
    )
    # Where decimal commas are usual, spreadsheets separate cells with semicolons or tabs.
    ordinary = dots_only and separator not in (";", "\t", None)
    return dialogue.decide(question, "point" if ordinary else None)
