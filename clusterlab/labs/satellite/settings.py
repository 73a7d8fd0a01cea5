"""What a student can set in this lab."""

from typing import Annotated

from pydantic import Field

from clusterlab.state.lifetimes import DependsOn
from clusterlab.state.settings import Settings


class SatelliteSettings(Settings):
    pixel_hubs: Annotated[int, Field(ge=2, le=256)] | None = None  # None is where R stops
    pixel_cluster: Annotated[int, Field(ge=1, le=256)] | None = None  # the selected one
    moved_cluster: Annotated[int | None, Field(ge=1, le=256), DependsOn("pixel_hubs")] = None
