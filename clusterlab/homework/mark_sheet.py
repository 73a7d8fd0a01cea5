"""A class's marks as a table, and its mistakes as counts."""

from collections import Counter

import pandas as pd

from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exercises.mistakes import Mistake
from clusterlab.exports.csv_files import table_csv
from clusterlab.homework.pile import Marked


def percent(one: Marked) -> int:
    return int(100 * one.total / one.possible + 0.5)


def marks_csv(counting: list[Marked], missing: list[str]) -> bytes:
    """Those who have not handed in keep a row, with no marks."""
    rows = [*map(_row, counting), *({"Name": name} for name in missing)]
    return table_csv(pd.DataFrame(rows).convert_dtypes())


def commonest_mistakes(counting: list[Marked]) -> list[tuple[Mistake, int]]:
    """How many students made each. The slips that have no name come last."""
    counts = Counter(mistake for one in counting for mistake in one.mistakes)
    return sorted(
        counts.items(), key=lambda pair: (pair[0] is Mistake.OTHER, -pair[1], pair[0].name)
    )


def _row(one: Marked) -> dict[str, object]:
    row: dict[str, object] = {"Name": one.work.name}
    # Two columns for each mark, because a spreadsheet would read 3/8 as a date.
    for key, mark in one.marks.items():
        row |= {exercise_title(key): mark, f"{exercise_title(key)}: out of": one.out_of[key]}
    row |= {"Total": one.total, "Out of": one.possible, "Percent": percent(one), "File": one.file}
    return row | {f"{exercise_title(k)}: written": one.work.sheet(k).explanation for k in one.marks}
