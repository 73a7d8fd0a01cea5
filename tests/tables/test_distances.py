"""A table of distances comes out square."""

import pytest

from clusterlab.tables import read_table

SQUARE = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]
NAMED = [
    ",A,B,C,D\nA,0,1,2,3\nB,1,0,4,5\nC,2,4,0,6\nD,3,5,6,0",
    ",A,B,C,D\nA,-,1,2,3\nB,1,-,4,5\nC,2,4,-,6\nD,3,5,6,-",
    "city,A,B,C,D\nA,0\nB,1,0\nC,2,4,0\nD,3,5,6,0",
    ",A,B,C,D\nA,,1,2,3\nB,,,4,5\nC,,,,6\nD,,,,",
    "city,A,B,C\nB,1\nC,2,4\nD,3,5,6",
    "A\nB 1\nC 2 4\nD 3 5 6",
    "A,B,C,D\n0,1,2,3\n,0,4,5\n,,0,6\n,,,0",
    "Distances in 2020\n,A,B,C,D\nA,0\nB,1,0\nC,2,4,0\nD,3,5,6,0",
]
UNNAMED = [
    "0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5 6 0",
    "0\n1,0\n2,4,0\n3,5,6,0",
    "1 2 3\n4 5\n6",
    ",1,2,3,4\n1,0,1,2,3\n2,1,0,4,5\n3,2,4,0,6\n4,3,5,6,0",
]


@pytest.mark.parametrize("text", NAMED + UNNAMED)
def test_distances_come_out_square(text):
    table = read_table(text.encode())
    assert table.numbers.to_numpy().tolist() == SQUARE
    assert table.identifiers == []
    assert text in UNNAMED or list(table.numbers) == list("ABCD")


def test_missing_cells_that_happen_to_make_a_triangle_stay_missing():
    assert read_table(b"a,b,c\n1,2,3\n4,5,\n6,,").numbers.isna().sum().tolist() == [0, 1, 2]
