"""What surrounds every page: the navigation, the logo and the way on.

It runs at every rerun, so whatever touches a file is done only once.
"""

from base64 import b64encode
from copy import copy
from functools import cache

import streamlit as st

from clusterlab.hosting.web_files import WEB
from clusterlab.shell.guide import next_step, page_heading
from clusterlab.shell.site import PAGES
from clusterlab.visit import visitor_lock

_ICON = f"data:image/svg+xml;base64,{b64encode((WEB / 'shell' / 'icon.svg').read_bytes()).decode()}"


def main() -> None:
    # Copies, because Streamlit marks the one that may run.
    pages = {address: copy(page) for address, page in _pages().items()}
    page = st.navigation(list(pages.values()), position="top")
    st.set_page_config(f"{page.title} · Cluster Lab", _ICON, layout="wide")
    st.logo(_ICON)
    page_heading(page.url_path or "start")
    with visitor_lock():
        page.run()
    next_step(page.url_path or "start", pages)


@cache
def _pages() -> dict[str, st.Page]:
    return {
        address: st.Page(
            page.script, title=page.title, url_path=address, default=address == "start"
        )
        for address, page in PAGES.items()
    }
