"""One page for each student, in a zip archive."""

import zipfile
from collections.abc import Iterable
from io import BytesIO

from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work

QUICK_PAGES = 3  # more are a job for a worker


def zipped(pages: Iterable[tuple[str, str]]) -> bytes:
    """Each is a name without its ending, and HTML. A name that is taken gets its number."""
    content, taken = BytesIO(), set[str]()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (name, page) in enumerate(pages, 1):
            free = f"{name}-{number}" if name.casefold() in taken else name
            taken.add(free.casefold())
            archive.writestr(f"{free}.html", page)
    return content.getvalue()


def hand_ins_zip(works: list[Work]) -> bytes:
    return zipped((hand_in.safe_name(work.name, "hand-in"), hand_in.write(work)) for work in works)
