"""Spotting columns of numbers that name rows and measure nothing."""

import re

import numpy as np
import pandas as pd

from clusterlab.tables.cells.numerals import Floats

_ID_HEADING = re.compile(
    r"(?i:(?:^|[\W_])(?:id|identifier|zip|zipcode|postcode|code|fips)$|^id[\W_])|[a-z]I[Dd]$"
    r"|(?i:^(?:customer|student|user|row)id$)"
)
_COUNTER_HEADING = re.compile(
    r"(?i)(?:^|[\W_])(?:#|no\.?|nr\.?|num|number|index|idx|rows?|rownames)$"
)
_HOLDER = (
    "student|pupil|candidate|roll|matriculation|registration|participant|respondent|response"
    "|subject|patient|customer|employee|account|case|sample|record|serial|order|ticket|seat|room"
    "|card|member|passenger|item|product"
)
# Looked for among a heading's words, so that "What is your student number?" is found.
_ID_WORDS = re.compile(
    r"\b(?:id|i d|identifier|zip|zipcode|postcode|postal code|plz|isbn|ssn|uid|uuid|timestamp)\b"
    rf"|\b(?:{_HOLDER}) ?(?:id|no|nr|num|number|#)(?! of)(?: |$)|\bcode$|^(?:s|sl|sr) no?$"
    r"|(?:^|your |tele)phone$|\b(?:phone|mobile) (?:no|number)\b|matrikel|^unnamed 0$"
    r"|^(?:(?:start |end |birth )?date|date of birth|dob)$"  # as in 20260105, or a sheet's 46027
)
_PERSON = re.compile(r"student|participant|respondent|subject|patient|case|obs|observation|point|i")
_YEAR = re.compile(r"year|jahr|année|año")
# As in "Lines of code", "Favourite number" and "Body mass index".
_MEASURE = re.compile(r"\b(?:of|per) code$|^(?:favou?rite|lucky) |(?<!row) index$")
_AXES = ("x", "y", "z", "x1", "x2", "t")


def heading_words(heading: str) -> str:
    """In small letters, without punctuation or a remark in brackets."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\s*[(\[].*[)\]]\W*$", "", heading))
    return " ".join(re.findall(r"[^\W_]+|#", parted.lower()))


def is_whole(values: Floats) -> bool:
    return not (np.floor(values) < values).any()


def is_headed_as_measure(heading: str, values: Floats) -> bool:
    """Whether a heading that ends like an ID's is about an amount after all."""
    return bool(_MEASURE.search(heading_words(heading)) and (np.diff(values) != 1).any())


def is_identifier(heading: str, values: Floats, position: int, other_columns: int) -> bool:
    """Judge a column by the file's heading ("" if none), its values and its place in the table.

    `other_columns` is how many numeric columns would be left to cluster. Links of format 1 rely
    on this rule, so new signs belong in `is_written_as_identifier`.
    """
    if not other_columns or not is_whole(values) or heading.lower() in _AXES:
        return False
    if _ID_HEADING.search(heading):
        return True
    known = values[~np.isnan(values)]
    counts = len(known) > 2 and bool((np.diff(known) == 1).all())
    if _COUNTER_HEADING.search(heading):
        return counts or (position == 0 and len(np.unique(known)) == len(known))
    # With one other column, or few rows, 1, 2, 3 may well be a coordinate.
    return counts and position == 0 and known[0] in (0, 1) and other_columns > 1 and len(known) > 4


def is_written_as_identifier(heading: str, values: Floats, cells: "pd.Series[str]") -> bool:
    """Judge a column by the words of its heading, and by zeros in front, as in 00123."""
    words = heading_words(heading)
    if not is_whole(values) or words in _AXES:
        return False
    if _YEAR.fullmatch(words):  # One row for each year, as opposed to the year a car was made.
        steps = np.unique(np.diff(values))
        return bool(len(values) > 2 and len(steps) == 1 and steps[0] and values.min() > 1000)
    if _PERSON.fullmatch(words):
        return pd.Series(values).dropna().is_unique
    return bool(_ID_WORDS.search(words) or cells.str.fullmatch(r"0\d{2,}").any())
