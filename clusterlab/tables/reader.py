"""From a file's bytes to a table."""

import io
from collections.abc import Mapping

import pandas as pd

from clusterlab.tables.model import Table


def read_table(content: bytes, answers: Mapping[str, str] | None = None) -> Table:
    """Read a table, or raise a `ValueError` that names the cause."""
    frame = pd.read_csv(io.BytesIO(content))
    numbers = frame.select_dtypes("number").astype(float)
    text = frame.drop(columns=numbers.columns).fillna("").astype(str)
    return Table(numbers, text, [], list(frame.columns), [], [])
