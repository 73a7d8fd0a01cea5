"""A Workspace as the query of a link."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pydantic import ValidationError

from clusterlab import gallery
from clusterlab.dataset import Dataset, once_per_table
from clusterlab.state import data_fields
from clusterlab.state.following import misfits, settled
from clusterlab.state.settings import Settings, first_fault
from clusterlab.state.workspace import Workspace
from clusterlab.state.workspaces import Home, Workspaces

VERSION = 1
MAX_LENGTH = 60_000


def write(workspace: Workspace[Any]) -> str:
    first, last = _around(workspace.data)
    example = "" if workspace.chosen else "example=1"
    return "&".join(filter(None, (first, example, write_settings(workspace.settings), last)))


@once_per_table
def _around(data: Dataset) -> tuple[str, str]:
    """The fields that name the data, and the long ones that spell it out."""
    named, spelled_out = data_fields.write(data)
    return _query(named), _query(spelled_out | {"v": str(VERSION)} if spelled_out else {})


@lru_cache(maxsize=2048)
def write_settings(settings: Settings) -> str:
    return _query({name: _text(value) for name, value in settings.for_link().items()})


def read(query: str, home: Home, stored: str | None = None) -> tuple[Workspace[Any], list[str]]:
    """Return as much of the link as makes sense, and a sentence on each part that does not."""
    try:
        fields = fields_of(query)
        data = data_fields.read(fields, stored)
    except ValueError as error:
        return home.opening, [f"This link could not be opened. {error}"]
    if data is None:
        return with_fields(Workspace(gallery.load(home.example), home.settings(), False), fields)
    return with_fields(Workspace(data, home.settings(), "example" not in fields), fields)


def read_for_all(
    query: str, home: Home, homes: Iterable[Home], stored: str | None = None
) -> tuple[Workspaces, list[str]]:
    """Links are flat, so each lab takes the fields that it knows."""
    shown, problems = read(query, home, stored)
    fields = {} if shown is home.opening else fields_of(query)  # which is when it was refused
    labs = {}
    for other in homes:
        theirs, more = with_fields(replace(shown, settings=other.settings()), fields)
        problems += more
        if other is not home and not shown.chosen:  # only this page shows the link's example
            own = replace(theirs, data=gallery.load(other.example))
            theirs = settled(theirs, own) if theirs.settings.set_ones() else other.opening
        labs[other] = theirs
    return Workspaces.of_these(labs.items()), list(dict.fromkeys(problems))


def with_fields(
    workspace: Workspace[Any], fields: dict[str, str]
) -> tuple[Workspace[Any], list[str]]:
    settings, problems = workspace.settings, []
    for name, text in settings.known(fields).items():
        try:
            settings = settings.but(**{name: text})
        except ValidationError as error:
            problems.append(f"The link's “{name}” was left out: {first_fault(error)}.")
    # As they are written, so that a link gives the clusters that it was made with.
    workspace = replace(workspace, settings=settings)
    unfit = misfits(workspace)
    problems += [f"The link's “{name}” was left out: it does not fit this data." for name in unfit]
    return workspace.without(*unfit), problems


def check_version(version: str) -> None:
    if version.isdecimal() and len(version) < 9 and int(version) > VERSION:
        raise ValueError("It was made by a newer Cluster Lab. Update this one to open it.")
    if version != str(VERSION):
        raise ValueError("Its version number is damaged.")


def fields_of(query: str) -> dict[str, str]:
    if len(query) > MAX_LENGTH:
        raise ValueError(
            f"It is longer than {MAX_LENGTH:,} characters. Ask for a saved file instead."
        )
    fields = dict(parse_qsl(query, keep_blank_values=True))
    check_version(fields.get("v", str(VERSION)))
    return fields


def _query(fields: dict[str, str]) -> str:
    return urlencode(fields, safe=",")


def _text(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_text, value))
    if isinstance(value, float):
        return data_fields.number_text(value)
    return str(int(value) if isinstance(value, bool) else value)
