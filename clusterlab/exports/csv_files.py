"""Results as CSV files that are safe to open in a spreadsheet."""

from itertools import count

import numpy as np
import pandas as pd

from clustering.arrays import Floats, Ints
from clusterlab.codec.data_fields import number_text
from clusterlab.dataset import Dataset
from clusterlab.space import Space

# A spreadsheet runs a cell that starts with one of these. An apostrophe keeps it as text.
_FORMULA = r"^(?=\s*[=+\-@]|[\t\r])"


def clusters_csv(data: Dataset, space: Space, labels: Ints) -> bytes:
    """The whole table. A row that was left out keeps its place, with no cluster."""
    table = data.frame()
    for heading in data.text:
        table[heading] = _as_text(table[heading])
    results = {"cluster": labels}
    if len(space) < len(data):  # so the numbers on screen and in Z are not the rows' own
        results = {"point": np.arange(len(space)) + 1} | results
    for heading, values in results.items():
        free = next(h for k in count() if (h := "new " * k + heading) not in table)
        table[free] = pd.Series(values, index=space.rows, dtype="Int64")
    return _csv(table.set_axis(_as_text(pd.Series(table.columns)), axis="columns"))


def linkage_csv(Z: Floats) -> bytes:
    return _csv(pd.DataFrame(Z, columns=["node_1", "node_2", "height"]))


def points_csv(space: Space) -> bytes:
    """Only the numbers that were clustered, before any standardizing, for the scripts to read."""
    return "".join(",".join(map(number_text, row)) + "\n" for row in space.raw.tolist()).encode()


def table_csv(table: pd.DataFrame) -> bytes:
    """A table under headings of our own, whose text may be anybody's."""
    texts = {h: _as_text(table[h]) for h in table.columns if table[h].dtype == "string"}
    return _csv(table.assign(**texts))


def _as_text(cells: pd.Series) -> pd.Series:
    return cells.astype(object).str.replace(_FORMULA, "'", regex=True)


def _csv(table: pd.DataFrame) -> bytes:
    # Excel reads UTF-8 only after a byte-order mark.
    text = table.to_csv(index=False, float_format=number_text, lineterminator="\r\n")
    return text.encode("utf-8-sig")
