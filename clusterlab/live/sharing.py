"""A link for a whole room: its address, its QR code, and what limits its reach."""

from collections.abc import Iterator
from urllib.parse import urlsplit

import segno
import streamlit as st

from clusterlab.hosting import room_address

# 57 squares a side. A denser code is hard to scan from the back of a room.
MAX_QR_LENGTH = 271


def app_root(page_on_show: str) -> str:
    """Where others find the app, with a final slash."""
    here = (st.context.url or "").removesuffix(f"/{page_on_show}")
    return room_address.current() or f"{here.removesuffix('/')}/"


def page_address(page_on_show: str) -> str:
    return app_root(page_on_show) + ("" if page_on_show == "start" else page_on_show)


def qr_code(address: str, longest: int = MAX_QR_LENGTH) -> str | None:
    if len(address) > longest:
        return None
    code = segno.make_qr(address, error="L").svg_inline(light="white", omitsize=True)
    return code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def link_limits(address: str, longest: int = MAX_QR_LENGTH) -> Iterator[str]:
    if len(address) > longest:
        yield "It is too long for a QR code that a room could scan."
    if urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"):
        yield "The link works on this computer only. For a class, start the app in classroom mode."
