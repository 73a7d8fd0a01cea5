"""Giving back the memory of the visitors who have left, and of the files that they downloaded."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any

from streamlit.runtime import Runtime

from clusterlab import allocation, caching

_EVERY_SECONDS = 60


async def keep_tidy() -> None:
    known: set[str] = set()
    remove_old_files = _take_over_files()
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        remove_old_files()
        before, known = known, _sessions()
        if before - known:
            gc.collect()  # only a full collection frees a session, and one may never come
        caching.sweep()
        await asyncio.to_thread(allocation.give_back)


def _take_over_files() -> Callable[[], None]:
    """Streamlit deletes a download at the second rerun after it was made, whoever's that is. In a
    class, that can be before the browser has asked for it. Now it lasts for two of our rounds."""
    files = Runtime.instance().media_file_mgr
    remove = files.remove_orphaned_files
    vars(files).update(remove_orphaned_files=lambda: None)
    return remove


def _sessions() -> set[str]:
    """Streamlit keeps a session for two minutes, in case its visitor comes back. Left alone, it
    lets go after that only when somebody else leaves."""
    manager: Any = Runtime.instance()._session_mgr
    with manager._storage_lock:
        manager._session_storage._cache.expire()
    return {one.session.id for one in manager.list_sessions()}
