"""What a student can set in this lab."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from clusterlab.profiles.settings import ProfileSettings
from clusterlab.runs.hub_run import MAX_HUBS
from clusterlab.state.lifetimes import PLACES, TABLE, UNITS, DependsOn, Names
from clusterlab.state.settings import Numbers

Coordinate = Annotated[float, Field(ge=-1e150, le=1e150)]
Place = tuple[Coordinate, Coordinate]
Coordinates = Annotated[
    tuple[Coordinate, ...],
    BeforeValidator(lambda v: [*filter(None, v.split(","))] if isinstance(v, str) else v),
]

_START = ("k", "first", "draw", "centres")


class KMeansSettings(ProfileSettings):
    """The centres start where `centres` puts them, or else at random, or else at the hubs."""

    k: Annotated[int, Field(ge=1, le=MAX_HUBS)] = 3
    first: Annotated[PositiveInt | None, Names("point")] = None
    hub_choices: Annotated[
        Numbers, Field(max_length=MAX_HUBS), Names("point"), DependsOn(*PLACES, "first")
    ] = ()
    draw: Annotated[int | None, Field(ge=1, lt=2**32)] = None  # the seed of a random start
    centres: Annotated[Coordinates | None, DependsOn(*UNITS)] = None  # one after another
    k_step: Annotated[NonNegativeInt | Literal["last"], DependsOn(TABLE, *_START)] = 0
    centre: Annotated[PositiveInt, DependsOn("k")] = 1  # the one whose mean is worked out
    other_starts: Annotated[bool, DependsOn(TABLE)] = False
    predict: bool = False
    # The number of steps made at the last try, then the centre or the place that was picked.
    k_prediction: Annotated[Coordinates, Field(max_length=3), DependsOn(*PLACES, *_START)] = ()
