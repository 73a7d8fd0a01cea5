"""Set work, print it, mark it, and run a lesson."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from clusterlab.views.files import WEB
from clusterlab.views.live import keep_work
from clusterlab.views.teacher_form import change, draft, keep_draft
from clusterlab.views.teacher_lessons import run_sheets
from clusterlab.views.teacher_marking import mark_work
from clusterlab.views.teacher_printing import print_work
from clusterlab.views.teacher_setting import set_work
from clusterlab.views.widgets import bound
from clusterlab.visit import open_session

session = open_session(example="eight-points")
st.html(WEB / "teacher.css")
keep_work(session)
keep_draft(session.name)

tasks: dict[str, Callable[[], None]] = {
    "Set work": partial(set_work, session.workspace),
    "Print": print_work,
    "Mark": mark_work,
    "Lessons": run_sheets,
}
on_show = draft().task if draft().task in tasks else "Set work"
tabs = st.tabs(list(tasks), **bound("task", on_show, lambda task: change(task=task)))
for tab, show in zip(tabs, tasks.values(), strict=True):
    if tab.open:
        with tab:
            show()
