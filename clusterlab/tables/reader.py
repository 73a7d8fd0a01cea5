"""From a file's bytes to a table."""

from collections.abc import Mapping

from clusterlab.tables.columns import NO_NUMBERS, build_table
from clusterlab.tables.distances import unfold_triangle
from clusterlab.tables.footer import drop_footer
from clusterlab.tables.header import split_header
from clusterlab.tables.headings import line_up
from clusterlab.tables.limits import MAX_BYTES
from clusterlab.tables.lone_row import stand_up
from clusterlab.tables.model import Dialogue, Table
from clusterlab.tables.text import read_text
from clusterlab.tables.workbook import WORKBOOK_SIGNATURES, read_workbook

_NOT_TABLES = {
    "a PDF": (b"%PDF",),
    "an image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "a compressed archive": (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"PK\x05\x06"),
}


def read_table(content: bytes, answers: Mapping[str, str] | None = None) -> Table:
    """Read a table, or raise a `ValueError` that names the cause.

    The error is `Ambiguous` when an answer would settle it. `answers` maps the key of that
    question, or of one in `Table.choices`, to one of its options.
    """
    _check_file(content)
    dialogue = Dialogue(answers or {})
    if content.startswith(WORKBOOK_SIGNATURES):
        grid, separator = read_workbook(content, dialogue), None
    else:
        grid, separator = read_text(content, dialogue)
    grid = grid.without_blanks()
    if not grid.numeric.any():
        raise ValueError(NO_NUMBERS if len(grid) else "The file is empty.")
    header, body = split_header(unfold_triangle(stand_up(grid, dialogue), dialogue), dialogue)
    body = drop_footer(header, body, dialogue)
    if not len(body):
        raise ValueError("The table has headings but no rows under them.")
    return build_table(line_up(header, body, separator, dialogue), body, separator, dialogue)


def _check_file(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise ValueError(f"The file is larger than {MAX_BYTES // 2**20} MB. Keep a part of it.")
    for kind, signatures in _NOT_TABLES.items():
        if content.startswith(signatures):
            raise ValueError(f"This is {kind}, not a table. Save the table as CSV or xlsx.")
