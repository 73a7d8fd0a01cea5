"""A table as an Excel workbook, which opens alike whatever the reader's decimal mark is."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from xlsxwriter import Workbook

_MOST_FITTED_ROWS = 2_000  # fitting the widths measures every cell
_WIDEST_PIXELS = 300


def workbook(title: str, headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """One sheet. Each cell is text, a number or None."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(title), book.add_format({"bold": True})
        sheet.freeze_panes(1, 1)
        # Left to choose, XlsxWriter makes a formula or a link of text that looks like one.
        for across, heading in enumerate(headings):
            sheet.write_string(0, across, heading, bold)
        down = 0
        for down, row in enumerate(rows, 1):
            for across, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(down, across, cell)
                elif cell is not None:
                    sheet.write_number(down, across, cell)
        if down <= _MOST_FITTED_ROWS:
            sheet.autofit(_WIDEST_PIXELS)
    return file.getvalue()
