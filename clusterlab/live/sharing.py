"""A link for a whole room: its address, its QR code, and what limits its reach."""

from collections.abc import Iterator
from urllib.parse import urlsplit

import segno

# 57 squares a side. A denser code is hard to scan from the back of a room.
MAX_QR_LENGTH = 271
MAX_POSTED_LENGTH = 2_024


def qr_code(address: str, longest: int = MAX_QR_LENGTH) -> str | None:
    if len(address) > longest:
        return None
    code = segno.make_qr(address, error="L").svg_inline(light="white", omitsize=True)
    return code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def link_limits(address: str, longest: int = MAX_QR_LENGTH) -> Iterator[str]:
    if len(address) > MAX_POSTED_LENGTH:
        yield (
            f"It has {len(address):,} characters, and Google Classroom takes up to "
            f"{MAX_POSTED_LENGTH:,}. Send it another way, or as a saved file."
        )
    elif len(address) > longest:
        yield "It is too long for a QR code that a room could scan."
    if urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"):
        yield "The link works on this computer only. For a class, start the app in classroom mode."
