"""What a visitor sees when a page raises. The traceback goes to the server's log."""

import streamlit as st

from clusterlab.hosting import web_files as files
from clusterlab.views.notices import say

_KEEPER = f"""
export default async function () {{
  (await import(new URL("{files.ADDRESS}/live/keeping.js", document.baseURI))).restoreAddress();
}}
"""


def apologize(_: Exception) -> bool:
    say(
        "Something went wrong on this page. Your work is kept: try again, or open another page.",
        "warning",
    )
    with st.container(horizontal=True):
        st.button("Try again")
        if (session := st.session_state.get("session")) and session.history.past:
            st.button("Undo the last change", on_click=session.undo)
    st.components.v2.component("address_keeper", js=_KEEPER)()
    return True  # so Streamlit adds nothing, whatever a host has set client.showErrorDetails to
