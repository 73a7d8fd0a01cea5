"""What surrounds every page: the navigation, the logo and the way on."""

import streamlit as st

from clusterlab.site import PAGES
from clusterlab.views.files import WEB
from clusterlab.views.guide import next_step, page_heading
from clusterlab.visit import visitor_lock


def main() -> None:
    pages = [
        st.Page(page.script, title=page.title, url_path=address, default=address == "start")
        for address, page in PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(f"{page.title} · Cluster Lab", WEB / "icon.svg", layout="wide")
    st.logo(WEB / "icon.svg")
    st.html(WEB / "page.css")
    page_heading(page.url_path or "start")
    with visitor_lock():
        page.run()
    next_step(page.url_path or "start")
