"""Giving back the memory of the visitors who have left."""

import asyncio
import gc
import logging

from clusterlab.classroom.rooms import rooms
from clusterlab.jobs import allocator
from clusterlab.live.visitors import visitors
from clusterlab.runs import caching

_EVERY_SECONDS = 60


async def keep_sweeping() -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        try:
            rooms.sweep()
            if visitors.any_have_left():
                gc.collect()  # only a full collection frees a session, and one may never come
            caching.sweep()
            await asyncio.to_thread(allocator.give_back)
        except Exception:
            logging.getLogger(__name__).exception("Memory was not given back this time.")
