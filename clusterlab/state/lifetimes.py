"""What a setting says about its own lifetime. Nothing else decides when a setting is dropped.

    link: Annotated[int | None, Names("link"), DependsOn(*PLACES, "method")] = None

A setting that declares nothing lasts until the student changes it.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import BaseModel

TABLE = "another table"
NUMBERS = "new numbers for the points"
EDIT = "an edit of the points"

UNITS = (TABLE, "columns", "standardize", "distances")  # what gives a distance its units
PLACES = (*UNITS, EDIT, "sample", "sample_seed")  # whatever can change a distance


class DependsOn:
    """It goes back to its default at any of these: an event above, or a change of that setting."""

    def __init__(self, *causes: str) -> None:
        self.causes = frozenset(causes)


@dataclass(frozen=True)
class Names:
    """It names part of the table, so it ends with the table or when the table lacks that part.

    A point is followed to its new number, and a series of them ends at the first that is gone.
    "holders" are points that each stand alone, so one that is gone becomes 0. "each point" is a
    text with a letter for each.
    """

    what: Literal["column", "heading", "point", "holders", "each point", "link"]


@cache
def named(settings: type[BaseModel]) -> dict[str, str]:
    return {
        name: mark.what
        for name, field in settings.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Names)
    }


@cache
def causes(settings: type[BaseModel]) -> dict[str, frozenset[str]]:
    """What ends each of the settings that can end."""
    found = {
        name: frozenset([TABLE, NUMBERS] if what == "each point" else [TABLE])
        for name, what in named(settings).items()
    }
    for name, field in settings.model_fields.items():
        for mark in field.metadata:
            if isinstance(mark, DependsOn):
                found[name] = found.get(name, frozenset()) | mark.causes
    return found


def ended_by(settings: type[BaseModel], events: set[str]) -> set[str]:
    """The settings that these events end, and those that end with them."""
    ended = {name for name, why in causes(settings).items() if why & events}
    return ended if ended <= events else ended_by(settings, events | ended)
