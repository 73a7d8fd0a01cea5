"""The files that a teacher drops in, with the zip archives among them opened."""

import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath

from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work

MOST_FILES = 1000
LARGEST_FILE = 2_000_000  # a hand-in of every exercise takes a twentieth of this
MOST_UNPACKED = 200_000_000
_DEEPEST = 2  # a student's own zip, inside the platform's

_TOO_LARGE = "It is far too large to be a hand-in."
# All that zipfile raises for a damaged, encrypted or unusual archive.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError)


@dataclass(frozen=True)
class Refused:
    file: str
    reason: str


@dataclass(frozen=True)
class Received:
    file: str
    work: Work
    dated: tuple[int, ...] = ()  # by the archive that held it


def receive(files: Iterable[tuple[str, bytes]]) -> Iterator[Received | Refused]:
    """`files` holds each one's name and content."""
    allowance = _Allowance()
    for name, content in files:
        yield from _open(name, content, allowance, 0)


@dataclass
class _Allowance:
    """What the archives of one drop may still unpack, however they are nested."""

    files: int = MOST_FILES
    size: int = MOST_UNPACKED


def _open(
    name: str, content: bytes, allowance: _Allowance, depth: int, dated: tuple[int, ...] = ()
) -> Iterator[Received | Refused]:
    # Office documents are zip archives too, so the name decides.
    if name.lower().endswith(".zip") and depth < _DEEPEST:
        yield from _unpack(name, content, allowance, depth)
    elif len(content) > LARGEST_FILE:
        yield Refused(name, _TOO_LARGE)
    else:
        try:
            yield Received(name, hand_in.read(content), dated)
        except ValueError as error:
            yield Refused(name, str(error))


def _unpack(
    name: str, content: bytes, allowance: _Allowance, depth: int
) -> Iterator[Received | Refused]:
    try:
        archive = zipfile.ZipFile(BytesIO(content))
    except _ZIP_FAULTS:
        yield Refused(name, "It is a damaged zip archive.")
        return
    members = [member for member in archive.infolist() if not _is_clutter(member.filename)]
    if not members:
        yield Refused(name, "It is an empty zip archive.")
    for member in members:
        if allowance.files <= 0 or allowance.size <= 0:
            limits = f"{MOST_FILES:,} files or {MOST_UNPACKED // 10**6} MB"
            yield Refused(name, f"Reading stopped at {limits}. Drop in the rest separately.")
            return
        allowance.files -= 1
        path = f"{name}/{member.filename}"
        if member.file_size > LARGEST_FILE:
            yield Refused(path, _TOO_LARGE)
        elif (inner := _extract(archive, member)) is None:
            yield Refused(path, "It could not be unpacked. Unzip it yourself, and drop it in.")
        else:
            allowance.size -= len(inner)
            yield from _open(path, inner, allowance, depth + 1, member.date_time)


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    # With the other methods, zipfile cannot stop at a size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return None
    try:
        with archive.open(member) as file:
            return file.read(LARGEST_FILE + 1)
    except _ZIP_FAULTS:
        return None


def _is_clutter(name: str) -> bool:
    """Folders, and what an operating system adds to them."""
    path = PurePosixPath(name)
    hidden = path.name.startswith(".") or path.name in ("", "Thumbs.db", "desktop.ini")
    return hidden or name.endswith("/") or "__MACOSX" in path.parts
