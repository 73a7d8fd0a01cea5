"""What a student can set in this lab."""

from typing import Annotated

from pydantic import Field

from clusterlab.dataset import MAX_POINTS
from clusterlab.runs.settings import (
    HubSettings,
)
from clusterlab.state.lifetimes import NUMBERS, TABLE, DependsOn, Names


class StartSettings(HubSettings):
    # A letter for each point's group, or "0" for none.
    guess: Annotated[
        str, Field(pattern="^[0a-z]*$", max_length=MAX_POINTS), Names("each point")
    ] = ""
    revealed: Annotated[bool, DependsOn(TABLE, NUMBERS)] = False
