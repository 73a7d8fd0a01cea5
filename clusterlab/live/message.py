"""A file on its way to or from the browser."""

from dataclasses import dataclass

MAX_UPLOAD_BYTES = 64 * 2**20  # of all the files in one request


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
