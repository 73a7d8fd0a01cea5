"""What a visitor sees when a page raises. The traceback goes to the server's log."""

import streamlit as st

from clusterlab.views.notices import say


def apologize(_: Exception) -> bool:
    say(
        "Something went wrong on this page. Your work is kept: try again, or open another page.",
        "warning",
    )
    with st.container(horizontal=True):
        st.button("Try again")
        if (session := st.session_state.get("session")) and session.history.past:
            st.button("Undo the last change", on_click=session.undo)
    return True  # so Streamlit adds nothing, whatever a host has set client.showErrorDetails to
