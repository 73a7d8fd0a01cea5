"""Predicting first: the next step is asked for, judged, and explained once it is made."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from clusterlab.state.settings import Numbers

# The number of the hub or merge, then the point or the two places in the table.
Try = Annotated[Numbers, Field(max_length=3)]


@dataclass(frozen=True)
class Prediction:
    prompt: str  # "" when there is nothing left to predict
    verdict: str = ""
    tone: str = ""
    arithmetic: str = ""  # of the step just made, like the notes
    notes: list[str] = field(default_factory=list)


def tried(prediction: tuple[int, ...]) -> tuple[int | None, tuple[int, ...]]:
    """The number of steps that had been made at the last try, and what was picked."""
    asked_at, *picks = prediction or (0,)
    return (asked_at - 1, tuple(picks)) if picks else (None, ())
