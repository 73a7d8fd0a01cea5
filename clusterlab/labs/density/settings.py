"""What a student can set in this lab."""

from typing import Annotated

from pydantic import Field, PositiveInt

from clusterlab.profiles.settings import ProfileSettings
from clusterlab.runs.density_run import USUAL_MIN_POINTS
from clusterlab.state.lifetimes import PLACES, TABLE, UNITS, DependsOn, Names

MOST_MIN_POINTS = 50

Radius = Annotated[float, Field(gt=0, le=1e150, allow_inf_nan=False)]


class DensitySettings(ProfileSettings):
    eps: Annotated[Radius | None, DependsOn(*UNITS)] = None  # None asks for one that suits
    min_points: Annotated[int, Field(ge=1, le=MOST_MIN_POINTS), DependsOn(TABLE)] = USUAL_MIN_POINTS
    point: Annotated[PositiveInt | None, Names("point")] = None  # the selected one
    # How many steps the clusters have grown. None shows the finished result.
    grown: Annotated[PositiveInt | None, DependsOn(*PLACES, "eps", "min_points")] = None
