"""Choose the data that every other page uses: from the gallery, or a table of one's own."""

import streamlit as st

from clusterlab.dataset import OWN
from clusterlab.gallery import SHELVES
from clusterlab.labs.data import data_panel, gallery, own_data
from clusterlab.shell.answer import keep_work
from clusterlab.shell.menus import header
from clusterlab.shell.site import PAGES
from clusterlab.views.widgets import shows
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "data")
keep_work(session)

if not shows(session, "data"):
    st.info("The link that you opened has fixed the data. Share can show all the controls again.")
    st.stop()

sources, in_use = st.columns([11, 9], gap="medium")

with sources:
    opening = "Your own" if session.workspace.data.source == OWN else SHELVES[1]
    own, *shelves = st.tabs(
        ["Your own", *SHELVES], default=opening, key="source", on_change="rerun"
    )
    with own:
        own_data.upload(session)
        own_data.paste(session)
        own_data.limits()
        saved_from = own_data.open_saved(session)
    for tab, name in zip(shelves, SHELVES, strict=True):
        if tab.open:
            with tab:
                gallery.shelf(session, name)

if saved_from in PAGES and saved_from != "data":
    st.switch_page(PAGES[saved_from].script)

with in_use, st.container(key="in-use"):
    data_panel.heading(session)
    own_data.how_it_was_read(session)
    with st.container(horizontal=True):
        st.page_link(
            PAGES["hubs"].script, label="Step through its hubs", icon=":material/arrow_forward:"
        )
        st.page_link(PAGES["tree"].script, label="Cut its tree", icon=":material/arrow_forward:")
    data_panel.details(session)
