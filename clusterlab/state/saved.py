"""A Workspace as a file: its link, and its table if the link cannot hold that."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from clusterlab.state import link
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.packing import pack
from clusterlab.state.workspace import Workspace

MAX_MEGABYTES = 50


class _Heading(BaseModel):
    format: Literal["cluster-lab"]
    version: int


class _File(_Heading):
    page: str
    query: str
    table: str | None = None


def write(workspace: Workspace, page: str) -> str:
    data = workspace.data
    table = pack(data) if needs_storage(data) and not data.awaited else None
    saved = _File(
        format="cluster-lab",
        version=link.VERSION,
        page=page,
        query=link.write(workspace),
        table=table,
    )
    return saved.model_dump_json(indent=1)


def read(content: bytes) -> tuple[Workspace, str]:
    """Return the whole workspace and its page, or raise ValueError."""
    try:
        link.check_version(str(_Heading.model_validate_json(content).version))
        saved = _File.model_validate_json(content)
    except ValidationError:
        raise ValueError("It is damaged, or was not saved by Cluster Lab.") from None
    workspace, problems = link.read(saved.query, "empty", saved.table)
    if problems:
        raise ValueError("It has been altered, and can no longer be read whole.")
    return workspace, saved.page
