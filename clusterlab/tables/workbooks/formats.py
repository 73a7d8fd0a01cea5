"""The formats that change what a workbook's number says: 45% for 0.45, and 00123 for 123.

Calamine gives the stored values only, so the formats are read beside it.
"""

import io
import posixpath
import re
from collections.abc import Callable
from xml.etree import ElementTree
from zipfile import ZipFile

import xlrd  # type: ignore[import-untyped]

from clusterlab.tables.workbooks.extents import Surveyor

PERCENT = -1
Formats = dict[int, dict[int, int]]
"""By row and column, from 0: PERCENT, or the number of digits that zeros fill a number up to."""

_BUILT_IN = {"9": "0%", "10": "0.00%"}


class Percent(str):
    """A percentage that was stored as a number, so that its point is surely a decimal point."""


def written(value: float, shown_as: int) -> str | float:
    """The cell as the sheet would give it in a CSV file, but with all its digits."""
    if shown_as == PERCENT:
        return Percent(f"{value * 100:.15g}%")
    return f"{int(value):0{shown_as}}" if value >= 0 and value % 1 == 0 else value


def xls_formats(content: bytes, name: str) -> Formats:
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=io.StringIO(),
    )
    styles = [
        _meaning(book.format_map[style.format_key].format_str or "") for style in book.xf_list
    ]
    if not any(styles):
        return {}
    sheet = book.sheet_by_name(name)
    rows = ((row, enumerate(sheet.row(row))) for row in range(sheet.nrows) if sheet.row_len(row))
    return {
        row: {k: styles[c.xf_index] for k, c in cells if styles[c.xf_index]} for row, cells in rows
    }


def archive_formats(archive: ZipFile, name: str) -> Formats:
    if "content.xml" in archive.namelist():
        return _collect(archive, "content.xml", _ods_style(name))
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = _BUILT_IN | {
        one.get("numFmtId", ""): one.get("formatCode", "")
        for one in styles.iterfind("{*}numFmts/*")
    }
    meanings = {
        str(k): meaning
        for k, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        if (meaning := _meaning(codes.get(style.get("numFmtId", ""), "")))
    }
    if not meanings:
        return {}
    part = _sheet_part(archive, name)
    return _collect(archive, part, lambda _, cell: meanings.get(cell.get("s", "0"), 0))


def _meaning(code: str) -> int:
    """What a format's code does, or 0. A percent sign in quotation marks is only printed."""
    bare = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", code)
    return PERCENT if "%" in bare else len(bare) if re.fullmatch("00+", bare) else 0


def _sheet_part(archive: ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    sheet = next(one for one in sheets if one.get("name") == name)
    key = next(value for attribute, value in sheet.items() if attribute.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.get("Target", "") for link in links if link.get("Id") == key)
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _ods_style(name: str) -> Callable[[str, dict[str, str]], int]:
    return lambda sheet, cell: (
        PERCENT * (sheet == name and cell.get("office:value-type") == "percentage")
    )


def _collect(archive: ZipFile, part: str, style: Callable[[str, dict[str, str]], int]) -> Formats:
    formats: Formats = {}

    def note(sheet: str, rows: range, columns: range, cell: dict[str, str]) -> None:
        if meaning := style(sheet, cell):
            for row in rows:
                formats.setdefault(row, {}).update(dict.fromkeys(columns, meaning))

    Surveyor(note).follow(archive, part)
    return formats
