"""A lesson's steps for a whole class. Most students see and answer alike, so each is made once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from clusterlab.classroom.plan import Stop
from clusterlab.course.lesson import Do, Step
from clusterlab.course.playing import Play, Played
from clusterlab.course.step_scene import StepScene, step_scene
from clusterlab.course.words import filled, plain
from clusterlab.live.lab import Lab

UNTOUCHED = Played()
_MOST_ADDED = 500  # points


@dataclass(frozen=True)
class Task:
    """A stop that is a step, with the lab that it shows."""

    key: str
    step: Step
    lab: Lab

    def play(self, played: Played = UNTOUCHED) -> Play:
        return Play(self.step, {self.lab.address: self.lab}, played)


def task_at(stop: Stop, labs: Mapping[str, Lab]) -> Task | None:
    return Task(stop.key, stop.step, labs[stop.step.lab]) if stop.step else None


@dataclass(frozen=True)
class Judged:
    advice: str  # why the answer cannot be read
    right: bool
    mistake: str


@lru_cache(maxsize=512)
def scene_of(task: Task, played: Played) -> StepScene:
    return step_scene(task.key, task.play(played))


@lru_cache(maxsize=2048)
def after_answer(task: Task, played: Played, text: str) -> Played:
    play = task.play(played)
    play.answer(text)
    return play.played


@lru_cache(maxsize=2048)
def judged(task: Task, text: str) -> Judged:
    played = after_answer(task, UNTOUCHED, text)
    if not (played.why or played.wrong_tries):
        return Judged(played.hint, False, "")
    play = task.play(played)
    if option := play.chosen():
        # A vote may be a matter of opinion, and then no option is a mistake.
        is_wrong = bool(play.solution) and not option.right
        chosen = f"Chose “{plain(filled(option.text, play.facts))}”"
        return Judged("", option.right, chosen * is_wrong)
    return Judged("", bool(played.why), plain(played.hint))


@lru_cache(maxsize=2048)
def fit_to_show(task: Task, query: str) -> str:
    """A student's board, or "" if their browser has sent something that the step cannot make."""
    play = task.play(Played(query=query))
    given, theirs = play.set_up.data, play.workspace.data
    is_same = (theirs.source, theirs.columns) == (given.source, given.columns)
    has_words = theirs.text and theirs.text != given.text
    return query if is_same and not has_words and len(theirs) <= len(given) + _MOST_ADDED else ""


@lru_cache(maxsize=2048)
def outcome_of(task: Task, query: str) -> str:
    play, kind = task.play(Played(query=query)), task.step.task
    return play.outcome if isinstance(kind, Do) and kind.done(play.workspace) else ""


@lru_cache(maxsize=2048)
def first_hub_of(task: Task, query: str) -> tuple[int, ...]:
    """Its index, if the student has chosen one."""
    play = task.play(Played(query=query))
    given, first = (getattr(one.settings, "first", None) for one in (play.set_up, play.workspace))
    return (first - 1,) if first and first != given else ()
