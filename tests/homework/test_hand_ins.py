import csv
import io
import re
import zipfile
from email.message import EmailMessage
from html import escape, unescape
from itertools import permutations

import pytest
from openpyxl import load_workbook

from clusterlab.exercises import actions as desk
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work
from clusterlab.homework import printing, uploads
from clusterlab.homework.class_list import ClassList
from clusterlab.homework.class_marking import Pile
from clusterlab.homework.draft import Draft, board_of
from clusterlab.homework.mark_sheet import commonest_mistakes, marks_csv, marks_xlsx
from clusterlab.homework.reviews import Reviews
from clusterlab.runs.mistakes import Mistake
from tests.exercises.boards import EIGHT
from tests.homework.class_work import HOMEWORK, solved, without_halving
from tests.samples import HOSTILE
from tests.visiting import opened


def file(work, name=None):
    return name or hand_in.file_name(work), hand_in.write(work).encode()


def zipped(*files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inner in files:
            archive.writestr(name, inner)
    return content.getvalue()


def marked(*files):
    (pile := Pile()).add(files)
    counting, others = pile.sort(next(iter(pile.assignments()), None))
    return counting, {one.file: one.reason for one in others}


def words(page):
    return unescape(re.sub(r"<[^>]*>", " ", page.partition("<body>")[2]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_in_reads_back_after_an_editor_saved_it(encoding):
    work = solved("Zoë 李").with_sheet("1", explanation='one\n"two" <style> &amp;')
    page = hand_in.write(work).replace("\n", "\r\n")
    assert hand_in.read(page.encode(encoding, errors="replace")) == work


@pytest.mark.parametrize("text", [*HOSTILE, "../../a/b"])
def test_a_students_words_stay_plain_text(text):
    work = solved(text).with_sheet("1", explanation=text)
    page = hand_in.write(work)
    assert words(page).count(text) >= 2
    assert not re.search(r"<(img|script|link|a)\b", page)
    assert re.fullmatch(r"\w[\w-]*\.html", hand_in.file_name(work))
    sheet = marks_csv(marked(file(work))[0], [text], Reviews()).decode("utf-8-sig")
    row, absent = csv.DictReader(io.StringIO(sheet))
    guarded = "'" * (text[0] in "=@") + text
    assert row["Name"] == absent["Name"] == row["1. Hubs by hand: written"] == guarded
    assert (row["Total"], absent["Total"]) == (row["Out of"], "")


def test_a_hand_in_draws_nothing_past_a_gap():
    whole = solved("A", Assignment(exercises=("1",), homework=True, code="a"))
    replies = {key: reply for key, reply in whole.sheet("1").replies.items() if key != "hub 2"}
    assert ">hub 2<" in hand_in.write(whole)
    assert ">hub 2<" not in hand_in.write(whole.with_sheet("1", replies=replies))
    assert "hub 3" not in hand_in.write(whole.with_sheet("1", replies={}))


def test_a_hand_in_does_not_tell_right_from_wrong():
    right = solved("A")
    pages = (words(hand_in.write(work)) for work in (right, without_halving(right)))
    assert len({re.sub(r"R = [\d.]+", "", page) for page in pages}) == 1


def test_marks_come_from_the_answers_and_mistakes_count_students():
    name, content = file(without_halving(solved("B")))
    claim = escape('{"marks":99,').encode()
    counting, _ = marked(file(solved("A")), (name, content.replace(b"{", claim, 1)))
    assert [one.possible - one.total for one in counting] == [0, 2]
    assert commonest_mistakes(counting) == [(Mistake.NOT_HALVED, 1)]


def test_bad_files_are_named_and_the_rest_count():
    good = file(solved("A"))
    counting, reasons = marked(
        good,
        file(solved("B")),
        ("damaged", good[1][:400]),
        ("PDF", b"%PDF-1.7"),
        ("not a Cluster Lab", b"\x00\xff"),
        ("newer", good[1].replace(b"version&#34;:1", b"version&#34;:2")),
        file(solved("C", Assignment(code="a")), "practice"),
        file(solved("D", Assignment(homework=True, code="a")), "another assignment"),
        file(Work(link=HOMEWORK.query), "no name"),
    )
    assert [one.work.name for one in counting] == ["A", "B"]
    assert len(reasons) == 7
    assert all(name in reason for name, reason in reasons.items())


def test_the_latest_work_counts_whatever_its_name_its_place_and_its_marks():
    older = desk.explain(solved("A b"), "1", "First thoughts")
    later = desk.enter(older.but(name="a  B"), "7", "coefficient", [""])
    for files in permutations([file(older, "work (1).html"), file(later, "work.html")]):
        (kept,), reasons = marked(("class.zip", zipped(*files)))
        assert kept.file == "class.zip/work.html"
        assert reasons["class.zip/work (1).html"].endswith(
            "holds the later work. This one would get 34 of 34, not 33. It answers 1 more step."
        )


def test_other_answers_for_the_same_mark_are_not_called_another_mark():
    older = solved("A")
    later = desk.explain(older, "1", "Second thoughts")
    _, reasons = marked(file(older, "old.html"), file(later, "new.html"))
    assert reasons["old.html"].endswith("This one has other answers, for the same mark.")


@pytest.mark.parametrize("name", ["hand-in (1).html", "hand-in(2).html", "hand-in-2.html"])
def test_of_files_that_hold_no_time_the_later_download_counts(name):
    work = solved("A")
    for files in permutations([file(work, "hand-in.html"), file(without_halving(work), name)]):
        (kept,), reasons = marked(("class.zip", zipped(*files)))
        assert kept.file == f"class.zip/{name}"
        assert "later download" in reasons["class.zip/hand-in.html"]


def test_the_zips_dates_decide_next_and_the_teacher_can_overrule_them():
    content = file(solved("A"))[1]
    dated = [(zipfile.ZipInfo(f"{day}.html", (2027, 1, day, 0, 0, 0)), content) for day in (9, 8)]
    (pile := Pile()).add([("a.zip", zipped(*dated))])
    (kept,), (other,) = pile.sort(HOMEWORK)
    assert kept.file == "a.zip/9.html"
    pile.choose(other.place)
    assert pile.sort(HOMEWORK)[0][0].file == "a.zip/8.html"


@pytest.mark.parametrize(
    "spellings",
    [
        ["O'Brien", "O’Brien", "o\u02bcbrien", "O\u00b4Brien", "O`Brien", "OBrien"],
        ["José Núñez-Ruiz", "Jose Nunez Ruiz", "JOSE\u0301 NUÑEZ–RUIZ"],
        ["Søren Łukasz Y\u0131ld\u0131z Jr.", "Soren Lukasz YİLDİZ Jr"],
    ],
)
def test_accents_and_punctuation_matter_only_in_a_link_of_format_1(spellings):
    new, old = (Assignment.read(f"set=1&as=homework&code=a&x={x}") for x in (2, 1))
    assert Draft(code="a").assignment() == new
    assert (new.query[-3:], old.query[-3:]) == ("x=2", "x=1")
    assert len(set(map(new.seed, spellings))) == 1 < len(set(map(old.seed, spellings)))
    assert all(not ClassList.read(spellings[0]).missing_from([name]) for name in spellings)


def test_different_names_stay_different():
    names = ["1.12", "11.2", "112", "राम", "रीमा", "カ", "ガ", "?", "!"]
    assert len(set(map(HOMEWORK.identity, names))) == len(names)


def test_the_workbook_keeps_text_as_text_and_marks_as_numbers():
    names = ["007", "=1+2", "http://example.org", "{=A1}"]
    counting, _ = marked(*(file(solved(name)) for name in names))
    sheet = load_workbook(io.BytesIO(marks_xlsx(counting, ["Absent"], Reviews()))).active
    assert {(cell.value, cell.data_type) for cell in sheet["A"][1:]} == {
        (name, "s") for name in [*names, "Absent"]
    }
    assert [cell.value for cell in sheet["B"]] == ["1. Hubs by hand", 8, 8, 8, 8, None]


def test_a_key_follows_each_choice_in_a_tie():
    assignment = Assignment(exercises=("hubs",), code="a", board=EIGHT, start=7)
    key = " ".join(words(printing.answer_keys(assignment, ["A", "B"])).split())
    assert key.count("See “Ties in Hubs on our points, from point 7”") == 2
    assert key.count("Hub 2: Point 8. Moving: None. R = 2.83. Go on.") == 1
    assert "R = 3.77" in key


def test_a_platforms_zip_is_opened_within_bounds():
    archive = zipped(
        file(solved("A"), "A_1/work.html"),
        ("B_2/work.zip", zipped(file(solved("B")))),
        ("__MACOSX/._work.html", b"x"),
        ("huge.html", bytes(uploads.LARGEST_FILE + 1)),
    )
    counting, reasons = marked(("class.zip", archive), ("cut.zip", archive[:99]))
    assert (len(counting), list(reasons)) == (2, ["class.zip/huge.html", "cut.zip"])
    _, reasons = marked(("many.zip", zipped(*((f"{n}", b"") for n in range(1100)))))
    assert len(reasons) == uploads.MOST_FILES + 1


@pytest.mark.parametrize(
    ("text", "names", "notes"),
    [
        ("\n A  B \r\n\r\nC\na b\n", ["A B", "C"], 1),
        ("First name\tLast name\nA\tB\nC\tD", ["A B", "C D"], 0),
        ("1\tA\ta@example.org\n2. B\n1234", ["A", "B", "1234"], 0),
        ("A, B, C", ["A", "B", "C"], 0),
        ("B, A\n" + "x" * 61, ["B, A"], 1),
        ("\n".join(map(str, range(301))), list(map(str, range(300))), 1),
    ],
    ids=["untidy", "columns", "numbered", "one line", "long name", "long list"],
)
def test_class_lists_as_people_paste_them(text, names, notes):
    students = ClassList.read(text)
    assert (students.names, len(students.notes)) == (names, notes)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email\nAna Lee,ana@example.org\nBo Wu,bo@example.org",
        "Ana,Lee,1001\nBo,Wu,1002",
        "Ana Lee\t10B\nBo Wu\t10B",
        "Ana Lee, 10B\nBo Wu, 10B",
        "Ana Lee\tRed house\nBo Wu\tBlue house",
        "Student Number\tName\nS1001\tAna Lee\nS1002\tBo Wu",
        "Tutor;Surname;First name;Year\nMr Ng;Lee;Ana;10\nMr Ng;Wu;Bo;10",
        '\ufeff"ID","Student name"\n1,"Ana Lee"\n2,"Bo Wu"\n,\n',
        "1\tAna\tLee\tF\n2\tBo\tWu\tM",
        "Ana Lee <ana@example.org>; Bo Wu <bo@example.org>; Ana Lee",
    ],
)
def test_the_names_are_found_among_other_columns(text):
    assert ClassList.read(text).names == ["Ana Lee", "Bo Wu"]


def test_the_teacher_picks_the_columns_and_their_order():
    text = "Wer\tWie\tKennung\nLee\tAna\t1001\nWu\tBo\t"
    assert ClassList.read(text, (1, 0), headed=True).names == ["Ana Lee", "Bo Wu"]
    by_code = ClassList.read(text, (2,), headed=True)
    assert (by_code.names, by_code.columns) == (["1001"], ["Wer", "Wie", "Kennung"])
    assert "left out: Wu Bo" in by_code.notes[0]
    assert ClassList.read("Name\nLee, Ana Jo").names == ["Lee, Ana Jo"]
    assert ClassList.read("Name\nLee, Ana Jo", (1, 0)).names == ["Ana Jo Lee"]
    assert ClassList.read("Ana,Lee,1001").names == ["Ana Lee"]


def test_who_is_missing_does_not_depend_on_the_order_of_a_name():
    students = ClassList.read("Bb, Aa\nCc")
    assert students.missing_from(["aa bb", "Dd"]) == ["Cc"]
    assert students.strangers_among(["aa bb", "Dd"]) == ["Dd"]


def test_a_key_works_out_the_variant_that_the_link_gives_and_a_worksheet_does_not():
    work = solved("b  B")
    key = words(printing.answer_keys(HOMEWORK, ["B b"]))
    sheet = words(printing.worksheets(HOMEWORK, ["B b"]))
    for exercise in HOMEWORK.exercises:
        assert work.code_of(exercise) not in sheet
        for step in steps_of(work, exercise):
            assert step.solution in key
            assert all(line in key and line not in sheet for line in step.question.working())
    assert "these 3 hubs" not in sheet  # which would tell where the run stops


def test_first_hubs_are_dealt_in_turn_and_an_earlier_link_keeps_its_deal():
    draft = Draft(exercises=("hubs",), code="a", start="each", class_list="A\nB\nC")
    assignment = draft.with_board(board_of(opened("hubs"))).dealt().assignment()
    later = Draft(class_list="C\nA", earlier_link=f" http://host/exercises?{assignment.query}\n")
    assert later.to_print() == assignment != later.assignment()
    sheets = printing.worksheets(later.to_print(), later.students.names)
    assert re.findall(r"Point (\d) is hub 1", sheets) == ["3", "1"]


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("data=iris", "150 points"),
        ("points=1,1_2,2", "2 points"),
        ("points=1,2,3_4,5,6_7,8,1", "3 columns"),
        ("points=1,1_1,1_2,2", "different points"),
    ],
)
def test_a_board_that_does_not_suit_says_why(query, why):
    with pytest.raises(ValueError, match=why):
        board_of(opened("hubs", query))


def test_one_column_lies_along_a_line():
    assert board_of(opened("hubs", "points=0_1_5")) == ((0, 0), (1, 0), (5, 0))


def test_a_hand_in_saved_as_a_single_file_reads_the_same():
    work, message = solved("Zoë"), EmailMessage()
    message["From"] = "<Saved by Blink>"
    message.set_content(hand_in.write(work), subtype="html", cte="quoted-printable")
    assert hand_in.read(bytes(message)) == work
