"""What a class brings: surveys, typed lists, distance tables and spreadsheets, in many forms."""

import pytest

from clusterlab.tables import Ambiguous, read_table
from tests import cases

CASES = cases.load("tables")["cases"]
POINTS = [[1, 2], [3, 5], [8, 1], [9, 2]]


def read(text, **answers):
    return read_table(text.encode(), {key.replace("_", " "): part for key, part in answers.items()})


def clustered(table):
    return table.numbers[table.marks.headings("clustered")].fillna(-1).to_numpy().tolist()


def names(table):
    return [cell for heading in table.marks.headings("names") for cell in table.text[heading]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_the_fixed_cases(case):
    if "asks" in case:
        with pytest.raises(Ambiguous):
            read(case["text"])
        return
    table = read(case["text"])
    if "numbers" in case:
        assert table.numbers.to_numpy().tolist() == case["numbers"]
    assert names(table) == case.get("names", names(table))
    assert list(table.numbers) == case.get("headings", list(table.numbers))
    assert table.identifiers == case.get("identifiers", table.identifiers)


@pytest.mark.parametrize(
    "line",
    [
        "{k}) ({x}, {y})", "({k}) ({x}, {y})", "{k} ({x},{y})", "{k}.\t({x}; {y})",
        "#{k} [{x} {y}]", "{k}. {x}, {y}", "{k}) {x} {y}", "{k}: {x},{y}", "{k}.\t{x}\t{y}",
        "1. ({x}, {y})", "- ({x}, {y})", "• ({x}, {y}),", "* {x}, {y}", "- {x} {y}",
        "(x={x}, y={y})", "[{k}] ({x}, {y})", "{k}. x = {x}, y = {y}", "({x}, {y}).",
        '"({x}, {y})"',
    ],
)  # fmt: skip
@pytest.mark.parametrize("title", ["", "Exercise 3\n", "My points:\n\n"])
def test_listed_points(line, title):
    lines = (line.format(k=k, x=x, y=y) for k, (x, y) in enumerate(POINTS, 1))
    assert clustered(read(title + "\n".join(lines))) == POINTS


@pytest.mark.parametrize(
    "line",
    [
        "{n} ({x}, {y})", "{n}: ({x}, {y})", "{n} = ({x}, {y})", "{n} - ({x}, {y})",
        "{n}\t({x}, {y})", "{k}. {n} ({x}, {y})", "- {n}: ({x}, {y})", "{n}: {x}, {y}",
        "{k}) {n}, {x}, {y}", '{n},"({x}, {y})"', "{n} ({x}, {y}) red", "• {n}: {x} {y}",
        "{k}. {n}: ({x}, {y})",
    ],
)  # fmt: skip
def test_named_points(line):
    named = ["Elm Park", "St. Mary's", "Köln", "P4"]
    rows = enumerate(zip(named, POINTS, strict=True), 1)
    table = read("\n".join(line.format(k=k, n=n, x=x, y=y) for k, (n, (x, y)) in rows))
    assert (clustered(table), names(table)) == (POINTS, named)


@pytest.mark.parametrize(
    "text",
    [
        "X = [1 2; 3 5; 8 1; 9 2];", "[1,2;3,5;8,1;9,2]", ">> X = [1, 2\n3, 5\n8, 1\n9, 2]",
        "% points\nX = [\n 1 2; % first\n 3 5; ...\n 8 1;\n 9 2;\n];", "[1 3 8 9; 2 5 1 2]'",
        "1 2; 3 5; 8 1; 9 2", "np.array([[1, 2], [3, 5], [8, 1], [9, 2]])",
        "points = [\n (1, 2),\n (3, 5),\n (8, 1),\n (9, 2),\n]",
        "[[1. 2.]\n [3. 5.]\n [8. 1.]\n [9. 2.]]", "x <- c(1, 3, 8, 9)\ny <- c(2, 5, 1, 2)",
        "{(1,2), (3,5), (8,1), (9,2)}",
        "Cluster these 4 points: A1(1, 2), A2(3, 5), A3(8, 1) and A4(9, 2) into two groups.",
        "1. (1, 2) 2. (3, 5) 3. (8, 1) 4. (9, 2)", "1. 2.\n3. 5.\n8. 1.\n9. 2.",
        "No.\tx\ty\n1.\t1\t2\n2.\t3\t5\n3.\t8\t1\n4.\t9\t2",
        "Point (x, y)\nA (1,2)\nB (3,5)\nC (8,1)\nD (9,2)",
        "a) (1, 2)\nb) (3, 5)\nc) (8, 1)\nd) (9, 2)",
        "X =\n\n     1     2\n     3     5\n     8     1\n     9     2\n",
    ],
)  # fmt: skip
def test_points_from_programs_and_textbooks(text):
    assert clustered(read(text)) == POINTS


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("Yes|no|YES", [1, 0, 1]), ("Y|N|N", [1, 0, 0]), ("t|f|t", [1, 0, 1]),
        ("WAHR|FALSCH|", [1, 0, -1]), ("Yes|Maybe|No", [1, 0.5, 0]),
        ("yes|Don't know|no", [1, -1, 0]), ("1|no|yes", [1, 0, 1]),
        ("Strongly Agree|Neither agree nor disagree|disagree", [5, 3, 2]),
        ("Somewhat agree|Strongly disagree|Somewhat disagree", [4, 1, 2]),
        ("Somewhat agree|Agree|Strongly agree", [5, 6, 7]),
        ("Agree strongly|N/A|Neutral", [5, -1, 3]),
        ("1 - Strongly agree|2 - Agree|5 - Strongly disagree", [1, 2, 5]),
        ("Agree (4)|Neutral (3)|2", [4, 3, 2]), ("Very satisfied|Dissatisfied|Neutral", [5, 2, 3]),
        ("Never|Often|Always", [1, 4, 5]), ("Poor|Good|Excellent", [2, 4, 5]),
        ("160cm|172 cm|181 CM", [160, 172, 181]), ("1 year|2 years|3 years", [1, 2, 3]),
        ("20 °C|-3 °C|4.5°C", [20, -3, 4.5]), ("160|172 cm|181", [160, 172, 181]),
        ("5 km/h|6 km/h|7 km/h", [5, 6, 7]), ("5 s|6 s|7 s", [5, 6, 7]),
        ("3 pupils|4 pupils|9 pupils", [3, 4, 9]), ("12 m²|14 m²|9 m²", [12, 14, 9]),
        ("11 b|21|31 ep", [11, 21, 31]), ("11*|21[a]|31 (p)", [11, 21, 31]),
        ("11.5e|21|: c", [11.5, 21, -1]), ("11|21 s|31 e", [11, 21, 31]), ("M|F|F", None),
        ("F|F|F", None), ("160 cm|1.7 m|181 cm", None), ("1.7 m|1.8 m|165", None),
        ("5a|6b|5b", None), ("1st|2nd|3rd", None), ("1 May|2 May|3 May", None),
        ("9 am|10 am|11 am", None), ("NO|SE|DK", None), ("5 min|30 s|2 min", None),
        ("12 Main St|4 High St|9 Elm Rd", None),
    ],
)  # fmt: skip
@pytest.mark.parametrize("mark", ",;\t")
def test_numbers_in_words(cells, numbers, mark):
    rows = zip(["Al", "Bo", "Cy"], cells.split("|"), "739", strict=True)
    table = read("\n".join(map(mark.join, [("who", "Q1", "Q2"), *rows])))
    assert (table.numbers["Q1"].fillna(-1).tolist() if numbers else len(table.text["Q1"])) == (
        numbers or 3
    )
    assert names(table) == ["Al", "Bo", "Cy"]


def test_a_survey_of_words_alone_tells_its_scale():
    table = read(
        '"Timestamp","1. I like maths, mostly","2. Art?"\n'
        '"2026/09/01 9:00:00 AM GMT+1","Agree","Yes"\n"2026/09/01 9:01:00 AM GMT+1","Disagree","No"'
    )
    assert (clustered(table), names(table)) == ([[4, 1], [2, 0]], [])
    assert "disagree = 2, agree = 4" in table.notes[0]


def test_mixed_units_say_why_and_can_be_overruled():
    text = "name,height,mass,sex\na,160 cm,50,F\nb,1.7 m,61,M\nc,181 cm,80,F\n"
    assert "mixes units: “160 cm” and “1.7 m”" in read(text).notes[0]
    insisted = read(text, column_2="clustered", column_3="aside", column_4="clustered")
    assert clustered(insisted) == [[160, 0], [1.7, 1], [181, 0]]
    with pytest.raises(ValueError, match="“name” holds no numbers"):
        read(text, column_1="clustered")


@pytest.mark.parametrize(
    ("top", "headings"),
    [
        (",Rain,,Sun,\nTown,min,max,min,max", "Town|Rain min|Rain max|Sun min|Sun max"),
        (
            "Town,Rain,Rain,Sun,Sun\nTown,2020,2021,2020,2021",
            "Town|Rain 2020|Rain 2021|Sun 2020|Sun 2021",
        ),
        (
            "Weather\n\nTown,2020,,2021,\n,rain,sun,rain,sun",
            "Town|2020 rain|2020 sun|2021 rain|2021 sun",
        ),
        (
            ",2020,2020,2021,2021\nTown,rain,sun,rain,sun",
            "Town|2020 rain|2020 sun|2021 rain|2021 sun",
        ),
        ("Town,Test,,Quiz\n,1,2,1,2", "Town|Test 1|Test 2|Quiz 1|Quiz 2"),
        ("Town,Area,Rain,,\n,,2019,2020,2021", "Town|Area|Rain 2019|Rain 2020|Rain 2021"),
        ("Town,a,b,c,d\n,cm,cm,kg,kg", "Town|a|b|c|d"),
        ("Event,100m,200m,400 m,1500m", "Event|100m|200m|400 m|1500m"),
    ],
)
def test_rows_of_headings(top, headings):
    table = read(f"{top}\na,11,2,3,4\nb,15,6,7,5\nc,12,2,8,1\n")
    assert (table.order, len(table.numbers)) == (headings.split("|"), 3)


@pytest.mark.parametrize(
    ("heading", "part"),
    [
        ("What is your student number?", "aside"), ("Student ID (optional)", "aside"),
        ("ID #", "aside"), ("Postal code", "aside"), ("Phone", "aside"),
        ("respondent_id", "aside"), ("Roll No.", "aside"), ("class_type", "classes"),
        ("Species", "classes"), ("target", "classes"), ("Group:", "classes"),
        ("Number of pets", "clustered"), ("Pupils per class", "clustered"),
        ("class size", "clustered"), ("Hours on phone", "clustered"), ("acid", "clustered"),
    ],
)  # fmt: skip
def test_columns_that_measure_nothing(heading, part):
    table = read(f"a,b,{heading}\n1.5,2,7\n3,5,7\n8,1,3\n9,2,3\n")
    column = table.marks.columns[2]
    assert (column.part, bool(column.why)) == (part, part != "clustered")
    assert table.identifiers == [heading] * (part != "clustered")


def test_a_column_headed_name_gives_the_names_even_with_two_annas():
    table = read("Town,Name,x\nEly,Anna,1\nBath,Anna,2\nYork,Bo,3\nHull,Bo,4\n")
    assert names(table) == ["Anna", "Anna", "Bo", "Bo"]
    assert table.marks.headings("classes") == []


def test_any_row_can_be_given_another_part():
    text = "Towns\nname,x\na,1\nb,2\nkey,y\nc,3\nTotal,6\n"
    assert clustered(read(text, row_5="out", row_7="data")) == [[1], [2], [3], [6]]
    moved = read(text, row_5="headings")
    assert (moved.order, clustered(moved)) == (["key", "y"], [[3]])
    assert read(text, row_1="headings").order == ["Towns name", "Towns x"]


def test_windows_1252_is_owned_up_to():
    (note,) = read_table("town,x\nPlzeň,1\nBrno,2\n".encode("cp1250")).notes
    assert "Windows-1252" in note
    assert "“Plzeò”" in note
