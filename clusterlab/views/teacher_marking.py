"""Marking: drop in the files, and read the marks, the mistakes and the answers."""

from functools import partial

import pandas as pd
import streamlit as st

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exercises.marking import steps_of
from clusterlab.homework.hand_in import safe_name
from clusterlab.homework.mark_sheet import commonest_mistakes, marks_csv, percent
from clusterlab.homework.pile import Marked, Pile
from clusterlab.homework.templating import render
from clusterlab.lessons.wording import counted, listed
from clusterlab.views.notices import say
from clusterlab.views.teacher_form import class_list, draft
from clusterlab.views.uploaded import forget_upload


def mark_work() -> None:
    pile: Pile = st.session_state.setdefault("pile", Pile())
    files, register = st.columns([3, 2], gap="large")
    with files:
        _drop_zone(pile)
        assignment = _which_assignment(pile)
    with register:
        class_list("to see who is missing", height=98)

    counting, others = pile.sort(assignment)
    if others:
        st.html(render("left_out.html", files=others))
    if assignment:
        _marks(assignment, counting)
        one_student, one_question = st.columns([3, 2], gap="large")
        with one_student:
            _answers(counting)
        with one_question:
            _written(assignment, counting)


def _drop_zone(pile: Pile) -> None:
    """It is replaced after each drop, so that it never lists a whole class."""
    drops = st.session_state.setdefault("drops", 0)

    def take() -> None:
        files = st.session_state[f"drop-{drops}"]
        # Not `pile`: Streamlit keeps this function, which would keep a pile that was cleared.
        st.session_state.pile.add((file.name, file.getvalue()) for file in files)
        for file in files:
            forget_upload(file.file_id)
        st.session_state.drops += 1

    st.file_uploader(
        "Drop in the class's hand-ins, or a zip of them",
        accept_multiple_files=True,
        key=f"drop-{drops}",
        on_change=take,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("Nothing is stored: download the marks before you refresh.", width="stretch")
        if pile:
            clear = partial(st.session_state.pop, "pile")
            st.button(f"Clear {counted(len(pile), 'file')}", on_click=clear, size="small")


def _which_assignment(pile: Pile) -> Assignment | None:
    found = pile.assignments()
    if len(found) < 2:
        return next(iter(found), None)
    # Numbered, because Streamlit tells options apart by their text.
    titles = {
        one.query: f"{number}. {one.heading}, code {one.code} ({counted(count, 'file')})"
        for number, (one, count) in enumerate(found.items(), 1)
    }
    label = "The files answer several assignments. Mark this one"
    return Assignment.read(st.selectbox(label, list(titles), format_func=titles.__getitem__))


def _marks(assignment: Assignment, counting: list[Marked]) -> None:
    students, names = draft().students, [one.work.name for one in counting]
    missing = students.missing_from(names)
    sheet, chart = st.columns([3, 2], gap="large")
    with sheet:
        with st.container(horizontal=True, vertical_alignment="center", key="marks-heading"):
            say(f"{assignment.heading}: {counted(len(counting), 'student')} marked", "heading")
            st.download_button(
                "Mark sheet (CSV)",
                partial(marks_csv, counting, missing),
                f"{safe_name(assignment.heading, 'marks')}.csv",
                "text/csv",
                on_click="ignore",
                icon=":material/download:",
                type="primary",
            )
        _table(assignment, counting)
        if missing:
            say(f"Not handed in: {listed(missing, len(missing))}.", "warning")
        elif students.names:
            say("Everybody on the class list has handed in.", "info")
        if students.names and (strangers := students.strangers_among(names)):
            say(f"Marked, but not on the class list: {listed(strangers, len(strangers))}.", "info")
    with chart:
        mistakes = commonest_mistakes(counting)
        st.html(render("mistakes.html", mistakes=mistakes, students=len(counting)))


def _table(assignment: Assignment, counting: list[Marked]) -> None:
    rows = [
        {"Name": one.work.name, "Percent": percent(one), "Total": f"{one.total}/{one.possible}"}
        | {key: f"{mark}/{one.out_of[key]}" for key, mark in one.marks.items()}
        for one in counting
    ]
    columns = {
        key: st.column_config.TextColumn(key.capitalize(), help=exercise_title(key))
        for key in assignment.exercises
    }
    columns["Percent"] = st.column_config.NumberColumn("%")
    st.dataframe(pd.DataFrame(rows), hide_index=True, column_config=columns, alt="The marks")


def _answers(counting: list[Marked]) -> None:
    say("One student's answers", "heading")
    works = {one.work.name: one.work for one in counting}
    name = st.selectbox("Student", list(works), label_visibility="collapsed")
    st.html(render("answers.html", work=works[name], steps_of=steps_of))


def _written(assignment: Assignment, counting: list[Marked]) -> None:
    say("Written answers", "heading")
    titles = {key: exercise_title(key) for key in assignment.exercises}
    key = st.selectbox(
        "Exercise", list(titles), format_func=titles.__getitem__, label_visibility="collapsed"
    )
    st.html(render("written.html", key=key, works=[one.work for one in counting]))
