"""Surveys, points, code and distances as they are pasted, from the reader to the downloads."""

import csv
import io

import numpy as np
import openpyxl
import pytest

from clusterlab.exports.csv_files import clusters_csv, clusters_xlsx
from clusterlab.labs.data.own_table import read_dataset
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.tables import Ambiguous
from clusterlab.tables.marks import Fate
from tests import cases
from tests.tables.test_cases import clustered, read

PAIRS = "from,to,km\nA,B,5\nA,C,2\nB,C,3"


@pytest.mark.parametrize("case", cases.load("pastes")["cases"], ids=lambda case: case["case"])
def test_a_paste_is_clustered_as_meant_and_comes_back_as_written(case):
    data, excerpt = read_dataset("paste", case["text"].encode(), {})
    space = Space.of(Workspace(data, Settings()))
    assert space.raw.tolist() == case["numbers"]
    assert "names" not in case or list(space.names) == case["names"]
    if excerpt.distances:
        return
    results = data, space, np.ones(len(space), int)
    lines = list(csv.reader(io.StringIO(clusters_csv(*results).decode("utf-8-sig"))))
    sheet = list(openpyxl.load_workbook(io.BytesIO(clusters_xlsx(*results))).active.values)
    for row, index in excerpt.rows:
        for cell, column in zip(row.cells, excerpt.columns, strict=True):
            if index is not None and column.heading:
                place = data.order.index(column.heading)
                assert lines[index + 1][place] in (cell, f"'{cell}")
                typed = sheet[index + 1][place] or ""
                assert (
                    typed == cell
                    or (typed or 0) == data.values[index, data.columns.index(column.heading)]
                )


@pytest.mark.parametrize("slip", ["(8,1", "8,1)", "(8)", "(8.1)"])
def test_a_point_with_a_slip_is_named_and_spoils_no_other(slip):
    table = read(f"(1,2) (3,5) {slip} (9,2)")
    assert clustered(table) == [[1, 2], [3, 5], [-1, -1], [9, 2]]
    assert f"“{slip}”" in " ".join(table.notes)


def test_a_list_of_distances_names_the_pair_that_it_lacks():
    table = read(PAIRS + "\nA,D,7\nB,D,8")
    assert not table.marks.distances
    assert "“C” and “D”" in table.notes[0]


def test_similarities_of_pairs_are_not_taken_for_distances():
    assert not read(PAIRS.replace("km", "similarity")).marks.distances


def test_a_pair_with_two_distances_is_asked_about():
    with pytest.raises(Ambiguous, match="is 5, but “B” to “A” is 6"):
        read(PAIRS + "\nB,A,6")


@pytest.mark.parametrize(
    ("text", "answer", "numbers"),
    [
        (PAIRS, {"pairs": "no"}, [[5], [2], [3]]),
        (",A,B,C,D\nx,1,3,8,9\ny,2,5,1,2", {"points": "rows"}, [[1, 3, 8, 9], [2, 5, 1, 2]]),
        ("al = [1, 3, 8, 9]\nbo = [2, 5, 1, 2]", {"lists": "points"}, [[1, 3, 8, 9], [2, 5, 1, 2]]),
    ],
)
def test_a_layout_can_be_overruled(text, answer, numbers):
    assert clustered(read(text, **answer)) == numbers


def test_pupils_called_min_and_max_stay_in():
    assert clustered(read("name,x,y\nAl,1,9\nBo,3,2\nMin,5,4\nMax,8,6"))[2:] == [[5, 4], [8, 6]]


def test_statistics_under_a_mark_book_are_left_out():
    table = read("name,x\nAl,1\nBo,3\nMax,8\nAverage,4\nMin,1\nMax,8\nSD,2.9")
    assert table.marks.fates.tolist()[1:] == [Fate.DATA] * 3 + [Fate.BELOW] * 4
