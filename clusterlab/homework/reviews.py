"""A teacher's comments and scores on the written answers. Their browser stores them."""

import hashlib
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.work import Work

LONGEST_COMMENT = 1000
TOP_SCORES = (1, 2, 3, 4, 5, 10)


class Review(BaseModel):
    model_config = ConfigDict(frozen=True)

    comment: Annotated[str, Field(max_length=LONGEST_COMMENT)] = ""
    score: Annotated[int, Field(ge=0, le=TOP_SCORES[-1])] | None = None


class Reviews(BaseModel):
    """Those of one assignment. They hold no name, and fit a student's later file too."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    assignment: str = ""  # its `assignment_key`
    out_of: Annotated[int, Field(ge=1, le=TOP_SCORES[-1])] = 2  # for each written answer
    answers: dict[str, Review] = {}  # by `answer_key`

    def of(self, work: Work, exercise: str) -> Review:
        """Once an exercise is being scored, a blank gets 0, or writing nothing would pay."""
        review = self.answers.get(answer_key(work, exercise)) or Review()
        score = review.score
        if score is not None:
            score = min(score, self.out_of)
        elif exercise in self._scored and not work.sheet(exercise).explanation.strip():
            score = 0
        return Review(comment=review.comment, score=score)

    @cached_property
    def _scored(self) -> set[str]:
        """The exercises in which any answer has a score."""
        return {key.partition(" ")[2] for key, one in self.answers.items() if one.score is not None}

    def scores(self, work: Work) -> list[int]:
        given = (self.of(work, key).score for key in work.assignment.exercises)
        return [score for score in given if score is not None]


def assignment_key(assignment: Assignment) -> str:
    return _digest(assignment.query)


def answer_key(work: Work, exercise: str) -> str:
    return f"{_digest(work.link + work.assignment.identity(work.name))} {exercise}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
