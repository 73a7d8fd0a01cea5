"""Exercises that check themselves, as practice or as a teacher's homework."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal

from clusterlab.exercises import actions
from clusterlab.exercises.marking import is_settled, reached, steps_of
from clusterlab.exercises.page.scene import Desk, exercises_scene
from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import HAND_IN, Work
from clusterlab.live.lab import Lab, Sharing, by_moves
from clusterlab.live.message import File
from clusterlab.live.session import Session, refusal


def _on_work(action: Callable[..., Work]) -> Callable[..., None]:
    """A refusal is shown beside the work."""

    @wraps(action)
    def act(session: Session, **arguments: Any) -> None:
        work = session.kept(Desk).work
        try:
            session.keep(Desk(action(work, **arguments)))
        except ValueError as error:
            session.keep(Desk(work, refusal(error)))

    return act


def open_hand_in(_: Work, files: list[File]) -> Work:
    """As a record of its own, so that it replaces no newer answers that this browser holds."""
    try:
        return hand_in.read(files[0].content).but(id=Work().id)
    except ValueError:
        raise ValueError(
            f"“{files[0].name[:60]}” is not a whole hand-in from this Cluster Lab. Choose the HTML "
            "file that “Download my work” made."
        ) from None


def download_work(session: Session) -> File:
    work = session.kept(Desk).work
    return File(hand_in.file_name(work), hand_in.write(work).encode())


def step_exercise(work: Work, move: Literal["next", "back"]) -> Work:
    """For a clicker: forwards shows an open step's solution, and then goes on."""
    key, homework = work.place, work.assignment.homework
    if key == HAND_IN or (work.assignment.personal and not work.name):
        return work
    steps = steps_of(work, key)
    index = min(work.sheet(key).step, reached(steps, homework))
    is_open = index < len(steps) and not homework and not is_settled(steps[index], homework)
    if move == "next" and is_open:
        return actions.show_solution(work, key, steps[index].question.key)
    return actions.go_to(work, key, max(index + (1 if move == "next" else -1), 0))


def _arrive(session: Session, query: str) -> None:
    try:
        session.keep(Desk(actions.from_link(query)))
    except ValueError as error:
        session.notices.append(f"This link could not be opened, so this is practice. {error}")


def _query(session: Session) -> str:
    work = session.kept(Desk).work
    chosen = work.place != HAND_IN and (work.begun or work.sheets)
    return work.link or (f"variant={work.code_of(work.place)}" if chosen else "")


def _share(session: Session) -> Sharing:
    work, private = session.kept(Desk).work, "It holds no name and no answers."
    if work.link or work.place == HAND_IN:
        return Sharing(work.link, f"The link opens these exercises. {private}")
    return Sharing(f"variant={work.code_of(work.place)}", f"The link opens this variant. {private}")


_ON_WORK: list[Callable[..., Work]] = [
    *(actions.resume_work, actions.start_clean, actions.give_name, actions.go_to, open_hand_in),
    *(actions.new_variant, actions.open_variant, actions.enter, actions.tap, actions.check),
    *(actions.show_solution, actions.explain, step_exercise),
]

LAB = Lab(
    address="exercises",
    folder=__package__,
    title="Exercises",
    about="Work by hand, and have it checked",
    group="Practice",
    scene=exercises_scene,
    actions=[*map(_on_work, _ON_WORK), download_work],
    downloads=None,
    clicker=by_moves("step_exercise"),
    shows_data=False,
    arrive=_arrive,
    query=_query,
    share=_share,
)
