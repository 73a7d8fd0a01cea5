"""Messages that may quote a student's own words.

Streamlit's alerts read Markdown, and even escaped text turns into links and arrows there.
"""

from html import escape
from typing import Literal

import streamlit as st

from clusterlab.live.session import Session

_ROLES = {
    "info": 'role="status"',
    "warning": 'role="alert"',
    "heading": 'role="heading" aria-level="2"',
}


def say(text: str, tone: Literal["info", "warning", "heading", "quiet"]) -> None:
    st.html(f'<p class="notice {tone}" {_ROLES.get(tone, "")}>{escape(text)}</p>')


def show_notices(session: Session) -> None:
    with st.container(key="notices"):
        for notice in session.notices:
            say(notice, "warning")
