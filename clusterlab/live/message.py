"""What the browser sends. `channel.js` writes it."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt

MAX_MESSAGE_BYTES = 4_000_000  # a table from the tab's storage, with room to spare
MAX_UPLOAD_BYTES = 64 * 2**20  # of all the files in one message
MAX_REQUESTS = 200


@dataclass(frozen=True)
class File:
    """A file on its way to or from the browser."""

    name: str
    content: bytes


class Attachment(BaseModel):
    """A file whose bytes follow the message."""

    name: str
    size: NonNegativeInt


class Request(BaseModel):
    """One action."""

    number: int
    page: str  # on which it was asked for
    name: str
    arguments: dict[str, Any] = {}
    gesture: str | None = None
    live: bool = False  # the gesture is still going on
    files: Annotated[list[Attachment], Field(max_length=2_000)] = []


class Unfolded(BaseModel):
    """What is open on the page. The rest is not worked out."""

    share: list[str] | None = None  # the controls to hide in the link
    download: bool = False
    table: str | None = None
    table_page: NonNegativeInt = 0
    table_order: int = 0  # the column to sort by, from 1, and negative for falling
    more: Annotated[list[str], Field(max_length=20)] = []  # the lab's own folds


class Message(BaseModel):
    session: str | None  # its secret, or None to begin one
    page: str
    root: Annotated[str, Field(max_length=500)] = ""  # the app's address, as this browser sees it
    # All that the browser has not yet seen answered.
    requests: Annotated[list[Request], Field(max_length=MAX_REQUESTS)] = []
    held: Annotated[set[str], Field(max_length=500)] = set()  # the keys of the parts that it has
    unfolded: Unfolded = Unfolded()
