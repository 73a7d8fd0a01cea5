"""Every right way through a problem. A tie lets a student leave the way that the key works out."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from clusterlab.exercises.marking import Step, follow
from clusterlab.exercises.question import Problem
from clusterlab.exercises.work import Reply


@dataclass(frozen=True)
class Way:
    """Ways are numbered from 1, which is the worked solution."""

    number: int
    leaves: int  # the way that it follows until its first step
    steps: list[Step]  # from the other choice, up to its end or to where it joins another way
    joins: tuple[int, str] | None  # that way's number, and the key of its step


def other_ways(problem: Problem) -> Iterator[Way]:
    """Those with the fewest other choices come first. No part of a way is given twice."""
    met: dict[Hashable, int] = {}
    waiting = deque[tuple[int, dict[str, Reply]]]([(0, {})])
    number = 0
    while waiting:
        leaves, choices = waiting.popleft()
        number += 1
        steps, joins = list[Step](), None
        every = follow(problem, choices)
        start = max((index for index, step in enumerate(every) if step.reply), default=0)
        for step in every[start:]:
            question = step.question
            if not step.reply:
                if question.state in met:
                    joins = met[question.state], question.key
                    break
                if question.state is not None:
                    met[question.state] = number
                for value in question.form.rivals(question.solution):
                    if question.judge(value) is None:
                        reply = Reply(entries=question.form.write(value))
                        waiting.append((number, choices | {question.key: reply}))
            steps.append(step)
        if leaves:
            yield Way(number, leaves, steps, joins)
