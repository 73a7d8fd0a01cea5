"""A step as the browser is sent it. It holds no answer before the step is done."""

from dataclasses import dataclass
from typing import Literal

from clusterlab.course.lesson import Choose, Do, Number, Tap, Vote
from clusterlab.course.playing import Play
from clusterlab.course.words import Run, filled, plain, runs
from clusterlab.live.common import Common, common_of, controls_of
from clusterlab.live.fields import Control
from clusterlab.live.scene import Part
from clusterlab.state.space import Space


@dataclass(frozen=True)
class Asking:
    kind: Literal["options", "tap", "number", "do"]
    prompt: list[Run]
    options: list[str]
    points: int  # to tap one of
    button: str


@dataclass(frozen=True)
class Telling:
    headline: str
    words: list[Run]
    asking: Asking


@dataclass(frozen=True)
class Verdict:
    tone: Literal["", "right", "wrong", "shown"]
    words: list[Run]
    answer: str  # the last one given
    solution: str  # once it is done
    done: bool
    touched: bool  # there is something to start again from


@dataclass(frozen=True)
class StepScene:
    key: str  # tells this step from the others
    telling: Part[Telling]
    verdict: Verdict
    view: str  # the lab's module
    lab: object  # and its scene
    common: Common
    controls: Part[list[Control]]


def step_scene(key: str, play: Play) -> StepScene:
    session = play.session
    session.pieces = play.pieces
    controls = [one for one in controls_of(session) if one.name in play.pieces]
    return StepScene(
        key,
        Part(telling(play)),
        _verdict(play),
        play.lab.view,
        play.lab.scene(session),
        common_of(session),
        Part(controls),
    )


def telling(play: Play) -> Telling:
    step, task, facts = play.step, play.step.task, play.facts
    options = task.options if isinstance(task, Vote | Choose) else ()
    asking = Asking(
        "options"
        if options
        else "tap"
        if isinstance(task, Tap)
        else "number"
        if isinstance(task, Number)
        else "do",
        runs(filled(task.prompt, facts)),
        [plain(filled(option.text, facts)) for option in options],
        len(Space.of(play.set_up)) if isinstance(task, Tap) else 0,
        task.button if isinstance(task, Do) else "",
    )
    return Telling(filled(step.headline, facts), runs(filled(step.words, facts)), asking)


def _verdict(play: Play) -> Verdict:
    played, option = play.played, play.chosen()
    touched = bool(played.query or played.answer or played.why)
    if not play.is_done:
        tone: Literal["", "wrong"] = "wrong" if played.hint else ""
        return Verdict(tone, runs(played.hint), played.answer, "", False, touched)
    reply = filled(option.reply, play.facts) if option and not played.shown else ""
    # A prediction that misses is no mistake: the picture is there to surprise.
    right = not played.shown and (option is None or option.right)
    lead = "**Right.**" if right and not reply and not isinstance(play.step.task, Do) else reply
    words = runs(f"{lead} {played.why}".strip())
    return Verdict(
        "right" if right else "shown", words, played.answer, play.solution, True, touched
    )
