"""Workbooks: xlsx, xls and ods."""

import datetime
import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from clusterlab.tables import MAX_UNPACKED_BYTES, is_quick, read_table


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def placed(rows):
    return {(i, j): cell for i, row in enumerate(rows) for j, cell in enumerate(row) if cell != ""}


def xlsx(**sheets):
    book = openpyxl.Workbook()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for (row, column), cell in cells.items():
            value, shown_as = cell if isinstance(cell, tuple) else (cell, None)
            made = sheet.cell(row + 1, column + 1, value)
            made.number_format = shown_as or made.number_format
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    for name, cells in sheets.items():
        sheet = book.add_sheet(name)
        for (row, column), cell in cells.items():
            value, shown_as = cell if isinstance(cell, tuple) else (cell, None)
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=shown_as))
    return saved(book)


def ods(rows, repeat=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    for cells in rows:
        row = table.TableRow(numberrowsrepeated=repeat)
        for value in cells:
            if isinstance(value, str):
                cell = table.TableCell(valuetype="string")
                cell.addElement(text.P(text=value))
            elif isinstance(value, tuple):
                cell = table.TableCell(valuetype="percentage", value=value[0])
            else:
                cell = table.TableCell(valuetype="float", value=value, numbercolumnsrepeated=repeat)
            row.addElement(cell)
        row.addElement(table.TableCell(numbercolumnsrepeated=16_000))  # as LibreOffice pads
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    return saved(book)


ROWS = [["Towns"], [""], ["", "town", "a", "b"], ["", "Bath", 1.234, "2,5"], ["", "Ely", 3, 4]]


@pytest.mark.parametrize(
    "content",
    [xlsx(data=placed(ROWS)), xls(data=placed(ROWS)), ods(ROWS)],
    ids=["xlsx", "xls", "ods"],
)
def test_every_format_gives_the_same_table(content):
    result = read_table(content)
    assert result.numbers.to_dict("list") == {"a": [1.234, 3], "b": [2.5, 4]}
    assert result.text.to_dict("list") == {"town": ["Bath", "Ely"]}


def test_dates_are_text_and_truth_values_are_numbers():
    rows = [["day", "ok", "n"], [datetime.date(2020, 1, 2), True, 1]]
    assert read_table(xlsx(data=placed(rows))).numbers.to_dict("list") == {"ok": [1], "n": [1]}


def test_a_cover_sheet_is_passed_over_and_any_sheet_can_be_chosen():
    content = xlsx(cover=placed([["Hi"]]), one=placed([["a"], [1]]), two=placed([["b"], [2]]))
    assert read_table(content).order == ["a"]
    assert read_table(content, {"sheet": "two"}).order == ["b"]


@pytest.mark.parametrize(
    "content",
    [
        xlsx(data={(0, 0): 1, (1_000_000, 16_000): 2}),
        xlsx(data={(0, 0): 1, (190_000, 190): 2}),
        xls(data={(0, 0): 1, (65_000, 250): 2}),
        ods([[1]], repeat=1_000_000),
    ],
    ids=["xlsx", "xlsx area", "xls", "ods"],
)
def test_a_sheet_that_reaches_too_far_is_refused(content):
    with pytest.raises(ValueError, match="far-away"):
        read_table(content)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [("xl/workbook.xml", MAX_UNPACKED_BYTES + 1, "unpacks"), ("photo.txt", 1, "zip archive")],
)
def test_other_archives_are_refused(name, size, cause):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, bytes(size))
    with pytest.raises(ValueError, match=cause):
        read_table(file.getvalue())


@pytest.mark.parametrize("write", [xlsx, xls])
def test_a_cut_off_workbook_is_refused(write):
    with pytest.raises(ValueError, match="damaged"):
        read_table(write(data=placed(ROWS))[:1500])


def test_a_workbook_with_a_piece_missing_is_refused():
    content = xlsx(data=placed(ROWS))
    with pytest.raises(ValueError, match="damaged"):
        read_table(content[:100] + content[3000:])


PERCENTS = [[""], ["", "a", "b"], ["", (0.45, "0%"), 1], ["", "50%", 2], ["", (0.01125, "0.0%"), 3]]


@pytest.mark.parametrize(
    "content",
    [xlsx(data=placed(PERCENTS)), xls(data=placed(PERCENTS)), ods(PERCENTS)],
    ids=["xlsx", "xls", "ods"],
)
def test_percent_cells_are_on_the_scale_of_percent_text(content):
    assert read_table(content).numbers.to_dict("list") == {"a": [45, 50, 1.125], "b": [1, 2, 3]}


def test_a_format_gives_zeros_in_front_and_a_quoted_percent_sign_changes_nothing():
    rows = [["key", "a"], [(123, "00000"), (45, '0"%"')], [(4567, "00000"), (50, '0"%"')]]
    result = read_table(xlsx(data=placed(rows)))
    assert (result.spelled["key"].tolist(), result.identifiers) == (["00123", "04567"], ["key"])
    assert result.numbers["a"].tolist() == [45, 50]


@pytest.mark.parametrize("cells", [[1, 2, 3], ["Yes", "No", "Agree"]])
def test_a_sheet_of_notes_with_some_numbers_is_passed_over(cells):
    notes = [["Year", 2020], ["Rows", 400], ["Version", 2], *[["About the data"]] * 9]
    content = xlsx(notes=placed(notes), data=placed([["a", "b", "c"], *[cells] * 6]))
    assert read_table(content).order == ["a", "b", "c"]


@pytest.mark.parametrize("stray", ["oops", 7])
def test_a_stray_cell_far_away_is_named_and_is_no_job_for_the_server_itself(stray):
    cells = placed([["x", "y"], *[[k % 3, k * k] for k in range(20)]])
    assert is_quick(xlsx(data=cells))
    content = xlsx(data=cells | {(18_999, 25): stray})
    assert not is_quick(content)
    result = read_table(content)
    assert result.numbers.shape == (20, 2)
    assert "line 19000" in result.notes[0]


def test_format_1_kept_the_row_of_a_stray_number():
    content = xlsx(data=placed([["x", "y"], *[[k % 3, k * k] for k in range(20)]]) | {(24, 5): 7})
    assert read_table(content, {"format": "1"}).numbers.shape == (21, 3)


@pytest.mark.parametrize("encoding", ["no-such", "shift_jis"])
def test_an_unknown_encoding_is_named(encoding):
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("xl/workbook.xml", f'<?xml version="1.0" encoding="{encoding}"?><a/>')
    with pytest.raises(ValueError, match="unknown encoding"):
        read_table(file.getvalue())
