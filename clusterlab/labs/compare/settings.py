"""What a student can set in this lab."""

from typing import Annotated

from pydantic import PositiveInt

from clustering import METHODS
from clusterlab.runs.settings import (
    Groups,
)
from clusterlab.state.lifetimes import Names
from clusterlab.state.settings import Settings, one_of


class CompareSettings(Settings):
    first: Annotated[PositiveInt | None, Names("point")] = None
    groups: Groups = None  # to cut each tree into
    compared: Annotated[str, one_of(("hubs", *METHODS))] | None = None  # the method in detail
