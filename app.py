"""Navigation and launch: `streamlit run app.py`."""

from pathlib import Path

import streamlit as st

from clusterlab.server import lifespan
from clusterlab.session import visitor_lock
from clusterlab.views.live import routes

ROOT = Path(__file__).parent
WEB = ROOT / "clusterlab" / "views" / "web"


def main() -> None:
    pages = [
        st.Page(ROOT / "pages/start.py", title="Start", default=True),
        st.Page(ROOT / "pages/hubs.py", title="Hubs"),
        st.Page(ROOT / "pages/tree.py", title="Tree"),
        st.Page(ROOT / "pages/data.py", title="Data"),
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(f"{page.title} · Cluster Lab", WEB / "icon.svg", layout="wide")
    st.logo(WEB / "icon.svg")
    st.html(WEB / "page.css")
    with visitor_lock():
        page.run()


# A callable, because with a script Streamlit would let a deep link into pages/ skip this file.
app = st.App(main, routes=routes(), lifespan=lifespan)
