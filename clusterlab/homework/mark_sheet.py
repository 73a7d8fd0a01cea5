"""A class's marks as a table, and its mistakes as counts."""

from collections import Counter
from datetime import UTC, datetime

import pandas as pd

from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exports.csv_files import table_csv
from clusterlab.exports.workbooks import workbook
from clusterlab.homework.class_marking import Marked
from clusterlab.homework.reviews import Reviews
from clusterlab.runs.mistakes import Mistake


def percent(total: int, possible: int) -> int:
    return int(100 * total / possible + 0.5)


def marks_csv(counting: list[Marked], missing: list[str], reviews: Reviews) -> bytes:
    return table_csv(pd.DataFrame(_rows(counting, missing, reviews)).convert_dtypes())


def marks_xlsx(counting: list[Marked], missing: list[str], reviews: Reviews) -> bytes:
    rows = _rows(counting, missing, reviews)
    return workbook("Marks", list(rows[0]), (row.values() for row in rows))


def commonest_mistakes(counting: list[Marked]) -> list[tuple[Mistake, int]]:
    """How many students made each. The slips that have no name come last."""
    counts = Counter(mistake for one in counting for mistake in one.mistakes)
    return sorted(
        counts.items(), key=lambda pair: (pair[0] is Mistake.OTHER, -pair[1], pair[0].name)
    )


def _rows(counting: list[Marked], missing: list[str], reviews: Reviews) -> list[dict[str, object]]:
    """Those who have not handed in keep a row, with no marks."""
    return [_row(one, reviews) for one in counting] + [{"Name": name} for name in missing]


def _row(one: Marked, reviews: Reviews) -> dict[str, object]:
    row: dict[str, object] = {"Name": one.work.name}
    # Two columns for each mark, because a spreadsheet would read 3/8 as a date.
    for key, mark in one.marks.items():
        row |= {exercise_title(key): mark, f"{exercise_title(key)}: out of": one.out_of[key]}
    total, possible = one.result(reviews)
    row |= {"Total": total, "Out of": possible, "Percent": percent(total, possible)}
    row["File"] = one.file
    row |= {f"{exercise_title(k)}: written": one.work.sheet(k).explanation for k in one.marks}
    changed = datetime.fromtimestamp(one.work.changed // 1000, UTC)
    row["Last changed (UTC)"] = f"{changed:%Y-%m-%d %H:%M}" if one.work.changed else ""
    for key in one.marks if reviews.answers else ():
        review, title = reviews.of(one.work, key), exercise_title(key)
        row[f"{title}: written, out of {reviews.out_of}"] = review.score
        row[f"{title}: comment"] = review.comment
    return row
