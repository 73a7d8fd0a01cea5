"""The settings that every lab has. Points, columns and nodes count from 1, as on screen.

A lab adds its own in a subclass. Links leave out a setting that has its default, so the defaults
are part of the format.
"""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationError,
)

from clustering.arrays import as_option
from clusterlab.dataset import MAX_POINTS
from clusterlab.state.lifetimes import TABLE, DependsOn, Names

# What a teacher can hide in a link.
CONTROLS = {
    "data": "Choice of data",
    "edit": "Editing the points",
    "first": "Choice of first hub",
    "standardize": "Standardize",
    "columns": "Columns",
    "method": "Method",
    "metric": "Metric",
    "criterion": "Way to cut",
    "tables": "Tables",
    "download": "Download",
}

# A link holds a list with commas between its members.
COMMAS = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
Numbers = Annotated[tuple[PositiveInt, ...], COMMAS]
Heading = Annotated[str, Field(max_length=500)]
Axes = Annotated[tuple[PositiveInt, PositiveInt], COMMAS] | Literal["pca"]


def one_of(options: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda value: as_option(value, "it", options))


class Reading(BaseModel):
    """How the table is read. These settings go with the data, so all the labs share them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    columns: Annotated[Numbers, Names("column")] = ()  # to cluster on; () leaves it to us
    names: Annotated[Heading | None, Names("heading")] = None  # "" is none; None leaves it to us
    classes: Annotated[Heading | None, Names("heading")] = None
    hide_classes: Annotated[bool, DependsOn(TABLE)] = False  # until the student has committed
    sample: Annotated[int | None, Field(ge=2, le=MAX_POINTS), DependsOn(TABLE)] = None  # rows
    sample_seed: Annotated[int, Field(ge=0, lt=2**32), DependsOn(TABLE)] = 1
    axes: Annotated[Axes | None, Names("column")] = None
    distances: Annotated[bool, DependsOn(TABLE)] = True  # read a square of distances as one


class Settings(Reading):
    standardize: bool = False
    snap: bool = False
    question: Annotated[str | None, Field(max_length=40), DependsOn(TABLE)] = None
    hide: Annotated[tuple[Annotated[str, one_of(tuple(CONTROLS))], ...], COMMAS] = ()

    def but(self, **changes: Any) -> Self:
        """A checked copy."""
        return type(self)(**(vars(self) | changes)) if changes else self

    def without(self, *names: str) -> Self:
        """With these back at their defaults."""
        return self.model_copy(update={name: _defaults(type(self))[name] for name in names})

    @property
    def reading(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _defaults(Reading)}

    def set_ones(self) -> dict[str, Any]:
        """The settings that are not at their defaults."""
        defaults = _defaults(type(self))
        return {name: value for name, value in vars(self).items() if value != defaults[name]}

    def for_link(self) -> dict[str, Any]:
        return self.set_ones()

    @classmethod
    def known(cls, offered: Mapping[str, Any]) -> dict[str, Any]:
        """Those of a link's or a data set's settings that this lab has, in the order to set."""
        return {name: offered[name] for name in cls.model_fields if name in offered}


@cache
def _defaults(kind: type[BaseModel]) -> dict[str, Any]:
    return {name: field.default for name, field in kind.model_fields.items()}


def first_fault(error: ValidationError) -> str:
    """Why a value was refused, as a clause."""
    fault = error.errors()[0]
    if fault["type"].startswith("int_"):
        return "it should be a whole number"
    if fault["type"].startswith("float_"):
        return "it should be a number"
    return fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")[:200]
