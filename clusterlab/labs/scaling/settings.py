"""What a student can set in this lab."""

from typing import Annotated

from pydantic import Field, PositiveInt

from clusterlab.runs.settings import (
    Groups,
    HubSettings,
    TreeSettings,
)
from clusterlab.state.lifetimes import TABLE, DependsOn, Names


class ScalingSettings(HubSettings, TreeSettings):
    attribute: Annotated[PositiveInt | None, Names("column")] = None  # whose units change
    units: Annotated[float, Field(ge=1e-9, le=1e9), DependsOn(TABLE, "attribute")] = 1  # a factor
    point: Annotated[PositiveInt | None, Names("point")] = None  # whose arithmetic is shown
    groups: Groups = None  # to cut each tree into
