"""The guided path: the question being asked, a thing to try, and the way on."""

from dataclasses import dataclass

from clusterlab.live.session import Session


@dataclass(frozen=True)
class Guide:
    question: str
    answer: str
    to_try: str
    next_page: str
    next_title: str


def guide(session: Session) -> Guide:
    lab, settings, labs = session.lab, session.workspace.settings, list(session.labs.values())
    asked = lab.questions.get(settings.question or "")
    following = labs[(labs.index(lab) + 1) % len(labs)]
    return Guide(
        asked.text if asked else "",
        asked.answer if asked else "",
        "" if settings.hide else lab.to_try,  # it may need a control that a teacher has hidden
        following.address,
        f"Next: {following.about}",
    )
