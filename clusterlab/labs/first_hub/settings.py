"""What a student can set in this lab."""

from typing import Annotated

from pydantic import PositiveInt

from clusterlab.state.lifetimes import Names
from clusterlab.state.settings import Settings


class FirstHubSettings(Settings):
    start: Annotated[PositiveInt | None, Names("point")] = None  # the one on the board
