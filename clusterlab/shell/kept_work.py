"""What the browser must hold, to bring the work back by itself. `live/keeping.js` stores it."""

import json
from dataclasses import dataclass

from clusterlab.dataset import Dataset, once_per_table
from clusterlab.live.message import MAX_MESSAGE_BYTES
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state import link
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.packing import fits_in_a_tab, pack
from clusterlab.state.saved import lab_links
from clusterlab.state.workspaces import Home, Workspaces

_MAX_TABLE_BYTES = MAX_MESSAGE_BYTES - 500_000  # the rest is for links and requests


@dataclass(frozen=True)
class KeptWork:
    """A `Saved` in three texts, and the one that a step of Undo brings back."""

    query: Part[str]
    labs: Part[str]
    table: Part[str] | None
    earlier_query: Part[str] | None = None
    earlier_labs: Part[str] | None = None
    earlier_table: Part[str] | None = None


def kept_work(session: Session) -> KeptWork:
    query, labs, table = _texts(session.history.now, session.lab)
    earlier = session.history.displaced
    if earlier is None:
        return KeptWork(query, labs, table)
    *links, older = _texts(earlier, session.lab)
    # Both come back in one message. If they would not fit, Undo asks for the older file again.
    fits = sum(len(part.text) for part in (table, older) if part) <= _MAX_TABLE_BYTES
    return KeptWork(query, labs, table, links[0], links[1], older if fits else None)


def _texts(state: Workspaces, home: Home) -> tuple[Part[str], Part[str], Part[str] | None]:
    table = None if state.yours is None else _to_store(state.yours)
    return Part(link.write(state.of(home))), Part(json.dumps(lab_links(state, home))), table


@once_per_table
def _to_store(data: Dataset) -> Part[str] | None:
    kept = not data.awaited and needs_storage(data) and fits_in_a_tab(data)
    return Part(pack(data)) if kept else None
