"""Text files as people save them give the same table as a clean one."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from clusterlab.tables import read_table

NAN = np.nan
CLEAN = "town,people,rate\nKöln,1200,2.5\nSan José,35000,10\nBath,800,-0.25\n"
HEADER, ROWS = CLEAN.split("\n", 1)
SAME_TABLE = {
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "spaces": CLEAN.replace(",", "  "),
    "quoted spaces": CLEAN.replace(",", " ").replace("San José", '"San José"'),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank rows": "\n,,\n" + CLEAN.replace("\n", "\n\n"),
    "blank columns": "".join(f",{row.replace(',', ',,')},\n" for row in CLEAN.splitlines()),
    "thousands": CLEAN.replace("1200", '"1,200"').replace("35000", '"$35,000"'),
    "title": "Towns, by size\n\n" + CLEAN,
    "title with a year": "Towns in 2020\nYear:,2020\n" + CLEAN,
    "units": f"{HEADER}\n,(count),(%)\n{ROWS}",
    "total": CLEAN + "Total,37000,12.25\n",
    "unlabelled total": CLEAN + ",37000,12.25\n",
    "source": CLEAN + "\nSource: census, 2020\nMade for class\n",
    "repeated headings": CLEAN.replace("Bath", f"{HEADER}\nBath"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", SAME_TABLE)
def test_the_same_table_in_every_form(form, encoding):
    table = read_table(SAME_TABLE[form].encode(encoding))
    assert table.numbers.to_dict("list") == {"people": [1200, 35000, 800], "rate": [2.5, 10, -0.25]}
    assert table.text.to_dict("list") == {"town": ["Köln", "San José", "Bath"]}
    assert table.order == ["town", "people", "rate"]


def test_a_clean_table_needs_no_notes():
    assert read_table(CLEAN.encode()).notes == []


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("45%", 45), ("+4,5 %", 4.5), ("−3", -3), ("1.234,5 €", 1234.5), ("-$1,234.50", -1234.5),
        ("$1,234", 1234), ("(12.5)", -12.5), ("1\u202f234", 1234), ("1'234.5", 1234.5),
        ("12,34,567", 1234567), ("1,5E+03", 1500), (".5", 0.5), ("5.", 5), ("0,125", 0.125),
        ("N/A", NAN), ("-", NAN), ("#DIV/0!", NAN), ("inf", NAN), ("1e999", NAN), ("<5", NAN),
        ("01.02.2020", NAN), ("1,2,3", NAN), ("\uff12\uff0e\uff15", 2.5), ("10²", NAN),
        ("\uff17", 7), ("\u0667", NAN),
    ],
)  # fmt: skip
def test_ways_to_write_a_number(cell, value):
    table = read_table(f"a;b\n1;2\n3;{cell}\n5;6\n".encode())
    assert_array_equal(table.numbers["b"], [2, value, 6])


@pytest.mark.parametrize(
    "text",
    [
        "1,2\n3,4\n5,6", "1, 2\n3, 4\n5, 6", " 1  2\n 3  4\n 5  6", "(1, 2)\n(3, 4)\n(5, 6)",
        "(1,2), (3,4) and (5,6)", "[[1, 2],\n [3, 4],\n [5, 6]]", "A(1; 2) B(3; 4)\nC = (5; 6)",
        "My points\n(1, 2) (3, 4)\n(5, 6)", "(x, y)\n(1, 2)\n(3, 4)\n(5, 6)",
        "x,y\n(1,2)\n(3,4)\n(5,6)",
        "1,0 2,0\n3,0 4,0\n5,0 6,0", "# x y\n1 2\n3 4\n5 6", "My points\n1;2\n3;4\n5;6",
        "x = 1, 3, 5\ny = 2, 4, 6", "x = [1 3 5];\ny = [2 4 6];", "A 1,1,2\nA 2,3,4\nA 3,5,6",
    ],
)  # fmt: skip
def test_pasted_points(text):
    table = read_table(text.encode())
    assert table.numbers.to_dict("list") == {"x": [1, 3, 5], "y": [2, 4, 6]}
    assert table.identifiers == []


def test_rows_with_missing_cells_stay():
    table = read_table(b"name,a,b\nAl,,\nBo,1,2\nCy,3\nDi,oops,5\nEd,6,7\nFay,NA,NA\nGus,,\n")
    assert_array_equal(table.numbers["a"], [NAN, 1, 3, NAN, 6, NAN, NAN])
    assert any("“oops” on line 5" in note for note in table.notes)


def test_a_word_in_the_first_row_does_not_make_it_the_header():
    table = read_table(b"x,y\nmaybe 1,2\n3,4\n5,6\n")
    assert_array_equal(table.numbers[["x", "y"]], [[NAN, 2], [3, 4], [5, 6]])


def test_dates_are_text_and_empty_columns_go():
    table = read_table(b"day;gone;n\n01/02/2012;;3\n2012-02-02;;4\n")
    assert (list(table.text), list(table.numbers)) == (["day"], ["n"])


def test_text_is_only_trimmed():
    table = read_table(b'name,n\n =A1 ,1\n"two\nlines",2\nNone,3\n007,4\n,5\n')
    assert table.text["name"].tolist() == ["=A1", "two\nlines", "None", "007", ""]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("a,a,,a (2)\n1,2,3,4", ["a", "a (3)", "column 3", "a (2)"]),
        ("5,2,3,4\n5,6,7,8", ["column 1", "column 2", "column 3", "column 4"]),
        ("a b\nr1 1 2\nr2 3 4", ["column 1", "a", "b"]),
        ("Land,2019,2020\nPeru,1,2\nChad,3,4", ["Land", "2019", "2020"]),
        (",Shares,\nteam,a,b\nX,1%,2%\nY,3%,4%", ["team", "a", "b"]),
    ],
)
def test_headings(text, order):
    assert read_table(text.encode()).order == order


@pytest.mark.parametrize(
    ("heading", "flagged"),
    [("id", 1), ("CustomerID", 1), ("Zip", 1), ("", 1), ("No.", 1), ("x", 0), ("grid", 0)],
)
def test_identifiers(heading, flagged):
    table = read_table(f"{heading},y\n1,5\n2,3\n3,8\n4,1\n5,2\n".encode())
    assert table.identifiers == table.order[:flagged]
