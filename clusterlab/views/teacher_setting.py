"""Setting work: the exercises, and the one link that holds them."""

from functools import partial

import numpy as np
import streamlit as st

from clusterlab.exercises.catalogue import EXERCISES, NUMBERED, exercise_title
from clusterlab.exercises.figures import Plot
from clusterlab.exercises.merging import METHODS
from clusterlab.homework.draft import Board, Draft, board_of
from clusterlab.site import PAGES
from clusterlab.views.notices import say
from clusterlab.views.sharing import app_root, link_limits, qr_code
from clusterlab.views.sketch import sketch
from clusterlab.views.teacher_form import (
    assignment_or_why_not,
    become,
    change,
    class_list,
    draft,
    field,
)
from clusterlab.views.widgets import bound, choice
from clusterlab.workspace import Workspace

# 77 squares a side, which a room can scan once it fills the screen. It holds a class of 60.
_LONGEST_QR = 520
_MODES = {
    True: "No hints or verdicts, and one mark a step. Each student hands in one file.",
    False: "Each step is checked at once, with hints and solutions. Nothing is marked.",
}


def set_work(workspace: Workspace) -> None:
    form, link = st.columns([3, 2], gap="large")
    with form:
        st.markdown("**Exercises.** Each student gets different numbers.")
        with st.container(key="exercise-choices"):
            for key in NUMBERED:
                _tick(key, exercise_title(key))
        _own_points(workspace)
        with st.container(horizontal=True, gap="medium"):
            st.segmented_control(
                "Set it as",
                list(_MODES),
                format_func=lambda homework: "Homework" if homework else "Practice",
                required=True,
                **field("homework"),
            )
            st.text_input("Title, if you like", max_chars=60, **field("title"))
        st.caption(_MODES[draft().homework])
        say(
            "The app's other pages can solve any of these problems. So this is for homework, and "
            "not for exams.",
            "info",
        )
    with link, st.container(border=True):
        _link()


def _tick(key: str, label: str, board: Board = ()) -> None:
    def choose(on: bool) -> None:
        if on and board and not draft().uses_board:
            become(draft().with_board(board))
        chosen = {*draft().exercises, key} if on else set(draft().exercises) - {key}
        change(exercises=[one for one in EXERCISES if one in chosen])

    usable = key in NUMBERED or bool(board) or draft().uses_board
    ticked = bound(f"exercise-{key}", key in draft().exercises, choose)
    st.checkbox(label.replace(".", r"\."), disabled=not usable, **ticked)


def _own_points(workspace: Workspace) -> None:
    try:
        board, why_not = board_of(workspace), ""
    except ValueError as error:
        board, why_not = (), str(error)
    st.markdown("**The points on the board.** Everybody gets the same points.")
    with st.container(key="board-choices"):
        _tick("hubs", exercise_title("hubs"), board)
        _tick("merges", exercise_title("merges"), board)
    if draft().uses_board:
        _board_options(board)
    elif why_not:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(why_not, width="stretch")
            st.page_link(PAGES["data"].script, label="Choose data", icon=":material/arrow_forward:")


def _board_options(on_the_board: Board) -> None:
    now = draft()
    hubs = (now.start - 1,) if "hubs" in now.exercises and now.start != "each" else ()
    # As a picture it cannot inherit the theme's ink, so it is shown as it will be printed.
    preview = sketch(Plot(np.array(now.board), hubs=hubs))
    preview = preview.replace(
        "<svg ", '<svg style="background:#fff;color:#1c2430;font-family:sans-serif" ', 1
    )
    with st.container(horizontal=True, gap="medium", border=True, key="board-options"):
        st.image(preview, width=220, alt="The points of the exercise")
        with st.container():
            if "hubs" in now.exercises:
                _first_hubs()
            if "merges" in now.exercises:
                choice("Method", {name: name.capitalize() for name in METHODS}, **field("linkage"))
            if on_the_board and on_the_board != now.board:
                st.button(
                    "Use the points now on the board",
                    on_click=lambda: become(draft().with_board(on_the_board)),
                )
            st.page_link(PAGES["hubs"].script, label="Edit the board", icon=":material/edit:")


def _first_hubs() -> None:
    def choose(start: object) -> None:
        become(draft().but(start=start).dealt())

    now = draft()
    starts: dict[object, str] = {"each": "A different one for each student"}
    starts |= {point: f"Point {point}" for point in range(1, len(now.board) + 1)}
    choice("First hub", starts, **bound("first-hub", now.start, choose))
    if now.start == "each":
        class_list("to deal the points in turn", height=100)
        if now.students.names and now.dealt() != now:
            st.button("Deal to this list", type="primary", on_click=partial(choose, "each"))
            st.caption("That changes the link, so do it before you give the link out.")
        else:
            st.caption("A name that is not on the list gets a first hub by chance.")


def _link() -> None:
    def start_again() -> None:
        become(Draft(class_list=draft().class_list, task=draft().task))

    st.markdown("**One link for the whole class**")
    if assignment := assignment_or_why_not(draft().assignment):
        address = f"{app_root('teacher')}exercises?{assignment.query}"
        with st.container(key="assignment-link", horizontal_alignment="center"):
            st.code(address, language=None, wrap_lines=True)
            if code := qr_code(address, _LONGEST_QR):
                st.image(code, width=260, alt="QR code of the link")
        advice = "Keep a copy: the link is the whole assignment, and any change here makes another."
        st.caption(" ".join([advice, *link_limits(address, _LONGEST_QR)]))
        with st.container(horizontal=True):
            st.link_button("Try it as a student", address)
            st.button(
                "New assignment",
                on_click=start_again,
                help="Clears the form, and gives every student new numbers.",
            )
