"""Known tables, written in many forms, come back whole, and no cell goes unaccounted for."""

import csv
import io
import random
from collections import Counter

import pytest

from clusterlab.labs.data.own_table import read_dataset
from clusterlab.tables import read_table
from tests.tables.test_workbooks import placed, xlsx

AGREE = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
# Each writes a number from 1 to 5, and says what the cell then means.
STYLES = [
    lambda k: (str(k), k),
    lambda k: (f"{k}.50", k + 0.5),
    lambda k: (f"-{k}", -k),
    lambda k: (f"{k}%", k),
    lambda k: (f"{k}0 cm", 10 * k),
    lambda k: (f"{k}1" + " b" * (k % 2), 10 * k + 1),
    lambda k: (AGREE[k - 1], k),
    lambda k: (["no", "yes"][k % 2], k % 2),
    lambda k: (["FALSE", "TRUE"][k % 2], k % 2),
]
EXTRAS = {
    "Name": lambda row: ["Anna", "Anna", "Li Na", "José", "O'Neil", "Bo", "Cy", "Di", "Ed"][row],
    "Student ID": lambda row: f"{37 * row + 5:05}",
    "Timestamp": lambda row: f"2026/09/01 9:0{row}:00",
}


def known_table(dice):
    """Its headings, its cells, and the numbers that should be clustered."""
    length, styles = dice.randint(6, 9), dice.choices(STYLES, k=dice.randint(2, 5))
    measured = [[style(dice.randint(1, 5)) for style in styles] for _ in range(length)]
    if dice.random() < 0.3:
        measured[dice.randrange(length)][1] = (dice.choice(["", "absent", "N/A"]), -99)
    extras = dice.sample(list(EXTRAS), dice.randint(0, 3))
    headings = extras + dice.sample(
        ["y", "Q2", "n", "Happy", "rain, mm", "I like art"], len(styles)
    )
    cells = [
        [EXTRAS[extra](k) for extra in extras] + [cell for cell, _ in row]
        for k, row in enumerate(measured)
    ]
    return headings, cells, [[value for _, value in row] for row in measured]


def saved(rows, dice):
    if dice.random() < 0.15:
        return xlsx(data=placed(rows))
    file = io.StringIO()
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(file, delimiter=dice.choice(",;\t|"), quoting=quoting).writerows(rows)
    return file.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


@pytest.mark.parametrize("seed", range(40))
def test_a_known_table_comes_back_and_every_cell_has_a_part(seed):
    dice = random.Random(seed)
    headings, cells, numbers = known_table(dice)
    above = dice.choice([[], [["Survey of 2026"]], [["Class 9"], []]])
    below = dice.choice([[], [[], ["Source: our class"]], [["Total", *["9"] * len(cells[0][1:])]]])
    rows = [*above, headings, *cells, *below]
    content = saved(rows, dice)

    table = read_table(content)
    marks = table.marks
    assert table.numbers[marks.headings("clustered")].fillna(-99).to_numpy().tolist() == numbers
    marked = [marks.row(place) for place in range(len(marks))]
    shown = Counter(cell for row in marked for cell in row.cells if cell)
    assert shown == Counter(cell for row in rows for cell in row if cell)
    assert all(row.why for row in marked if row.part == "out")
    assert all(column.why for column in marks.columns if column.part != "clustered")
    assert all(f"line {row.line} " in " ".join(table.notes) for row in marked if row.part == "out")

    data = read_dataset("", content, {})[0]
    assert list(data.order) == headings
    written = [data.as_written(heading, range(len(data))) for heading in headings]
    assert list(map(list, zip(*written, strict=True))) == cells
