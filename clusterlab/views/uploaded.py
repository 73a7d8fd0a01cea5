"""Letting go of uploaded files."""

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx


def forget_earlier_upload(key: str) -> None:
    """The browser deletes the file that a new one replaces, but not after a change of page."""
    new = st.session_state[key].file_id
    if (earlier := st.session_state.get(f"{key}-held", new)) != new:
        forget_upload(earlier)
    st.session_state[f"{key}-held"] = new


def forget_upload(file_id: str) -> None:
    """Streamlit would hold every file that was uploaded until the visitor leaves."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)
