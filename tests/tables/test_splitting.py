"""Lines are split into cells just as Python's own csv module splits them."""

import csv
import io
import random

import pytest

from clusterlab.tables import read_table
from clusterlab.tables.text.splitting import split_cells

CELLS = ["a", '"b, c"', ' "d;e"', '5"', '"x""y"', '"two\nlines"', "1.5", '""', " 3", "", "é", ' ""']


@pytest.mark.parametrize("mark", ",;\t")
def test_ragged_and_quoted_lines(mark):
    dice = random.Random(mark)
    text = "\n".join(mark.join(dice.choices(CELLS, k=dice.randint(0, 5))) for _ in range(300))
    reader = csv.reader(io.StringIO(text + "\nend"), delimiter=mark, skipinitialspace=True)
    rows = [(reader.line_num + 1, row or [""]) for row in reader]

    words, codes, lengths, lines = split_cells(text + "\nend", mark)
    assert [word.strip() for word in words[codes]] == [cell for _, row in rows for cell in row]
    assert lengths.tolist() == [len(row) for _, row in rows]
    assert lines.tolist() == [1, *(following for following, _ in rows[:-1])]


def test_runs_of_spaces_part_quoted_cells():
    table = read_table(b' "name"   "x"\n"New  York"  1 \n"Ely"   2')
    assert (table.text["name"].tolist(), table.numbers["x"].tolist()) == (
        ["New  York", "Ely"],
        [1, 2],
    )
