"""How large a table may be."""

MAX_BYTES = 20 * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 200
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_WORKBOOK_CELLS = 5_000_000

# Room for titles, footers and blank margins, until the table itself has been found.
MARGIN = 100


def check_size(rows: int, columns: int, margin: int = 0) -> None:
    """Refuse a table with too many rows or columns."""
    if rows > MAX_ROWS + margin:
        raise ValueError(f"The table has more than {MAX_ROWS:,} rows. Keep a part of it.")
    if columns > MAX_COLUMNS + margin:
        raise ValueError(f"The table has more than {MAX_COLUMNS} columns. Keep those you need.")
