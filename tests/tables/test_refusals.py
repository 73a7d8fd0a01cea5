"""What cannot be read is refused with its cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clusterlab.tables import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, read_table

CAUSES = {
    "empty": b" \n\n",
    "PDF": b"%PDF-1.7\n1 0 obj",
    "image": b"\x89PNG\r\n\x1a\n",
    "not a table": bytes(range(256)),
    "web page": b"<!DOCTYPE html><p>1,2</p>",
    "No column holds numbers": b"a,b\nc,d\n",
    "Line 2 opens a quotation": b'a,b\n"Al,1\nBo,2\nCy,3\n',
    "more cells on line 3": b"a,b\n1,2\n1,200,3\n4,5\n",
    "more cells on line 2": b"n,v\nAl,1,200\nBo,3,400\n",
    "different lengths": b"x = 1, 2, 3\ny = 4, 5",
    "ARFF": b"% It's \"iris\n@RELATION iris\n@ATTRIBUTE a REAL\n@DATA\n1,2\n",
    "SPSS": b"$FL2@(#) IBM SPSS",
    "Row 2 of the matrix": b"[1 2; 3; 4 5]",
    "mixes units": b"name,h\nAl,160 cm\nBo,1.7 m\nCy,150 cm",
    "between “A” and “C” is missing": b",A,B,C,D\nA,0,1,,3\nB,1,0,4,5\nC,,4,0,6\nD,3,5,6,0",
    "20 MB": bytes(MAX_BYTES + 1),
    "200,000 rows": b"1\n" * (MAX_ROWS + 1),
    "200 columns": b"7," * MAX_COLUMNS + b"7",
}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        read_table(CAUSES[cause])


def test_the_limits_themselves_are_allowed():
    assert len(read_table(b"a\n" + b"1\n" * MAX_ROWS).numbers) == MAX_ROWS
    assert len(read_table((b"7," * MAX_COLUMNS + b"\n") * 2).order) == MAX_COLUMNS


PIECES = [*',,;\t \n\n\n"().', "0", "1", "2.5", "2020", "a", "NA", "Total", "é"]


@settings(max_examples=50)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_sound_table_or_a_sentence(text):
    try:
        table = read_table(text.encode())
    except ValueError as error:
        refusal = str(error)
    else:
        assert sorted([*table.numbers, *table.text]) == sorted(set(table.order))
        assert len(table.numbers) == len(table.text) > 0
        return
    assert refusal[0].isupper()
    assert refusal.endswith((".", "?"))
