"""The Learn page's scene: the list of lessons, or one step with its neighbours sent ahead."""

from dataclasses import dataclass
from functools import cache, lru_cache

from clusterlab.course.covers import Cover
from clusterlab.course.lesson import Lesson
from clusterlab.course.lessons import LESSONS, PARTS
from clusterlab.course.page.place import Place, key_of
from clusterlab.course.playing import Play, Played
from clusterlab.course.step_scene import StepScene, step_scene
from clusterlab.course.words import Run, runs
from clusterlab.exercises.assignment import Assignment
from clusterlab.live.lab import Lab
from clusterlab.live.scene import Part
from clusterlab.live.session import Session

_CLOSING = "That is the whole course. No method is always right, so try several, and doubt each."


@dataclass(frozen=True)
class Listed:
    name: str
    part: str
    title: str
    promise: str
    minutes: int
    headlines: list[str]
    passed: list[bool]


@dataclass(frozen=True)
class Onward:
    label: str
    page: str
    query: str


@dataclass(frozen=True)
class Recap:
    lines: list[list[Run]]
    closing: str  # after the last lesson
    onward: list[Onward]


@dataclass(frozen=True)
class LearnScene:
    lessons: Part[list[Listed]]
    covers: Part[list[Cover]] | None  # for the list of lessons
    lesson: str | None
    number: int
    recap: Part[Recap] | None
    steps: dict[int, StepScene]  # this one and its neighbours. The recap shows the last, done
    key: str
    played: Played | None  # for the browser to store; None in the middle of a gesture


def learn_scene(session: Session) -> LearnScene:
    place = session.kept(Place)
    lesson, play, played = place.lesson, place.play, place.played
    steps: dict[int, StepScene] = {}
    if lesson:
        for number in range(max(place.number - 1, 1), min(place.number, len(lesson.steps)) + 2):
            if number == place.number and play:
                play.session.unfolded = session.unfolded
                steps[number] = step_scene(place.key, play)
            else:
                lab = session.labs[lesson.steps[min(number, len(lesson.steps)) - 1].lab]
                steps[number] = _resting(lesson, number, lab, played.get(key_of(lesson, number)))
    return LearnScene(
        Part(_listed({key for key, one in played.items() if one.passed})),
        None if lesson else _covers(),
        lesson.name if lesson else None,
        place.number,
        _recap(lesson) if lesson else None,
        steps,
        place.key,
        played[place.key] if play and not session.moving else None,
    )


@lru_cache(maxsize=256)
def _resting(lesson: Lesson, number: int, lab: Lab, played: Played | None) -> StepScene:
    play = Play(lesson.steps[min(number, len(lesson.steps)) - 1], {lab.address: lab}, played)
    if number > len(lesson.steps):
        play.show_me()
    return step_scene(key_of(lesson, number), play)


@cache
def _covers() -> Part[list[Cover]]:
    return Part([lesson.cover() for lesson in LESSONS.values()])


def _listed(passed: set[str]) -> list[Listed]:
    return [
        Listed(
            one.name,
            part,
            one.title,
            one.promise,
            one.minutes,
            [step.headline for step in one.steps],
            [key_of(one, number) in passed for number in range(1, len(one.steps) + 1)],
        )
        for part, lessons in PARTS.items()
        for one in lessons
    ]


@lru_cache(maxsize=len(LESSONS))
def _recap(lesson: Lesson) -> Part[Recap]:
    names, (lab, query) = list(LESSONS), lesson.in_lab
    if later := names[names.index(lesson.name) + 1 :]:
        onward = [Onward(f"Next lesson: {LESSONS[later[0]].title}", "learn", f"lesson={later[0]}")]
    else:
        onward = [Onward("Now cluster your own data", "data", "")]
    if keys := lesson.exercises:
        onward.append(Onward("Practise this", "exercises", Assignment(exercises=keys).query))
    onward.append(Onward("Open this in the lab", lab, f"{query}&example=1"))
    return Part(Recap([runs(line) for line in lesson.recap], "" if later else _CLOSING, onward))
