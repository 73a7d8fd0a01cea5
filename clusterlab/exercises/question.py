"""A problem is a script: it asks a question, hears the answer, and asks the next one from there.

That is how one slip does not spoil the later steps.
"""

from collections.abc import Callable, Generator, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from clusterlab.exercises.figures import Figure, Given
from clusterlab.exercises.forms import Choice, Form, Groups, Numbers, renumbered
from clusterlab.exercises.typed import Typed, decimals_of
from clusterlab.runs.mistakes import Mistake, Slip

Working = Callable[[], list[str]]


@dataclass(frozen=True)
class Question:
    key: str  # under which its answer is stored, so it never changes
    prompt: str  # it gives away no earlier answer, because worksheets print it
    form: Form
    solution: Any  # a value of the form
    judge: Callable[[Any], Slip | None]  # None for every right value
    working: Working  # written only when somebody asks
    figure: Figure | None = None  # in place of the problem's
    given: Given | None = None  # in place of the problem's
    final: bool = False  # the steps after it give it away, so homework lets nobody change it
    printed: bool = False  # its figure gives away no earlier answer, and a worksheet needs it
    state: Hashable = None  # two ways through a tie that reach the same state go on alike


Script = Generator[Question, Any, None]


@dataclass(frozen=True)
class Problem:
    statement: str
    figure: Figure | None
    given: Given | None
    script: Callable[[], Script]


def ask_number(
    key: str,
    prompt: str,
    label: str,
    right: list[float],
    wrong: Mapping[Mistake, list[float]],
    working: Working,
    unit: float = 1,
    **shown: Any,
) -> Question:
    def judge(typed: tuple[Typed]) -> Slip | None:
        mistake = typed[0].diagnose(right, wrong, unit)
        return mistake and Slip(mistake)

    form, solution = Numbers((label,), decimals_of(unit)), (Typed((right[0],)),)
    return Question(key, prompt, form, solution, judge, working, **shown)


def ask_choice(
    key: str,
    prompt: str,
    options: Mapping[str, Mistake | None],
    solution: int,
    working: Working,
    **shown: Any,
) -> Question:
    """`options` maps each text to the mistake that it would be."""
    slips = [mistake and Slip(mistake) for mistake in options.values()]
    form = Choice(tuple(options))
    return Question(key, prompt, form, solution, slips.__getitem__, working, **shown)


def ask_groups(
    key: str,
    prompt: str,
    right: list[Any],
    wrong: Callable[[tuple[int, ...]], Slip],
    working: Working,
    **shown: Any,
) -> Question:
    """`right` holds each right set of labels, the true one first."""
    accepted = [renumbered(labels.tolist()) for labels in right]

    def judge(labels: tuple[int, ...]) -> Slip | None:
        return None if labels in accepted else wrong(labels)

    return Question(key, prompt, Groups(len(right[0])), accepted[0], judge, working, **shown)
