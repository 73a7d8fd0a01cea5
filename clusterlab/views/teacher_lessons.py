"""The run sheets."""

import streamlit as st

from clusterlab import room
from clusterlab.homework.templating import render
from clusterlab.lessons.run_sheets import LESSONS
from clusterlab.views.sharing import app_root


def run_sheets() -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        lesson = st.segmented_control(
            "Lesson",
            list(LESSONS),
            default=next(iter(LESSONS)),
            required=True,
            label_visibility="collapsed",
            key="lesson",
            persist_state="session",
        )
        presenting = st.toggle("Open for the projector", key="projector", persist_state="session")
        if room.address():
            st.link_button("Show how to join", f"{room.address()}join")
        st.caption("Each link opens its set-up in a new tab.", width="content")
    root = app_root("teacher")
    st.html(render("run_sheet.html", rows=LESSONS[lesson], root=root, presenting=presenting))
