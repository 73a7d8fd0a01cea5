"""The settings of the two algorithms. A lab that runs one derives its own from these."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt

from clustering import CRITERIA, METHODS, METRICS
from clusterlab.state.lifetimes import PLACES, TABLE, UNITS, DependsOn, Names
from clusterlab.state.settings import Numbers, Settings, one_of

MAX_DEPTH = 8
FEWEST_GROUPS, MOST_GROUPS = 2, 12

TREE = (*PLACES, "method", "metric", "p")  # whatever can change a tree
_RUN = DependsOn(TABLE, "first")

Phase = Literal["farthest", "reassign", "radius", "test"]
Cutoff = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Groups = Annotated[int | None, Field(ge=FEWEST_GROUPS, le=MOST_GROUPS), DependsOn(TABLE)]


class HubSettings(Settings):
    first: Annotated[PositiveInt | None, Names("point")] = None
    step: Annotated[NonNegativeInt | Literal["last"], _RUN] = 1  # the number of hubs so far
    phase: Annotated[Phase, _RUN] = "test"
    # Hubs 2, 3, ..., up to the student's last choice in a tie.
    hub_choices: Annotated[Numbers, Field(max_length=200), Names("point"), _RUN] = ()


class TreeSettings(Settings):
    method: Annotated[str, one_of(METHODS)] = "average"
    # Another table may be one that this metric cannot measure.
    metric: Annotated[str, one_of(METRICS), DependsOn(TABLE)] = "euclidean"
    p: Annotated[float, Field(ge=0.1, le=10)] = 3


class CutSettings(TreeSettings):
    """In a link and in a change, `cutoff` means the cutoff of the criterion in use."""

    criterion: Annotated[str, one_of(CRITERIA)] = "distance"
    # Heights and coefficients have different units, so each keeps its own cutoff.
    # None asks for one that suits the tree.
    height_cutoff: Annotated[Cutoff | None, DependsOn(*UNITS, "metric", "p")] = None
    coefficient_cutoff: Annotated[Cutoff | None, DependsOn(TABLE)] = None
    depth: Annotated[int, Field(ge=1, le=MAX_DEPTH)] = 2
    maxclust: Annotated[int, Field(ge=1, le=10**9)] = 3

    @property
    def cutoff(self) -> float | None:
        cutoff: float | None = getattr(self, _cutoff_field(self.criterion))
        return None if self.criterion == "maxclust" else cutoff

    def but(self, **changes: Any) -> Self:
        if "cutoff" in changes:
            changes[_cutoff_field(changes.get("criterion", self.criterion))] = changes.pop("cutoff")
        return super().but(**changes)

    def for_link(self) -> dict[str, Any]:
        spelled = self.cutoff is not None or self.maxclust != 3  # either would imply a criterion
        in_use = "" if self.cutoff is None else _cutoff_field(self.criterion)
        return {
            "cutoff" if name == in_use else name: value
            for name, value in self
            if name in self.set_ones() or (name == "criterion" and spelled)
        }

    @classmethod
    def known(cls, offered: Mapping[str, Any]) -> dict[str, Any]:
        """A cut without a criterion means what it does in MATLAB's `cluster`."""
        implied = {"criterion": "maxclust"} if "maxclust" in offered else {}
        if "cutoff" not in offered:
            return super().known({**implied, **offered})
        return super().known({"criterion": "inconsistent", **offered}) | {
            "cutoff": offered["cutoff"]
        }


def _cutoff_field(criterion: str) -> str:
    return "coefficient_cutoff" if str(criterion).lower() == "inconsistent" else "height_cutoff"
