"""The reader asks when a file has two readings, and lets the user overrule what it assumes."""

import pytest

from clusterlab.tables import Ambiguous, read_table


def values(text, **answers):
    return read_table(text.encode(), answers).numbers.to_numpy().tolist()


@pytest.mark.parametrize(
    ("text", "key", "readings"),
    [
        ("a;b\n1,234;5", "comma", {"point": [[1234, 5]], "comma": [[1.234, 5]]}),
        ("a\tb\n1.234\t5", "dot", {"point": [[1.234, 5]], "comma": [[1234, 5]]}),
        ("size\n1,5\n2,5", "separator", {"number": [[1.5], [2.5]], "columns": [[1, 5], [2, 5]]}),
        ("2019,2020\n1.5,2", "header", {"yes": [[1.5, 2]], "no": [[2019, 2020], [1.5, 2]]}),
    ],
)
def test_a_true_ambiguity_is_asked(text, key, readings):
    with pytest.raises(Ambiguous, match=r"[Ll]ine \d") as raised:
        values(text, **{key: "no such answer"})
    assert raised.value.question.key == key
    assert {a: values(text, **{key: a}) for a in raised.value.question.options} == readings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a,b\n3.333,1", [[3.333, 1]]),
        ("a;b\n28,801;1\n34,02;2", [[28.801, 1], [34.02, 2]]),
        ("a;b\n1.200;2,5", [[1200, 2.5]]),
        ('a,b\n"2,192,098","983,727"', [[2192098, 983727]]),
        ("1,5", [[1, 5]]),
        ("size\n1.5\n2", [[1.5], [2]]),
    ],
)
def test_an_ordinary_file_is_not_asked_about(text, expected):
    assert values(text) == expected


def test_a_row_left_out_is_named_and_can_be_kept():
    text = "firm,sales\nShell,3\nTotal,2\n"
    table = read_table(text.encode())
    assert "line 3" in table.notes[0]
    assert {q.key: q.chosen for q in table.choices} == {"header": "yes", "footer": "drop"}
    assert values(text, footer="keep") == [[3], [2]]


def test_either_of_two_worded_rows_can_be_the_header():
    content = b"name,score\nBo,sick\nAl,1\nCy,2\n"
    question = read_table(content).choices[0]
    orders = [read_table(content, {question.key: answer}).order for answer in question.options]
    assert orders == [["name", "score"], ["Bo", "sick"]]
