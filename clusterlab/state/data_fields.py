"""The fields of a link that say which data it shows."""

from dataclasses import replace

import numpy as np
from pydantic import ValidationError

from clusterlab import gallery
from clusterlab.dataset import MAX_EDITED, OWN, Dataset, Recipe, once_per_table
from clusterlab.state.packing import MAX_KEPT_BYTES, fits_in_a_tab, pack, unpack
from clusterlab.state.settings import first_fault
from clusterlab.tables import MAX_COLUMNS

# Common proxies refuse a request line over 8 kB, and the settings need some room too.
MAX_DATA_LENGTH = 7_000
_MAX_UNPACKED_BYTES = 100_000_000


def write(data: Dataset) -> tuple[dict[str, str], dict[str, str]]:
    """The fields that name the data, and the long ones, if any, that spell it out."""
    named = {"data": data.source}
    if data.recipe:
        named |= {name: number_text(value) for name, value in data.recipe}
    return named, dict(_spelled_out(data))


@once_per_table
def _spelled_out(data: Dataset) -> dict[str, str]:
    if not data.edited and data.source != OWN:
        return {}
    if _is_plain(data):
        points = "_".join(",".join(map(number_text, row)) for row in data.values.tolist())
        if len(points) <= MAX_DATA_LENGTH:
            return {"count": str(len(data)), "points": points}
    if not data.awaited and fits_in_a_tab(data) and len(pack(data)) <= MAX_DATA_LENGTH:
        return {"table": pack(data)}
    return {"stored": data.awaited or data.fingerprint}


def needs_storage(data: Dataset) -> bool:
    """Whether the table is too large for a link, and so must be kept beside it."""
    return "stored" in _spelled_out(data)


def read(fields: dict[str, str], stored: str | None) -> Dataset | None:
    """`stored` is the packed table that came beside the link. Raises ValueError."""
    source = fields.get("data", "empty" if "points" in fields else None)
    if source is None:
        return None
    if source != OWN and source not in gallery.ENTRIES:
        raise ValueError(f"There is no data set called “{source[:40]}”.")
    if "table" in fields:
        return unpack(fields["table"], source, 4 * MAX_KEPT_BYTES)
    if "stored" in fields:
        if stored is not None:
            return unpack(stored, source, _MAX_UNPACKED_BYTES)
        return replace(
            gallery.load("empty"),
            source=source,
            title="Your table",
            awaited=fields["stored"][:24] or "?",
        )
    if source == OWN:
        raise ValueError("The table is missing.")
    if "points" in fields or "count" in fields:
        return _read_points(gallery.load(source), fields)
    try:
        generated = gallery.ENTRIES[source].shelf == gallery.GENERATED
        return gallery.load(source, Recipe.model_validate(fields) if generated else None)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise ValueError(f"Its “{name}” is wrong: {first_fault(error)}.") from None


def number_text(value: object) -> str:
    return str(value).removesuffix(".0")


def _is_plain(data: Dataset) -> bool:
    """Whether the coordinates alone, after the source's name, say everything about the table."""
    return (
        data.source != OWN
        and not data.awaited
        and not data.text
        and 0 < data.values.size <= MAX_DATA_LENGTH // 2
        and not np.isnan(data.values).any()
    )


def _read_points(source: Dataset, fields: dict[str, str]) -> Dataset:
    texts = fields["points"].split("_") if fields.get("points") else []
    # The links that we write count their points, and end with the version.
    if "count" in fields and (fields["count"] != str(len(texts)) or "v" not in fields):
        raise ValueError("The link was cut short: copy all of it.")
    if len(texts) > MAX_EDITED:
        raise ValueError(f"It has more than {MAX_EDITED:,} points.")
    rows = []
    for number, text in enumerate(texts, 1):
        try:
            rows.append([float(cell) for cell in text.split(",")])
        except ValueError:
            raise ValueError(f"Point {number} is not a list of numbers.") from None
        if len(rows[-1]) != len(rows[0]):
            raise ValueError(f"Point {number} does not have {len(rows[0])} coordinates.")
    columns, width = source.columns, len(rows[0]) if rows else len(source.columns)
    if width > MAX_COLUMNS:
        raise ValueError(f"Its points have more than {MAX_COLUMNS} coordinates.")
    if width != len(columns):
        columns = tuple("xyz"[:width] if width <= 3 else (f"x{k + 1}" for k in range(width)))
    values = np.array(rows, dtype=np.float64).reshape(-1, width)
    return Dataset(source.source, source.title, columns, values, edited=True)
