"""Reading and writing a Workspace as the query of a link. docs/links.md is the format."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

import numpy as np
from pydantic import ValidationError

from clusterlab import catalogue
from clusterlab.dataset import Dataset
from clusterlab.settings import Settings
from clusterlab.workspace import Workspace

# The server refuses a request line of 64 kB.
MAX_LENGTH = 60_000

_SETTINGS = [name for name in Settings.model_fields if not name.endswith("_cutoff")]
_DEFAULTS = Settings()


def write(workspace: Workspace) -> str:
    data, settings = workspace.data, workspace.settings
    fields = {"data": data.source}
    for name in _SETTINGS:
        value = getattr(settings, name)
        if name == "criterion" and settings.cutoff is not None:
            fields |= {name: value, "cutoff": _text(settings.cutoff)}
        elif value != getattr(_DEFAULTS, name) or (
            name == "criterion" and settings.maxclust != _DEFAULTS.maxclust
        ):
            fields[name] = _text(value)
    if data.edited:
        fields["points"] = "_".join(",".join(map(_text, row)) for row in data.values.tolist())
        if data.classes:
            known = _known_classes(catalogue.load(data.source))
            fields["classes"] = ",".join(str(known.index(name)) for name in data.classes)
    return urlencode(fields, safe=",")


def check_length(workspace: Workspace) -> None:
    """Refuse points that a refresh could not bring back."""
    # No number takes more than 25 characters, so small tables need no measuring.
    if workspace.data.values.size * 25 > MAX_LENGTH and len(write(workspace)) > MAX_LENGTH:
        raise ValueError("These points have too many digits to keep. Round them, or use fewer.")


def read(query: str, example: str) -> tuple[Workspace, list[str]]:
    """Return as much of the link as makes sense, and a sentence on each part that does not."""
    fields = dict(parse_qsl(query, keep_blank_values=True))
    problems: list[str] = []
    data = _read_data(fields, problems)
    workspace = (
        Workspace(catalogue.load(example), chosen=False) if data is None else Workspace(data)
    )

    if "criterion" not in fields:  # as in a call to cluster
        implied = (
            "inconsistent" if "cutoff" in fields else "maxclust" if "maxclust" in fields else None
        )
        fields |= {"criterion": implied} if implied else {}
    for name in (*_SETTINGS, "cutoff"):
        if name in fields:
            try:
                workspace = workspace.but(**{name: _value(name, fields[name])})
            except ValidationError as error:
                reason = error.errors()[0]["msg"].removeprefix("Value error, ")
                reason = reason.replace("Input should", "it should", 1)
                problems.append(f"The link's “{name}” was left out: {reason[:200]}.")
    misfits = workspace.misfits()
    problems += [
        f"The link's “{name}” was left out: it does not fit this data." for name in misfits
    ]
    return workspace.without(*misfits), problems


def _read_data(fields: dict[str, str], problems: list[str]) -> Dataset | None:
    name = fields.get("data", "empty" if "points" in fields else None)
    if name is None:
        return None
    if name not in catalogue.CATALOGUE:
        problems.append(f"The link asks for the data set “{name[:40]}”, which is not here.")
        return None
    source = catalogue.load(name)
    if "points" not in fields:
        return source
    try:
        return _read_points(source, fields["points"], fields.get("classes"))
    except ValueError as error:
        problems.append(f"The link's points are damaged, so they were left out. {error}")
        return source


def _read_points(source: Dataset, points: str, classes: str | None) -> Dataset:
    rows = []
    for number, text in enumerate(points.split("_") if points else [], 1):
        try:
            rows.append([float(cell) for cell in text.split(",")])
        except ValueError:
            raise ValueError(f"Point {number} is not a list of numbers.") from None
        if len(rows[-1]) != len(rows[0]):
            raise ValueError(f"Point {number} does not have {len(rows[0])} coordinates.")
    columns = source.columns
    if rows and len(rows[0]) != len(columns):
        width = len(rows[0])
        columns = tuple("xyz"[:width] if width <= 3 else (f"x{k + 1}" for k in range(width)))
    names = None
    if classes is not None:
        known = {str(index): name for index, name in enumerate(_known_classes(source))}
        codes = classes.split(",")
        if len(codes) != len(rows) or not set(codes) <= set(known):
            raise ValueError("The classes do not match the points.")
        names = tuple(known[code] for code in codes)
    values = np.array(rows, dtype=np.float64).reshape(-1, len(columns))
    return Dataset(source.source, columns, values, names, edited=True)


def _known_classes(source: Dataset) -> list[str]:
    return ["", *sorted(set(source.classes or ()))]


def _text(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value).removesuffix(".0")


def _value(name: str, text: str) -> Any:
    return text.split(",") if name in ("columns", "axes") and text != "pca" else text
