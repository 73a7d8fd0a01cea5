"""A lesson's steps for a whole class. Most students see and answer alike, so each is made once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from clusterlab.classroom.plan import Stop
from clusterlab.course.lesson import Step
from clusterlab.course.playing import Play, Played
from clusterlab.course.step_scene import StepScene, step_scene
from clusterlab.course.words import filled, plain
from clusterlab.live.lab import Lab

UNTOUCHED = Played()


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
def outcome_of(task: Task, query: str) -> str:
    return task.play(Played(query=query)).outcome
