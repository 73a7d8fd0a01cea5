"""Messages that may quote a student's own words.

Streamlit's alerts read Markdown, and even escaped text turns into links and arrows there.
"""

from html import escape
from typing import Literal

import streamlit as st

from clusterlab.session import Session


def say(text: str, tone: Literal["info", "warning", "heading", "quiet"]) -> None:
    role = {"info": 'role="status"', "warning": 'role="alert"'}.get(tone, "")
    st.html(f'<p class="notice {tone}" {role}>{escape(text)}</p>')


def show_notices(session: Session) -> None:
    with st.container(key="notices"):
        for notice in session.notices:
            say(notice, "warning")
