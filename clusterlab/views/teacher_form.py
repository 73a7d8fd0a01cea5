"""Where the Teacher page keeps its form: in the session, with a copy in the browser's tab.

The copy outlasts a refresh or a restart, and keeps the class's names out of the address.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st
from pydantic import ValidationError

from clusterlab.exercises.assignment import Assignment
from clusterlab.homework.draft import LONGEST_LIST, Draft
from clusterlab.lessons.wording import counted, listed
from clusterlab.views.notices import say
from clusterlab.views.widgets import bound

# A new session first hears what the tab holds. Only after that may it overwrite it.
_KEEPER = """
export default function ({ data, setStateValue }) {
  let kept = "";
  try {
    if (data.heard) sessionStorage.setItem("cluster-lab-teacher", data.draft);
    else kept = sessionStorage.getItem("cluster-lab-teacher") ?? "";
  } catch {} // storage is switched off, so the session is all that there is
  if (!data.heard) setStateValue("kept", { session: data.session, draft: kept });
}
"""


def draft() -> Draft:
    current: Draft = st.session_state.setdefault("draft", Draft())
    return current


def become(changed: Draft) -> None:
    st.session_state.draft = changed


def change(**changes: Any) -> None:
    become(draft().but(**changes))


def field(name: str) -> dict[str, Any]:
    """Bind a widget to a field of the draft."""
    return bound(f"draft-{name}", getattr(draft(), name), lambda new: change(**{name: new}))


def keep_draft(session_name: str) -> None:
    def hear() -> None:
        kept = st.session_state["draft-keeper"].get("kept") or {}
        if kept.get("session") == session_name and "heard" not in st.session_state:
            st.session_state.heard = True
            with suppress(ValidationError):
                become(Draft.model_validate_json(kept["draft"]))

    data = {"heard": "heard" in st.session_state, "draft": draft().model_dump_json()}
    keeper = st.components.v2.component("draft_keeper", js=_KEEPER)
    keeper(key="draft-keeper", data=data | {"session": session_name}, on_kept_change=hear)


def assignment_or_why_not(make: Callable[[], Assignment]) -> Assignment | None:
    try:
        return make()
    except ValueError as error:
        say(str(error), "info")
        return None


def class_list(purpose: str, height: int = 150) -> None:
    st.text_area(
        f"Class list, {purpose}",
        placeholder="One name or code on each line. Columns from a spreadsheet will do.",
        height=height,
        **bound("class-list", draft().class_list, lambda t: change(class_list=t[:LONGEST_LIST])),
    )
    students = draft().students
    if students.names:
        say(f"{counted(len(students.names), 'student')}: {listed(students.names, 4)}.", "quiet")
    for note in students.notes:
        say(note, "warning")
