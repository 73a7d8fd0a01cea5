"""Telling the student what was refused, and why."""

import re

import streamlit as st

from clusterlab.session import Session


def show_notices(session: Session) -> None:
    with st.container(key="notices"):
        for notice in session.notices:
            st.warning(plain(notice))


def plain(text: str) -> str:
    """Escape text, so that Streamlit's Markdown shows it as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
