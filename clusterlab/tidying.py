"""Giving back the memory of the visitors who have left."""

import asyncio
import gc
from typing import Any

from streamlit.runtime import Runtime

from clusterlab import allocation, caching

_EVERY_SECONDS = 60


async def keep_tidy() -> None:
    known: set[str] = set()
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        before, known = known, _sessions()
        if before - known:
            gc.collect()  # only a full collection frees a session, and one may never come
        caching.sweep()
        await asyncio.to_thread(allocation.give_back)


def _sessions() -> set[str]:
    """Streamlit keeps a session for two minutes, in case its visitor comes back. Left alone, it
    lets go after that only when somebody else leaves."""
    manager: Any = Runtime.instance()._session_mgr
    with manager._storage_lock:
        manager._session_storage._cache.expire()
    return {one.session.id for one in manager.list_sessions()}
