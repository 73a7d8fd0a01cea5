"""A whole table as one short line of URL-safe text: JSON, compressed, in base64."""

import base64
import zlib
from typing import Self

import numpy as np
import pandas as pd
from pydantic import BaseModel, model_validator

from clusterlab.dataset import Dataset, once_per_table
from clusterlab.jobs import worker
from clusterlab.tables import MAX_COLUMNS, MAX_ROWS

MAX_KEPT_BYTES = 2 * 2**20  # of the table as a plain CSV file
_QUICK_CELLS = 300_000
_QUICK_BYTES = 2 * MAX_KEPT_BYTES  # so that a link, or a refresh, seldom waits for the worker


class _Table(BaseModel):
    title: str
    edited: bool = False
    order: list[str]
    identifiers: list[str] = []
    numbers: dict[str, list[int | float | None]]
    text: dict[str, list[str]] = {}
    roles: tuple[str, str] | None = None
    spelled: dict[str, list[str]] = {}

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        parts = (self.numbers, self.text, self.spelled)
        lengths = {len(column) for part in parts for column in part.values()}
        if not self.numbers or len(lengths) != 1 or lengths.pop() > MAX_ROWS:
            raise ValueError("the columns do not fit together")
        headings = sorted([*self.numbers, *self.text])
        if (
            headings != sorted(set(self.order))
            or not len(headings) == len(self.order) <= MAX_COLUMNS
            or not {*self.spelled, *filter(None, self.roles or ())} <= set(headings)
        ):
            raise ValueError("the headings do not match the columns")
        return self


@once_per_table
def pack(data: Dataset) -> str:
    return worker.run(_pack, data, large=data.size > _QUICK_CELLS)


def _pack(data: Dataset) -> str:
    document = _document(data, data.spelled)
    return base64.urlsafe_b64encode(zlib.compress(document)).decode().rstrip("=")


def _document(data: Dataset, spelled: pd.DataFrame) -> bytes:
    table = _Table.model_construct(
        title=data.title,
        edited=data.edited,
        order=list(data.order),
        identifiers=list(data.identifiers),
        numbers={
            name: _short(column) for name, column in zip(data.columns, data.values.T, strict=True)
        },
        text={name: list(cells) for name, cells in data.text.items()},
        roles=data.roles,
        spelled={name: spelled[name].tolist() for name in spelled.columns},
    )
    unused = {"roles", "spelled"} if data.roles is None and not table.spelled else set()
    return table.model_dump_json(exclude=unused).encode()


@once_per_table
def fits_in_a_tab(data: Dataset) -> bool:
    """Whether the browser keeps this table. One that it does not keep must stay read-only."""
    if data.size + np.count_nonzero(~np.isnan(data.values)) > MAX_KEPT_BYTES:
        return False  # even with one digit a number
    if data.size < _QUICK_CELLS and _most_bytes(data) <= MAX_KEPT_BYTES:
        return True
    return worker.run(_csv_bytes, data, large=data.size > _QUICK_CELLS) <= MAX_KEPT_BYTES


def _most_bytes(data: Dataset) -> int:
    """Quicker than measuring: in JSON, a cell takes up to 25 bytes and a letter 6."""
    letters = sum(len("".join(cells)) for cells in (*data.text.values(), data.order * 4))
    return 25 * data.size + 6 * (letters + len(data.title)) + 1_000


def _csv_bytes(data: Dataset) -> int:
    """About the size of the table as a CSV file."""
    quotes_and_nulls = 2 * len(data) * len(data.text) + 4 * int(np.isnan(data.values).sum())
    return len(_document(data, pd.DataFrame())) - quotes_and_nulls


def unpack(text: str, source: str, most_bytes: int) -> Dataset:
    """Raises ValueError, with a sentence for the student."""
    large = len(text) > _QUICK_BYTES or len(_inflate(text, _QUICK_BYTES)[0]) == _QUICK_BYTES
    return worker.run(_unpack, text, source, most_bytes, large=large and most_bytes > _QUICK_BYTES)


def _inflate(text: str, most_bytes: int) -> tuple[bytes, bool]:
    """As much of the document as is allowed, and whether that is all of it."""
    stream = zlib.decompressobj()
    try:
        return stream.decompress(base64.urlsafe_b64decode(text + "=="), most_bytes), stream.eof
    except (ValueError, zlib.error):
        return b"", False


def _unpack(text: str, source: str, most_bytes: int) -> Dataset:
    document, whole = _inflate(text, most_bytes)
    try:
        if not whole:
            raise ValueError
        table = _Table.model_validate_json(document)
        values = np.array(list(table.numbers.values()), dtype=np.float64).T.copy()
    except (ValueError, OverflowError):
        raise ValueError("The table is cut short, altered or too large.") from None
    return Dataset(
        source,
        table.title,
        tuple(table.numbers),
        values,
        {name: tuple(cells) for name, cells in table.text.items()},
        tuple(table.order),
        tuple(table.identifiers),
        edited=table.edited,
        roles=table.roles,
        spelled=pd.DataFrame(table.spelled, dtype="str"),
    ).surveyed()


def _short(column: np.ndarray) -> list[int | float | None]:
    cells = column.astype(object)
    whole = (column == np.rint(column)) & (np.abs(column) < 2**53)
    cells[whole], cells[np.isnan(column)] = column[whole].astype(np.int64), None
    return list(cells)
