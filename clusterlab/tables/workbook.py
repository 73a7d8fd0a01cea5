"""From an xlsx, xls or ods file to the cells of one sheet."""

import io
import zlib
from itertools import chain
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from clusterlab.tables.extents import check_archive, check_xls
from clusterlab.tables.grid import RESERVED, Grid, Vocabulary
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.wording import quote

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WORKBOOK_SIGNATURES = (_ZIP, _XLS)

_DAMAGE = (CalamineError, BadZipFile, ExpatError, zlib.error, EOFError, OSError, RuntimeError)


def read_workbook(content: bytes, dialogue: Dialogue) -> Grid:
    """The cells of the sheet that the user chose, or of the first that looks like a table."""
    try:
        _inspect(content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return _cells(_choose_sheet(book, dialogue))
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
    visible = (
        book.get_sheet_by_name(sheet.name, load_merged_cells=False)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    )
    sheets = {sheet.name: sheet for sheet in visible if sheet.height}
    if not sheets:
        raise ValueError("The workbook is empty: no visible sheet has anything in it.")
    name = next(iter(sheets))
    if len(sheets) > 1:
        question = Question("sheet", "Which sheet holds the table?", {n: n for n in sheets})
        name = dialogue.decide(question, max(sheets, key=lambda n: _promise(sheets[n])))
        dialogue.notes.append(f"The workbook has {len(sheets)} sheets; {quote(name)} was read.")
    return sheets[name]


def _promise(sheet: CalamineSheet) -> int:
    """Rows with numbers, counted up to three: a cover sheet has fewer, and tables tie."""
    rows = sheet.to_python(nrows=50)
    return min(3, sum(any(type(cell) in (int, float) for cell in row) for row in rows))


def _cells(sheet: CalamineSheet) -> Grid:
    rows = sheet.to_python(skip_empty_area=False)
    cells = [c if type(c) in (int, float) else str(c) for c in chain.from_iterable(rows)]
    codes, distinct = pd.factorize(np.array(cells, object), use_na_sentinel=False)
    words = [cell if isinstance(cell, str) else f"{cell:.15g}" for cell in distinct]
    vocabulary = Vocabulary.of(pd.Series(words, dtype="str"))
    # A cell stored as a number has one value, whatever its digits look like.
    stored = np.array([np.nan if isinstance(cell, str) else cell for cell in distinct], float)
    for reading in (vocabulary.point, vocabulary.comma):
        np.copyto(reading[len(RESERVED) :], stored, where=np.isfinite(stored))
    return Grid(vocabulary, codes.reshape(len(rows), -1) + len(RESERVED), np.arange(len(rows)) + 1)
