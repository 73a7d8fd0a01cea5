"""A Workspace as the query of a link."""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pydantic import ValidationError

from clusterlab import gallery
from clusterlab.state import data_fields
from clusterlab.state.settings import Settings, first_fault
from clusterlab.state.space import misfits
from clusterlab.state.workspace import Workspace

VERSION = 1
MAX_LENGTH = 60_000

_SETTINGS = [name for name in Settings.model_fields if not name.endswith("_cutoff")]
_LISTS = ("columns", "axes", "flips", "hide", "prediction")
_DEFAULTS = Settings()


def write(workspace: Workspace) -> str:
    settings = workspace.settings
    fields, spelled_out = data_fields.write(workspace.data)
    if not workspace.chosen:
        fields["example"] = "1"
    for name in _SETTINGS:
        value = getattr(settings, name)
        if name == "criterion" and settings.cutoff is not None:
            fields |= {name: value, "cutoff": _text(settings.cutoff)}
        elif value != getattr(_DEFAULTS, name):
            fields[name] = _text(value)
    if "maxclust" in fields:  # which would otherwise imply its criterion
        fields["criterion"] = settings.criterion
    if spelled_out:
        fields |= spelled_out | {"v": str(VERSION)}
    return urlencode(fields, safe=",")


def read(query: str, example: str, stored: str | None = None) -> tuple[Workspace, list[str]]:
    """Return as much of the link as makes sense, and a sentence on each part that does not."""
    fallback = Workspace(gallery.load(example), chosen=False)
    try:
        fields = _fields(query)
        data = data_fields.read(fields, stored)
    except ValueError as error:
        return fallback, [f"This link could not be opened. {error}"]

    workspace, problems = (
        fallback if data is None else Workspace(data, chosen="example" not in fields),
        [],
    )
    for name in (*_SETTINGS, "cutoff"):
        if name in fields:
            try:
                # As they are written, so that a link gives the clusters that it was made with.
                settings = workspace.settings.but(**{name: _value(name, fields[name])})
                workspace = replace(workspace, settings=settings)
            except ValidationError as error:
                problems.append(f"The link's “{name}” was left out: {first_fault(error)}.")
    unfit = misfits(workspace)
    problems += [f"The link's “{name}” was left out: it does not fit this data." for name in unfit]
    return workspace.without(*unfit), problems


def check_version(version: str) -> None:
    if version.isdecimal() and len(version) < 9 and int(version) > VERSION:
        raise ValueError("It was made by a newer Cluster Lab. Update this one to open it.")
    if version != str(VERSION):
        raise ValueError("Its version number is damaged.")


def _fields(query: str) -> dict[str, str]:
    if len(query) > MAX_LENGTH:
        raise ValueError(
            f"It is longer than {MAX_LENGTH:,} characters. Ask for a saved file instead."
        )
    fields = dict(parse_qsl(query, keep_blank_values=True))
    check_version(fields.get("v", str(VERSION)))
    # A cut without a criterion means what it does in a call to cluster.
    for name, criterion in (("cutoff", "inconsistent"), ("maxclust", "maxclust")):
        if name in fields:
            fields.setdefault("criterion", criterion)
    return fields


def _text(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    if isinstance(value, float):
        return data_fields.number_text(value)
    return str(int(value) if isinstance(value, bool) else value)


def _value(name: str, text: str) -> Any:
    return text.split(",") if name in _LISTS and text != "pca" else text
