"""A table of distances comes out square."""

import pytest

from clusterlab.tables import Ambiguous, read_table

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
    "Table 2\n  A B C D\nA 0\nB 1 0\nC 2 4 0\nD 3 5 6 0\nSource: atlas 2020",
    "  A B C\nB 1\nC 2 4\nD 3 5 6",
    ",B,C,D\nA,1,2,3\nB,,4,5\nC,,,6",
    ",A,B,C,D\nA,0,1,2,3\nB,0,0,4,5\nC,0,0,0,6\nD,0,0,0,0",
    ",A,B,C,D\nA,-\nB,1,-\nC,2,4,-\nD,3,5,6,-",
    ",A,B,C,D\nA,x,1,2,3\nB,1,x,4,5\nC,2,4,x,6\nD,3,5,6,x",
    ",A,B,C,D\nA,0,-,-,-\nB,1,0,-,-\nC,2,4,0,-\nD,3,5,6,0",
    ",A,B,C,D\nA,1e-8,1,2,3\nB,1,-2e-16,4,5\nC,2,4,0,6.0000000001\nD,3,5,6,0",
    ",A,B,C,D\nA,0,1,,3\nB,1,0,4,5\nC,2,4,0,6\nD,3,5,6,0",
    ";A;B;C;D\nA;0,0\nB;1,0;0,0\nC;2,0;4,0;0,0\nD;3,0;5,0;6,0;0,0",
    ",A,B,C,D\nA,0\nB,1 km,0\nC,2 km,4 km,0\nD,3 km,5 km,6 km,0",
    "| |A|B|C|D|\n|-|-|-|-|-|\n|A|0|1|2|3|\n|B|1|0|4|5|\n|C|2|4|0|6|\n|D|3|5|6|0|",
]
UNNAMED = [
    "0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5 6 0",
    "0\n1,0\n2,4,0\n3,5,6,0",
    "1 2 3\n4 5\n6",
    ",1,2,3,4\n1,0,1,2,3\n2,1,0,4,5\n3,2,4,0,6\n4,3,5,6,0",
    "1 2 3 4\n1 0 1 2 3\n2 1 0 4 5\n3 2 4 0 6\n4 3 5 6 0",
    "Item,1,2,3,4\n1,0,1,2,3\n2,,0,4,5\n3,,,0,6\n4,,,,0",
    ",0,1,2,3\n0,0,0,0,0\n1,1,0,0,0\n2,2,4,0,0\n3,3,5,6,0",
    "\t1\t2\t3\t4\n1\t-\n2\t1\t-\n3\t2\t4\t-\n4\t3\t5\t6\t-",
    ",1,2,3,4\n1. Ash,0\n2. Elm,1,0\n3. Oak,2,4,0\n4. Yew,3,5,6,0",
    "No,Town,1,2,3,4\n1,Ash,0,1,2,3\n2,Elm,1,0,4,5\n3,Oak,2,4,0,6\n4,Yew,3,5,6,0",
    "      1 2 3 4\n1 Ash 0\n2 Elm 1 0\n3 Oak 2 4 0\n4 Yew 3 5 6 0",
    "  NY LA RO SF\nNew York 0\nLos Angeles 1 0\nRome 2 4 0\nSan Francisco 3 5 6 0",
    "1 0\n2 1 0\n3 2 4 0\n4 3 5 6 0",
    "0 0 0 0\n1 0 0 0\n2 4 0 0\n3 5 6 0",
    "a,b,c,d\n0,1,2,3\n1,0,4,5\n2,4,0,6\n3,5,6,0",
    "D = [0 1 2 3; 1 0 4 5; 2 4 0 6; 3 5 6 0]",
]


@pytest.mark.parametrize("text", NAMED + UNNAMED)
def test_distances_come_out_square(text):
    table = read_table(text.encode())
    assert table.numbers.to_numpy().tolist() == SQUARE
    assert table.identifiers == []
    assert text in UNNAMED or list(table.numbers) == list("ABCD")


def test_missing_cells_that_happen_to_make_a_triangle_stay_missing():
    assert read_table(b"a,b,c\n1,2,3\n4,5,\n6,,").numbers.isna().sum().tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "cause", "answer", "first_row"),
    [
        (
            ",A,B,C\nA,0,2,4\nB,2,0,5\nC,4.1,5,0",
            "“A” to “C” is 4, but .* 4.1",
            "lower",
            [0, 2, 4.1],
        ),
        ("0 1 2 3\n1 0 4 5\n2 4 0 6\n8 5 6 0", "“item 1” to “item 4” is 3", "mean", [0, 1, 2, 5.5]),
        (",A,B,C\nA,0,2,4\nB,2,1,5\nC,4,5,0", "“B” to “B” is 1", "zero", [0, 2, 4]),
        (",A,B,C\nA,0\nB,2,1\nC,4,5,0", "“B” to “B” is 1", "zero", [0, 2, 4]),
        ("n,A,B,C\nA,1\nB,0.9,1\nC,0.2,0.3,1", "between 3 items", "subtract", [0, 0.1, 0.8]),
        ("1 .9 -.2\n.9 1 .3\n-.2 .3 1", "similarities", "subtract", [0, 0.1, 1.2]),
        (",1,2,3\n1,100,90,20\n2,90,100,30\n3,20,30,100", "has 100", "subtract", [0, 10, 80]),
        (",A,B,C\nA,0,2,4\nB,2,0,5\nC,9,5,0", "disagree", "coordinates", [0, 2, 4]),
    ],
)
def test_what_does_not_fit_a_table_of_distances_is_asked(text, cause, answer, first_row):
    with pytest.raises(Ambiguous, match=cause) as raised:
        read_table(text.encode())
    table = read_table(text.encode(), {raised.value.question.key: answer})
    assert table.numbers.iloc[0].tolist() == first_row
    assert table.marks.distances == (answer != "coordinates")


def test_an_item_that_is_left_out_takes_its_column_along():
    table = read_table(NAMED[2].encode(), {"row 3": "out"})
    assert table.numbers.to_dict("list") == {"A": [0, 2, 3], "C": [2, 0, 6], "D": [3, 6, 0]}


@pytest.mark.parametrize(
    "text",
    [
        "0,0,0\n5,0,0\n2,3,0",
        "x,y,z\n1,0,0\n0,1,0\n0,0,1",
        "geo\t2020\t2021\nAT\t10.1\t11.2 b\nBE\t:\t21.0 bp\nBG\t30.5 e\t31 p",
        "a,b,c\n1,0,4\n3,4,5\n5,NA,5\n0,5,3",
        "name,a,b,c\nAl,1,,\nBo,2,3,\nCy,4,5,6",
    ],
)
def test_a_few_points_are_not_taken_for_distances(text):
    assert not read_table(text.encode()).marks.distances
