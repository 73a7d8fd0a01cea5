"""Bringing in a student's own table, or a saved workspace."""

from dataclasses import dataclass, field

import streamlit as st

from clusterlab import tables
from clusterlab.dataset import MAX_POINTS
from clusterlab.jobs import worker
from clusterlab.labs.data.own_table import read_dataset
from clusterlab.live.session import Session
from clusterlab.state import actions
from clusterlab.state import saved as saved_file
from clusterlab.tables.limits import MAX_WORKBOOK_CELLS
from clusterlab.views.notices import say
from clusterlab.views.uploaded import forget_earlier_upload
from clusterlab.views.widgets import bound, choice

_MEGABYTES = tables.MAX_BYTES // 2**20
_QUICK_BYTES = 200_000


@dataclass
class _Reading:
    """The file in hand, kept so that it can be read again with another answer."""

    title: str
    content: bytes
    answers: dict[str, str] = field(default_factory=dict)
    questions: list[tables.Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fault: str = ""
    fingerprint: str = ""  # of the table that came of it


def upload(session: Session) -> None:
    def chosen() -> None:
        if file := st.session_state.upload:
            forget_earlier_upload("upload")
            _read(session, _Reading(file.name, file.getvalue()))

    st.file_uploader(
        "Upload a table: CSV, TSV, plain text, Excel or OpenDocument",
        key="upload",
        on_change=chosen,
        max_upload_size=_MEGABYTES,
    )


def paste(session: Session) -> None:
    def submitted() -> None:
        _read(session, _Reading("Pasted table", st.session_state.paste.encode(errors="replace")))

    with st.form("pasting", border=False):
        st.text_area(
            "Or paste one, from a spreadsheet or as points",
            key="paste",
            placeholder="(1, 2)\n(3, 5)\n(8, 1)",
            height=130,
            persist_state="session",
        )
        st.form_submit_button("Read the pasted table", on_click=submitted)


def limits() -> None:
    st.caption(
        f"Limits: {_MEGABYTES} MB, {tables.MAX_ROWS:,} rows and {tables.MAX_COLUMNS} columns; a "
        f"workbook may unpack to {tables.MAX_UNPACKED_BYTES // 2**20} MB "
        f"and hold {MAX_WORKBOOK_CELLS:,} cells. "
        f"The other pages take up to {MAX_POINTS:,} rows at a time, and offer a sample of more. "
        "The server stores nothing. "
        "A small table goes into the page's address, and one up to 2 MB stays in this browser "
        "tab. A larger one is read-only, and you are asked for it again after a refresh."
    )


def open_saved(session: Session) -> str | None:
    """Returns the page that a file just opened was saved from."""

    def chosen() -> None:
        if file := st.session_state.saved:
            forget_earlier_upload("saved")
            try:
                saved, st.session_state.saved_page = saved_file.read(file.getvalue())
            except ValueError as error:
                session.notices = [f"That file could not be opened. {error}"]
            else:
                session.do(actions.load_workspace, saved=saved)

    st.file_uploader(
        "Open a workspace that was saved with Download",
        key="saved",
        on_change=chosen,
        max_upload_size=saved_file.MAX_MEGABYTES,
    )
    page: str | None = st.session_state.pop("saved_page", None)
    return page


def how_it_was_read(session: Session) -> None:
    """The reader's refusal, its question, or its notes on the table now in use."""
    reading: _Reading | None = st.session_state.get("reading")
    if reading is None:
        return
    if reading.fault:
        say(f"{reading.title} was not read. {reading.fault}", "warning")
    elif reading.fingerprint not in ("", session.workspace.data.fingerprint):
        return
    elif reading.notes:
        say(" ".join(reading.notes), "info")
    # An open question stands in the way. Settled ones wait for whoever disagrees with them.
    if reading.questions:
        with st.expander("Read it another way") if reading.fingerprint else st.container():
            for question in reading.questions:
                _ask(session, reading, question)


def _ask(session: Session, reading: _Reading, question: tables.Question) -> None:
    def answered(answer: str) -> None:
        _read(
            session,
            _Reading(reading.title, reading.content, reading.answers | {question.key: answer}),
        )

    answering = bound(f"question-{question.key}", question.chosen, answered)
    if question.chosen is None:
        say(f"{reading.title} is not in use yet. {question.text}", "warning")
        options = {"index": None, "placeholder": "Choose how to read it"}
    else:
        st.text(question.text)
        options = {}
    choice(
        "How to read it",
        question.options,
        label_visibility="collapsed",
        filter_mode=None,
        **options,
        **answering,
    )


def _read(session: Session, reading: _Reading) -> None:
    st.session_state.reading = reading
    try:
        with st.spinner("Reading the table…"):
            # A workbook is compressed, so a small file can be a large job.
            large = len(reading.content) > _QUICK_BYTES
            data, reading.questions, reading.notes = worker.run(
                read_dataset, reading.title, reading.content, reading.answers, large=large
            )
    except tables.Ambiguous as doubt:
        reading.questions = [doubt.question]
    except ValueError as error:
        reading.fault = str(error)
    else:
        reading.fingerprint = data.fingerprint
        if session.workspace.data.awaited not in (None, data.fingerprint):
            reading.notes.insert(
                0,
                "This is not the table that the link was made with, so the link's settings "
                "were not applied. Undo brings them back.",
            )
        session.do(actions.load_table, data=data)
