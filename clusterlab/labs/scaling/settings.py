"""What a student can set in this lab."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, PositiveInt

from clustering import METHODS
from clusterlab.runs.settings import Groups, HubSettings
from clusterlab.state.lifetimes import TABLE, DependsOn, Names
from clusterlab.state.settings import Numbers, one_of

StageName = Literal["axes", "scale", "centred", "standardized"]
STAGES: tuple[StageName, ...] = get_args(StageName)

# A link with any of these, and without `side_by_side`, was made for the side-by-side pictures.
_OF_PICTURES, _OF_TREES = {"attribute", "units", "point"}, {"method", "groups"}


class ScalingSettings(HubSettings):
    stage: StageName = "axes"
    side_by_side: bool = False
    trees: bool = False  # under the side-by-side pictures
    method: Annotated[str, one_of(METHODS)] = "average"
    groups: Groups = None  # to cut each tree into
    attribute: Annotated[PositiveInt | None, Names("column")] = None  # whose units change
    units: Annotated[float, Field(ge=1e-9, le=1e9), DependsOn(TABLE, "attribute")] = 1  # a factor
    point: Annotated[PositiveInt | None, Names("point")] = None  # whose arithmetic is shown
    follow: Annotated[Numbers, Field(max_length=12), Names("point")] = ()  # ringed as they move

    def for_link(self) -> dict[str, Any]:
        fields = self.set_ones()
        implies = fields.keys() & (_OF_PICTURES | _OF_TREES)
        return {"side_by_side": self.side_by_side} | fields if implies else fields

    @classmethod
    def known(cls, offered: Mapping[str, Any]) -> dict[str, Any]:
        # A method that comes with a cut was chosen for the Tree lab.
        trees = bool(offered.keys() & _OF_TREES) and "criterion" not in offered
        if offered.keys() & {"side_by_side", "stage"} or not (
            trees or offered.keys() & _OF_PICTURES
        ):
            return super().known(offered)
        return super().known({"side_by_side": True, "trees": trees, **offered})
