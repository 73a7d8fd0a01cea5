"""The guided path: the questions that belong to a page, a thing to try, and the way on."""

from collections.abc import Mapping
from html import escape

import streamlit as st

from clusterlab.live.session import Session
from clusterlab.shell.questions import QUESTIONS
from clusterlab.shell.site import PAGES, STUDENT_PATH
from clusterlab.state import actions
from clusterlab.views.widgets import shows

_ARROW = ":material/arrow_forward:"


def question_menu(session: Session, page: str) -> None:
    def ask(name: str) -> None:
        session.do(actions.load_question, name=name)
        st.session_state.questions = False

    here = {name: question for name, question in QUESTIONS.items() if question.page == page}
    if here and shows(session, "data"):
        with st.popover("Questions", key="questions", on_change="rerun", size="small") as menu:
            if not menu.open:
                return
            st.caption("Make a guess. Then choose the question, to see a picture that answers it.")
            for name, question in here.items():
                st.button(question.text, on_click=ask, args=(name,), type="tertiary")


def question_banner(session: Session, page: str) -> None:
    """The question being asked. Its answer in words waits until the student wants it."""
    question = QUESTIONS.get(session.workspace.settings.question or "")
    with st.container(key="banner"):
        if question and question.page == page:
            st.html(
                f'<details class="question" data-question="{session.workspace.settings.question}">'
                f"<summary><b>{escape(question.text)}</b> <span>Show the answer</span></summary>"
                f"{escape(question.answer)}</details>"
            )


def page_heading(page: str) -> None:
    """For screen readers. Start and Exercises show a heading of their own."""
    if page not in ("start", "exercises"):
        st.html(f'<h1 class="unseen">{PAGES[page].title}: {PAGES[page].about}</h1>')


def next_step(page: str, pages: Mapping[str, st.Page]) -> None:
    if not PAGES[page].to_try:
        return
    if st.session_state.session.workspace.settings.hide:
        return  # a teacher is leading, and the thing to try may need a hidden control
    with st.container(horizontal=True, vertical_alignment="center", key="next-step"):
        st.markdown(f"**Try this.** {PAGES[page].to_try}", width="stretch")
        for address in STUDENT_PATH[STUDENT_PATH.index(page) + 1 :][:1]:
            following = PAGES[address]
            st.page_link(pages[address], label=f"Next: {following.about}", icon=_ARROW)


def path() -> None:
    st.markdown("**Learning alone?** Take the pages in order. Each ends with a thing to try.")
    with st.container(key="path"):
        for number, page in enumerate((PAGES[address] for address in STUDENT_PATH[1:]), 1):
            st.page_link(
                page.script, label=f"**{number} {page.title}.** {page.about}", width="stretch"
            )
