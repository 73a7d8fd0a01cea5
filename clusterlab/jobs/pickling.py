"""Pickling that lets other threads run. `pickle.dumps` holds Python's lock to its very end."""

import pickle
from io import BytesIO
from typing import Any


class _InPieces(BytesIO):
    """Each piece passes through Python code, which is where another thread can take its turn."""

    def write(self, piece: Any) -> int:
        return super().write(piece)

    def read(self, size: int | None = -1) -> bytes:
        return super().read(size)


def wrap(content: object) -> bytes:
    file = _InPieces()
    pickle.dump(content, file, protocol=5)  # the first that keeps a read-only array so
    return file.getvalue()


def unwrap(parcel: bytes) -> Any:
    """Only for what `wrap` made in this server or its worker."""
    return pickle.load(_InPieces(parcel))
