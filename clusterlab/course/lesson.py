"""What a lesson is written in. One file drives the screen, the projector and the plan.

Every text may hold:
- `{name}`, filled from the step's `facts`. A number that the engine can work out must come so.
- `**bold**`, and a formula between backticks.
- `[hub 2](1)`, which is shown with the mark of that look, counted from 0.
The words in `glossary.py` can be tapped, and may be used from the step that `explains` them.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from clusterlab.course.covers import Cover
from clusterlab.live.lab import Call
from clusterlab.state.workspace import Workspace

Shown = Workspace[Any]  # what the step's lab is showing


@dataclass(frozen=True)
class Option:
    text: str
    reply: str = ""  # to whoever chooses it. A wrong option needs one
    right: bool = False


@dataclass(frozen=True)
class Vote:
    """A prediction. Any option is taken, and then the picture answers."""

    prompt: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Choose:
    """A question. A wrong option gets its reply as a hint, and the student tries again."""

    prompt: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Tap:
    """The student picks a point. Points count from 1."""

    prompt: str
    right: Callable[[Shown], Collection[int]]
    hint: Callable[[Shown, int], str]


@dataclass(frozen=True)
class Number:
    """The student types a number, which is right to two decimals."""

    prompt: str
    right: Callable[[Shown], float]
    hint: str  # for a number that is none of the mistakes
    mistakes: Callable[[Shown], Mapping[str, float]] = lambda _: {}  # each hint, and its number
    slack: float | None = None  # for a number that is read off a picture


@dataclass(frozen=True)
class Do:
    """The student does something in the lab. It is judged whenever their hand comes to rest."""

    prompt: str
    done: Callable[[Shown], bool]
    hint: Callable[[Shown], str]  # "" while they are on their way
    show: tuple[Call, ...]  # "Show me" does this, from the set-up
    wrong: tuple[Call, ...]  # a try that is not done and gets a hint; () if none can be wrong
    button: str = ""  # if it has one, it is judged only when this is pressed
    # What the student ended with, in a few words. A class sorts its boards by this.
    outcome: Callable[[Shown], str] | None = None


Task = Vote | Choose | Tap | Number | Do


@dataclass(frozen=True, eq=False)
class Step:
    headline: str
    words: str  # at most about 50
    lab: str  # its address
    set_up: str  # the query of a link to that lab
    # The lab's pieces and controls that are on show. Without "edit" the points stay put, and
    # without "first" so does the first hub.
    pieces: tuple[str, ...]
    task: Task
    why: str  # once it is done. Its facts are those of the picture at that moment
    notes: str  # for the teacher
    then: tuple[Call, ...] = ()  # what the lab does once it is done, to show the answer
    then_pieces: tuple[str, ...] = ()  # and the pieces that appear
    facts: Callable[[Shown], Mapping[str, object]] = lambda _: {}  # a float is written by `number`
    explains: tuple[str, ...] = ()
    given: tuple[float, ...] = ()  # numbers in the words that are chosen, and not worked out
    belief: str = ""  # the `question` of the links that ask what this step does
    minutes: int = 1


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str  # in its address
    title: str
    promise: str  # one line
    cover: Callable[[], Cover]  # the picture on its card
    aims: tuple[str, ...]  # for the plan
    steps: tuple[Step, ...]
    recap: tuple[str, ...]
    in_lab: tuple[str, str]  # "Open this in the lab": an address and a query
    exercises: tuple[str, ...] = ()

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)
