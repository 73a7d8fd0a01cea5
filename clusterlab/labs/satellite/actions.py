"""What a student can do in this lab."""

from functools import partial
from operator import setitem
from typing import Literal

from clusterlab.jobs import worker
from clusterlab.labs.satellite import photo
from clusterlab.labs.satellite.run import MAX_HUBS
from clusterlab.labs.satellite.scene import OwnPhoto, clustered_photo, hubs_on_show, picture_on_show
from clusterlab.live.message import File
from clusterlab.live.session import Session
from clusterlab.state import actions as shared
from clusterlab.wording import shortened


def step_pixel_hubs(session: Session, move: Literal["next", "back"]) -> None:
    hubs = hubs_on_show(session) + (1 if move == "next" else -1)
    most = len(picture_on_show(session).hubs)
    session.do(shared.change, pixel_hubs=max(min(hubs, most), 2))


def open_photo(session: Session, files: list[File]) -> None:
    """A refusal leaves the picture on show as it is."""
    name, content = shortened(files[0].name, 40), files[0].content

    def report() -> None:
        session.progress = f"Placing hub {placed[0]} of {MAX_HUBS}…" if placed[0] else ""

    try:
        with worker.shared_count() as placed:
            job = partial(clustered_photo, content, name, partial(setitem, placed, 0))
            shown = worker.run(job, large=photo.is_large(content), meanwhile=report)
    except ValueError as refusal:
        raise ValueError(f"{name} was not used. {refusal}") from None
    drop_photo(session)
    session.kept(OwnPhoto).shown = shown


def drop_photo(session: Session) -> None:
    session.keep(OwnPhoto())
    session.do(shared.change, pixel_hubs=None, pixel_cluster=None, moved_cluster=None)
