"""Results as files that are safe to open in a spreadsheet."""

from collections.abc import Mapping
from itertools import count

import numpy as np
import pandas as pd

from clustering.arrays import Floats, Ints
from clusterlab.dataset import Dataset
from clusterlab.exports.workbooks import workbook
from clusterlab.state.data_fields import number_text
from clusterlab.state.space import Space

# A spreadsheet runs a cell that starts with one of these. An apostrophe keeps it as text.
_FORMULA = r"^(?=\s*[=+\-@]|[\t\r])"
_SIGNED_NUMBER = r"[-+][\d.,% $€£]*(?:[eE][-+]?\d+)?"
_BARE_NUMBER = r"[-+−]?[\d.,][\d.,'’ \xa0]*(?:[eE][-+]?\d+)?"
_CODE = r"0\d+|\d{16,}"  # a spreadsheet's number would lose digits of these

Names = Mapping[int, str] | None  # what the student calls the clusters, by their numbers


def clusters_csv(data: Dataset, space: Space, labels: Ints, names: Names = None) -> bytes:
    """The whole table, as it was written. A row that was left out stays, with no cluster."""
    table = pd.DataFrame()
    for heading in _shown(data, space):
        cells = pd.Series(data.as_written(heading, range(len(data))), dtype="str")
        signed = cells.str.fullmatch(_SIGNED_NUMBER) & (heading in data.columns)
        table[heading] = cells.where(signed, _as_text(cells))
    for heading, values in _results(data, space, labels, names).items():
        table[heading] = _as_text(values) if values.dtype == "string" else values
    return _csv(table.set_axis(_as_text(pd.Series(table.columns)), axis="columns"))


def clusters_xlsx(data: Dataset, space: Space, labels: Ints, names: Names = None) -> bytes:
    results, headings = _results(data, space, labels, names), _shown(data, space)
    columns = [_typed(data, heading) for heading in headings]
    columns += [[None if pd.isna(n) else n for n in values.tolist()] for values in results.values()]
    return workbook("Clusters", [*headings, *results], zip(*columns, strict=True))


def _shown(data: Dataset, space: Space) -> list[str]:
    return [heading for heading in data.order if heading != space.withheld]


def _typed(data: Dataset, heading: str) -> list[str | float | None]:
    """Numbers stay numbers. Whatever says more than its number, such as 00123, stays text."""
    cells = pd.Series(data.as_written(heading, range(len(data))), dtype="str")
    typed = np.where(cells == "", np.array(None), cells.to_numpy(object))
    if heading in data.columns:
        values = data.values[:, data.columns.index(heading)]
        bare = cells.str.fullmatch(_BARE_NUMBER) & ~cells.str.fullmatch(_CODE)
        typed = np.where(bare.to_numpy() & ~np.isnan(values), values, typed)
    return list(typed)


def _results(data: Dataset, space: Space, labels: Ints, names: Names) -> dict[str, pd.Series]:
    """The columns that we add, under headings that the table does not use."""
    results = {"cluster": pd.Series(labels, dtype="Int64")}
    if names:
        results["cluster name"] = pd.Series(labels).map(names).astype("string")
    if len(space) < len(data):  # so the numbers on screen and in Z are not the rows' own
        results = {"point": pd.Series(np.arange(len(space)) + 1, dtype="Int64")} | results
    added = {}
    for heading, values in results.items():
        free = next(h for k in count() if (h := "new " * k + heading) not in data.order)
        added[free] = values.set_axis(space.rows).reindex(range(len(data)))
    return added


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
