"""From an xlsx, xls or ods file to the cells of one sheet."""

import io
import zlib
from collections.abc import Iterable
from itertools import islice
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)
from xlrd import XLRDError  # type: ignore[import-untyped]
from xlrd.compdoc import CompDocError  # type: ignore[import-untyped]

from clusterlab.tables.columns.worded import count_worded
from clusterlab.tables.grid import RESERVED, Grid, Vocabulary
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.wording import quote, some
from clusterlab.tables.workbooks.extents import check_archive, check_xls, unpacked_bytes
from clusterlab.tables.workbooks.formats import (
    Formats,
    Percent,
    archive_formats,
    written,
    xls_formats,
)

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WORKBOOK_SIGNATURES = (_ZIP, _XLS)

_DAMAGE = (
    *(CalamineError, XLRDError, CompDocError, BadZipFile, ExpatError, ParseError, zlib.error),
    *(EOFError, OSError, RuntimeError, LookupError, StopIteration),
)
_SAMPLE_ROWS = 50
_SMALL_UNPACKED_BYTES = 300_000
_SMALL_CELLS = 20_000


def is_small_workbook(content: bytes) -> bool:
    """Whether its sheets are known to span few cells. Those of an xls file never are."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            small = unpacked_bytes(archive) <= _SMALL_UNPACKED_BYTES
            return small and check_archive(archive) <= _SMALL_CELLS
    except (ValueError, *_DAMAGE):
        return False


def read_workbook(content: bytes, dialogue: Dialogue) -> Grid:
    """The cells of the sheet that the user chose, or of the first that looks like a table."""
    try:
        _inspect(content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheet = _choose_sheet(book, dialogue)
        return _cells(sheet, {} if dialogue.format_1 else _formats(content, sheet.name), dialogue)
    except PasswordError as error:
        raise ValueError("The workbook has a password. Save a copy without one.") from error
    except _DAMAGE as error:
        raise ValueError(
            "This file is damaged, or is not a spreadsheet. Save the table again as CSV or xlsx."
        ) from error


def _inspect(content: bytes) -> None:
    if content.startswith(_XLS):
        check_xls(content)
        return
    with ZipFile(io.BytesIO(content)) as archive:
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise ValueError(
                "This is a zip archive or a document, not a spreadsheet. "
                "Take the table out of it and save it as CSV or xlsx."
            )
        if any(member.header_offset < 0 for member in archive.infolist()):
            raise BadZipFile("A part of the archive is missing.")
        check_archive(archive)


def _choose_sheet(book: CalamineWorkbook, dialogue: Dialogue) -> CalamineSheet:
    listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]
    loaded = (book.get_sheet_by_name(name, load_merged_cells=False) for name in visible)
    sheets = {sheet.name: sheet for sheet in loaded if sheet.height}
    if not sheets:
        raise ValueError("The workbook is empty: no visible sheet has anything in it.")
    name = next(iter(sheets))
    if len(sheets) > 1:
        question = Question("sheet", "Which sheet holds the table?", {n: n for n in sheets})
        name = dialogue.decide(question, _likeliest(sheets, dialogue))
        dialogue.notes.append(f"The workbook has {len(sheets)} sheets; {quote(name)} was read.")
    if hidden := [quote(sheet.name) for sheet in listed if sheet.name not in visible]:
        dialogue.notes.append(f"Hidden sheets were not read: {some(hidden)}.")
    return sheets[name]


def _likeliest(sheets: dict[str, CalamineSheet], dialogue: Dialogue) -> str:
    """The first sheet with a fair share of numbers. A sheet of notes has only a few."""
    if dialogue.format_1:
        tops = {name: sheet.to_python(nrows=50) for name, sheet in sheets.items()}
        return max(tops, key=lambda n: min(3, sum(any(map(_is_stored, row)) for row in tops[n])))
    promise = {}
    for name, sheet in sheets.items():
        grid = count_worded(_cells(sheet, {}, dialogue, _SAMPLE_ROWS))
        rows = grid.is_number.any(axis=1)
        promise[name] = grid.is_number.sum() * rows.sum() / max(len(grid), 1)
    return next(name for name in sheets if 4 * promise[name] >= max(promise.values()))


def _formats(content: bytes, sheet: str) -> Formats:
    if content.startswith(_XLS):
        return xls_formats(content, sheet)
    with ZipFile(io.BytesIO(content)) as archive:
        return archive_formats(archive, sheet)


def _is_stored(cell: object) -> bool:
    return type(cell) in (int, float)


def _cells(
    sheet: CalamineSheet, formats: Formats, dialogue: Dialogue, most: int | None = None
) -> Grid:
    """Row by row, and only the filled ones, since a far-away cell makes a vast empty sheet."""
    left = (sheet.start or (0, 0))[1]
    lines: list[int] = []
    cells: list[object] = []
    rows: Iterable[list[Any]] = sheet.iter_rows(preserve_errors=not dialogue.format_1)
    filled = ((index, row) for index, row in enumerate(rows) if row.count("") < len(row))
    for index, row in islice(filled, most):
        shown = [cell if _is_stored(cell) else _text(cell, dialogue) for cell in row]
        for column, shown_as in formats.get(index, {}).items():
            if 0 <= column - left < len(row) and isinstance(
                cell := shown[column - left], int | float
            ):
                shown[column - left] = written(cell, shown_as)
        lines.append(index + 1)
        cells += shown
    codes, distinct = pd.factorize(np.array(cells, object), use_na_sentinel=False)
    words = [cell if isinstance(cell, str) else f"{cell:.15g}" for cell in distinct]
    vocabulary = Vocabulary.of(pd.Series(words, dtype="str"))
    # A cell stored as a number has one value, whatever its digits look like.
    stored = np.array([_value(cell) for cell in distinct], float)
    for reading in (vocabulary.point, vocabulary.comma):
        np.copyto(reading[len(RESERVED) :], stored, where=np.isfinite(stored))
    return Grid(
        vocabulary, codes.reshape(len(lines), sheet.width) + len(RESERVED), np.array(lines, int)
    )


def _value(cell: str | float) -> float:
    if isinstance(cell, Percent):
        return float(cell.removesuffix("%"))
    return np.nan if isinstance(cell, str) else cell


def _text(cell: object, dialogue: Dialogue) -> str:
    if isinstance(cell, bool) and not dialogue.format_1:
        return str(cell).upper()
    return cell.value if isinstance(cell, CellError) else str(cell)
