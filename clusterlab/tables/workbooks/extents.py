"""Measuring a workbook before it is opened.

Calamine allocates a sheet's whole rectangle, so a tiny file with one far-away cell could take
gigabytes.
"""

import re
import struct
from collections.abc import Callable
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from clusterlab.tables.limits import (
    MARGIN,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_CELLS,
)

_SHEET_PART = re.compile(
    r"content\.xml|xl/(?:worksheets/)?[^/]*\.xml(?<!calcChain.xml)", re.IGNORECASE
)
# The DIMENSIONS record of an xls sheet: its first and last row, then its first and last column.
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)


def check_xls(content: bytes) -> None:
    """Refuse an xls file whose sheets reach too far."""
    cells = 0
    for record in _XLS_DIMENSIONS.findall(content):
        _, rows, _, columns = struct.unpack("<IIHH", record)
        cells += rows * columns
        _check(rows, columns, cells)


def unpacked_bytes(archive: ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def check_archive(archive: ZipFile) -> int:
    """The cells that an xlsx or ods file spans. Refuses one that unpacks or reaches too far."""
    if unpacked_bytes(archive) > MAX_UNPACKED_BYTES:
        raise ValueError(
            f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB. "
            "Save just the sheet you need, as CSV."
        )
    surveyor = Surveyor()
    for member in archive.infolist():
        if _SHEET_PART.fullmatch(member.filename):
            surveyor.follow(archive, member.filename)
    return surveyor.earlier_cells + surveyor.height * surveyor.width


def _check(rows: int, columns: int, cells: int) -> None:
    if rows > MAX_ROWS + MARGIN or columns > MAX_COLUMNS + MARGIN or cells > MAX_WORKBOOK_CELLS:
        raise ValueError(
            f"A sheet reaches row {rows:,} and column {columns:,}. A workbook may have "
            f"{MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_WORKBOOK_CELLS:,} cells. "
            "Delete any far-away cells, or save just the table, as CSV."
        )


class Surveyor:
    """Follows the cells through the XML, and stops at the first filled one that is too far out."""

    def __init__(self, tell: Callable[[str, range, range, dict[str, str]], None] | None = None):
        """`tell` gets each filled cell's sheet (in ods), rows, columns and attributes."""
        self.tell = tell
        self.sheet = ""
        self.cell: dict[str, str] = {}
        self.rows_repeated = self.columns_repeated = 1
        self.earlier_cells = 0  # in the sheets before this one
        self.row = self.column = self.height = self.width = 0

    def follow(self, archive: ZipFile, name: str) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._visit
        with archive.open(name) as part:
            try:
                parser.ParseFile(part)
            except (LookupError, ValueError) as error:
                if "encoding" not in str(error):
                    raise
                raise ValueError(
                    "The workbook's text is in an unknown encoding. Save it again as xlsx or CSV."
                ) from error

    def _visit(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                letters = (reference := attributes.get("r", "")).rstrip("0123456789")
                self.column = _column_number(letters) or self.column + 1
                self.row = int(reference[len(letters) :] or self.row)
                self.cell = attributes
            case "v" | "is" | "f":
                self._fill()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.rows_repeated = int(attributes.get("table:number-rows-repeated", 1))
                self.row += self.rows_repeated
                self.column = 0
            case "table-cell" | "covered-table-cell":
                self.columns_repeated = int(attributes.get("table:number-columns-repeated", 1))
                self.column += self.columns_repeated
                self.cell = attributes
                if any(name.startswith("office:") or "formula" in name for name in attributes):
                    self._fill()
            case "worksheet" | "table":
                self.sheet = attributes.get("table:name", "")
                self.earlier_cells += self.height * self.width
                self.row = self.column = self.height = self.width = 0

    def _fill(self) -> None:
        if self.row > self.height or self.column > self.width:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            _check(self.height, self.width, self.earlier_cells + self.height * self.width)
        if self.tell:
            rows = range(self.row - self.rows_repeated, self.row)
            columns = range(self.column - self.columns_repeated, self.column)
            self.tell(self.sheet, rows, columns, self.cell)


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    """A is 1, Z is 26, AA is 27."""
    return sum(26**place * (ord(c) - 64) for place, c in enumerate(letters[:8].upper()[::-1]))
