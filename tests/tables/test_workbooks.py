"""Workbooks: xlsx, xls and ods."""

import datetime
import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from clusterlab.tables import MAX_UNPACKED_BYTES, read_table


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
            sheet.cell(row + 1, column + 1, cell)
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    for name, cells in sheets.items():
        sheet = book.add_sheet(name)
        for (row, column), cell in cells.items():
            sheet.write(row, column, cell)
    return saved(book)


def ods(rows, repeat=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    for cells in rows:
        row = table.TableRow(numberrowsrepeated=repeat)
        for value in cells:
            if isinstance(value, str):
                cell = table.TableCell(valuetype="string")
                cell.addElement(text.P(text=value))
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


def test_dates_and_truth_values_are_text():
    rows = [["day", "ok", "n"], [datetime.date(2020, 1, 2), True, 1]]
    assert list(read_table(xlsx(data=placed(rows))).numbers) == ["n"]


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
