"""Every lab's workspace as text: what the browser keeps for a refresh, and what a file holds."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from clusterlab.state import link
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.packing import pack
from clusterlab.state.workspace import Workspace
from clusterlab.state.workspaces import Home, Workspaces

MAX_MEGABYTES = 50
_YOURS = ""  # the key in `labs` of the student's data, if the page on show has an example


class Saved(BaseModel):
    query: str  # the link of the page on show
    table: str | None = None  # the student's table, packed, if a link cannot hold it
    # Each lab's link, by its address, but without the student's data. Format 1 can lack this.
    labs: Annotated[dict[str, str], Field(max_length=100)] | None = None


class _Heading(BaseModel):
    format: Literal["cluster-lab"]
    version: int


class _File(Saved, _Heading):
    page: str


def lab_links(state: Workspaces, home: Home) -> dict[str, str]:
    links = {}
    for one, place in state.places.items():
        if place.example is None:
            links[one.address] = link.write_settings(place.settings)
        elif place.settings is not one.opening.settings or place.example is not one.opening.data:
            links[one.address] = link.write(state.of(one))
    if (yours := state.your_workspace) and state.places[home].example is not None:
        links[_YOURS] = link.write(yours)
    return links


def read(saved: Saved, home: Home, homes: Iterable[Home]) -> tuple[Workspaces, list[str]]:
    if saved.labs is None:
        return link.read_for_all(saved.query, home, homes, saved.table)
    yours, problems = link.read(saved.labs.get(_YOURS, saved.query), Home(address=""), saved.table)
    labs = {}
    for one in homes:
        query = saved.labs.get(one.address)
        if query is None:
            labs[one], more = one.opening, list[str]()
        elif query.startswith("data="):
            labs[one], more = link.read(query, one)
        else:
            blank = Workspace(yours.data, one.settings(), yours.chosen)
            labs[one], more = link.with_fields(blank, link.fields_of(query))
        problems += more
    state = Workspaces.of_these(labs.items())
    if yours.chosen:
        state = replace(state, yours=yours.data, reading=yours.settings.reading)
    return state, problems


def write_file(state: Workspaces, home: Home) -> str:
    data = state.yours
    stored = data is not None and needs_storage(data) and not data.awaited
    return _File(
        format="cluster-lab",
        version=link.VERSION,
        page=home.address,
        query=link.write(state.of(home)),
        table=pack(data) if stored and data is not None else None,
        labs=lab_links(state, home),
    ).model_dump_json(indent=1)


def read_file(content: bytes, homes: Iterable[Home]) -> tuple[Workspaces, Home]:
    """Return all the workspaces and the page that was on show, or raise ValueError."""
    try:
        link.check_version(str(_Heading.model_validate_json(content).version))
        saved = _File.model_validate_json(content)
    except ValidationError:
        raise ValueError("It is damaged, or was not saved by Cluster Lab.") from None
    by_address = {one.address: one for one in homes}
    home = by_address.get(saved.page, next(iter(by_address.values())))
    state, problems = read(saved, home, by_address.values())
    if problems:
        raise ValueError("It has been altered, and can no longer be read whole.")
    return state, home
