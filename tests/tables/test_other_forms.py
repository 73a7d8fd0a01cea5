"""Less usual ways of writing points, answers, headings and distances."""

import pytest

from clusterlab.tables import Ambiguous, read_table
from tests.tables.test_cases import POINTS, clustered, names, read
from tests.tables.test_distances import SQUARE


@pytest.mark.parametrize(
    "line",
    [
        "<{x}, {y}>", "P({x}|{y})", "x={x}, y={y}", "P: x = {x} y = {y}", "P={x},{y}",
        '"({x}","{y})"', '"P({x}"," {y})"', "({x}, {y}),{y}", "({x}, {y}),70,a", "({x}/1, {y})",
    ],
)  # fmt: skip
def test_typed_and_mangled_points(line):
    assert clustered(read("\n".join(line.format(x=x, y=y) for x, y in POINTS))) == POINTS


@pytest.mark.parametrize(
    "text",
    [
        '"(1","2) (3","5) (8","1) (9","2)"',
        "(1, 2),\n(3, 5),check\n(8, 1),\n(9, 2),",
        "(1, 2)\n(3, 5\n(8, 1)\n(9, 2)",
        "1,2; 3,5; 8,1; 9,2",
        "sep=,\n(1, 2)\n(3, 5)\n(8, 1)\n(9, 2)",
        "x\t1\t3\t8\t9\ny\t2\t5\t1\t2",
        'name,point\nA,"(1, 2)"\nB,"(3, 5)"\nC,"(8, 1)"\nD,"(9, 2)"',
        "name,x,y,group\nA,(1,2),red\nB,(3,5),red\nC,(8,1),blue\nD,(9,2),blue",
        "name,x,y\nTotal,21,10\nA,1,2\nB,3,5\nC,8,1\nD,9,2",
        "name,x,y\nPoints Possible,10,10\nA,1,2\nB,3,5\nSubtotal,4,7\nC,8,1\nD,9,2\nClass mean,5,2",
    ],
)
def test_the_same_four_points(text):
    table = read(text)
    assert (clustered(table), list(table.numbers)) == (POINTS, ["x", "y"])


@pytest.mark.parametrize(
    ("text", "named"),
    [("(1,2) (3,5) (8,1) (9", "“(9”"), ("[1 2; 3 5; 8 1] % my data", "“% my data”")],
)
def test_what_is_no_point_is_named(text, named):
    table = read(text)
    assert clustered(table) == POINTS[:3]
    assert named in " ".join(table.notes)


def test_intervals_before_numbers_are_no_points():
    assert clustered(read('"(0, 5]",30,4\n"(5, 9]",10,2')) == [[30, 4], [10, 2]]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("Extremely important|Somewhat not important|Neutral", [5, 2, 3]),
        ("Extremely important|Very important|Slightly important", [5, 4, 2]),
        ("Low|High|Medium", [1, 3, 2]),
        ("7 / 12|9 / 12|12 / 12", [7, 9, 12]),
        ("8 hours|6 hrs|1 hour", [8, 6, 1]),
        ("12[note 2]|30 ± 2|4[3][4]", [12, 30, 4]),
    ],
)
def test_a_column_of_answers(cells, numbers):
    text = "q,z\n" + "\n".join(f"{cell},0" for cell in cells.split("|"))
    assert read(text).numbers["q"].tolist() == numbers


@pytest.mark.parametrize(
    "heading",
    ["Favourite number", "Lines of code", "I enjoy this class", "Body mass index", "Sales target"],
)
def test_a_measure_that_sounds_like_an_id_is_clustered(heading):
    assert clustered(read(f"{heading},y\n1,2\n3,5\n8,1\n9,2")) == POINTS


def test_anonymous_answers_have_no_names():
    assert names(read("Name,x\nanonymous,1\nanonymous,4\nanonymous,2")) == []
    assert names(read("Name,x\nAnna,1\nAnna,4")) == ["Anna", "Anna"]


@pytest.mark.parametrize(
    "text",
    [
        ",C,A,D,B\nA,2,0,3,1\nB,4,1,5,0\nC,0,2,6,4\nD,6,3,0,5",
        ",A,B,C,D,Total\nA,0,1,2,3,6\nB,1,0,4,5,10\nC,2,4,0,6,12\nD,3,5,6,0,14\nTotal,6,10,12,14,42",
        "town,people,A,B,C,D\nA,70,0\nB,50,1,0\nC,90,2,4,0\nD,20,3,5,6,0",
        "D,C,B,A,\n3,2,1,0,A\n5,4,0,1,B\n6,0,4,2,C\n0,6,5,3,D",
        ",d.A,d.B,d.C,d.D,n\nA,0,1,2,3,9\nB,1,0,4,5,9\nC,2,4,0,6,9\nD,3,5,6,0,9",
        "From or to A B C D\nA 0\nB 1 0\nC 2 4 0\nD 3 5 6 0",
        "A\n1,B\n2,4,C\n3,5,6,D",
        "A,B,C,D\n0,1,2,3\n1,0,4,5\n2,4,0,6\n3,5,6,0",
    ],
)
def test_distances_go_by_their_names(text):
    table = read(text)
    assert table.numbers.to_numpy().tolist() == SQUARE
    assert table.text.iloc[:, 0].tolist() == list("ABCD")
    shown = [cell for row in range(len(table.marks)) for cell in table.marks.row(row).cells if cell]
    assert sorted(shown) == sorted(text.replace(",", " ").split())


def test_correlations_with_stars_are_similarities():
    with pytest.raises(Ambiguous, match="similarities"):
        read("Variable,1,2,3\n1. Age,1,,\n2. Pay,.45**,1,\n3. Joy,-.12,.30*,1")


@pytest.mark.parametrize(
    "text", ["n,a,b,c\nAl,0,1,2\nBo,1,0,0\nCy,3,0,0", "0,1,1\n0,0,1\n0,0,1\n1,1,0"]
)
def test_a_tiny_table_is_no_table_of_distances(text):
    assert not read(text).marks.distances


@pytest.mark.parametrize("mark", ";|")
def test_a_table_may_begin_with_a_column_of_places(mark):
    text = "place;rain;sun\n(51, 2);0.5;21\n(52, 3);3.5;4\n(50, 1);1.5;9".replace(";", mark)
    assert clustered(read(text)) == [[0.5, 21], [3.5, 4], [1.5, 9]]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("1,2; 3,5; 8,1; 9,2", ["x"]),
        ("place;a;b\n(0, 2);0.5;21\n(1, 2);3.5;4", ["place", "a", "b"]),
        ("No,Town,A,B,C\n1,A,0,1,2\n2,B,1,0,4\n3,C,2,4,0", ["No", "Town", "A", "B", "C"]),
        (",C,A,B\nA,2,0,1\nB,4,1,0\nC,0,2,4", ["column 1", "C", "A", "B"]),
    ],
)
def test_format_1_reads_as_it_did(text, order):
    assert read_table(text.encode(), {"format": "1"}).order == order
