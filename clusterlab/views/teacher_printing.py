"""Worksheets and answer keys for a class list."""

from functools import partial

import streamlit as st

from clusterlab import worker
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.homework import printing
from clusterlab.homework.hand_in import safe_name
from clusterlab.views.notices import say
from clusterlab.views.teacher_form import assignment_or_why_not, class_list, draft, field

_PAPERS = {"Worksheets": printing.worksheets, "Answer keys": printing.answer_keys}
_QUICK_NAMES = 10


def print_work() -> None:
    form, papers = st.columns([3, 2], gap="large")
    with form:
        class_list("for a sheet each", height=240)
        st.caption(
            "A name gets the same problems here as from the link, if the student types it as it is "
            "listed. Letter case and spaces do not matter."
        )
        label = "To print for an earlier link, paste it here"
        st.text_input(label, placeholder="…/exercises?set=…", **field("earlier_link"))
    with papers, st.container(border=True, key="papers"):
        if not (assignment := assignment_or_why_not(draft().to_print)):
            return
        names = draft().students.names
        say(assignment.heading, "heading")
        titles = " · ".join(map(exercise_title, assignment.exercises))
        say(f"{titles} · code {assignment.code}", "quiet")
        with st.container(horizontal=True):
            for label, write in _PAPERS.items():
                st.download_button(
                    label,
                    partial(worker.run, write, assignment, names, large=len(names) > _QUICK_NAMES),
                    f"{safe_name(assignment.heading, label.lower())}.html",
                    "text/html",
                    on_click="ignore",
                    icon=":material/download:",
                    type="primary",
                )
        st.caption(
            "Open the file and print it, on A4 or Letter. "
            + (
                "Each student starts on a new page."
                if names
                else "With no class list you get one sheet, to copy for everybody."
            )
        )
