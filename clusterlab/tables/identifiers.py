"""Spotting columns of numbers that name rows and measure nothing."""

import re

import numpy as np

from clusterlab.tables.numerals import Floats

_ID_HEADING = re.compile(
    r"(?i:(?:^|[\W_])(?:id|identifier|zip|zipcode|postcode|code|fips)$|^id[\W_])|[a-z]I[Dd]$"
    r"|(?i:^(?:customer|student|user|row)id$)"
)
_COUNTER_HEADING = re.compile(
    r"(?i)(?:^|[\W_])(?:#|no\.?|nr\.?|num|number|index|idx|rows?|rownames)$"
)
_AXES = ("x", "y", "z", "x1", "x2", "t")


def is_identifier(heading: str, values: Floats, position: int, other_columns: int) -> bool:
    """Judge a column by the file's heading ("" if none), its values and its place in the table.

    `other_columns` is how many numeric columns would be left to cluster.
    """
    known = values[~np.isnan(values)]
    if not other_columns or (known % 1).any() or heading.lower() in _AXES:
        return False
    if _ID_HEADING.search(heading):
        return True
    counts = len(known) > 2 and bool((np.diff(known) == 1).all())
    if _COUNTER_HEADING.search(heading):
        return counts or (position == 0 and len(np.unique(known)) == len(known))
    # With one other column, or few rows, 1, 2, 3 may well be a coordinate.
    return counts and position == 0 and known[0] in (0, 1) and other_columns > 1 and len(known) > 4
