"""Everything that a student can set. Points, columns and nodes count from 1, as on screen."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
)

from clustering import CRITERIA, METHODS, METRICS
from clustering.arrays import as_option
from clusterlab.dataset import MAX_POINTS

MAX_DEPTH = 8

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

Phase = Literal["farthest", "reassign", "radius", "test"]
Heading = Annotated[str, Field(max_length=500)]
Cutoff = Annotated[float, Field(gt=0, allow_inf_nan=False)]
# A link holds these with commas between them.
Choices = Annotated[
    tuple[PositiveInt, ...],
    BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value),
    Field(max_length=200),
]


def _one_of(options: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda value: as_option(value, "it", options))


class Settings(BaseModel):
    """Links leave out a setting that has its default, so the defaults are part of the format."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    # The board
    columns: tuple[PositiveInt, ...] = ()  # the numeric ones to cluster on; () leaves it to us
    names: Heading | None = None  # "" is no column, and None leaves it to us
    classes: Heading | None = None
    sample: Annotated[int, Field(ge=2, le=MAX_POINTS)] | None = None  # a number of rows
    sample_seed: Annotated[int, Field(ge=0, lt=2**32)] = 1
    axes: tuple[PositiveInt, PositiveInt] | Literal["pca"] | None = None
    standardize: bool = False
    distances: bool = True  # read a square table of distances as one
    snap: bool = False

    # The hub algorithm
    first: PositiveInt | None = None
    step: NonNegativeInt | Literal["last"] = 1  # the number of hubs so far
    phase: Phase = "test"
    hub_choices: Choices = ()  # hubs 2, 3, ..., up to the student's last choice in a tie

    # The tree
    method: Annotated[str, _one_of(METHODS)] = "average"
    metric: Annotated[str, _one_of(METRICS)] = "euclidean"
    p: Annotated[float, Field(ge=0.1, le=10)] = 3
    criterion: Annotated[str, _one_of(CRITERIA)] = "distance"
    # Heights and coefficients have different units, so each keeps its own cutoff.
    # None asks for one that suits the tree.
    height_cutoff: Cutoff | None = None
    coefficient_cutoff: Cutoff | None = None
    depth: Annotated[int, Field(ge=1, le=MAX_DEPTH)] = 2
    maxclust: Annotated[int, Field(ge=1, le=10**9)] = 3
    link: PositiveInt | None = None  # the selected link's node
    branch: PositiveInt | None = None  # the node that the dendrogram is opened at

    # Start: a letter for each point's group, or "0" for none
    guess: Annotated[str, Field(pattern="^[0a-z]*$", max_length=MAX_POINTS)] = ""
    revealed: bool = False

    # Scaling
    attribute: PositiveInt | None = None  # the column whose units change
    units: Annotated[float, Field(ge=1e-9, le=1e9)] = 1  # what it is multiplied by
    point: PositiveInt | None = None  # whose arithmetic is shown

    # Merges
    merges: NonNegativeInt | Literal["last"] = 0  # made so far
    flips: tuple[PositiveInt, ...] = ()  # links drawn the other way round
    merge_choices: Choices = ()  # two nodes for each merge, up to the last choice in a tie

    # Scaling and Compare
    groups: Annotated[int, Field(ge=2, le=12)] | None = None  # to cut each tree into
    compared: Annotated[str, _one_of(("hubs", *METHODS))] | None = None  # the one in detail

    # Satellite
    pixel_hubs: Annotated[int, Field(ge=2, le=256)] | None = None  # None is where R stops
    pixel_cluster: Annotated[int, Field(ge=1, le=256)] | None = None  # the selected one

    # Hubs and Merges
    predict: bool = False
    # The last try: the number of the hub or merge, then the point or the two places in the table.
    prediction: Annotated[tuple[PositiveInt, ...], Field(max_length=3)] = ()

    question: Annotated[str, Field(max_length=40)] | None = None  # the one being asked
    hide: tuple[Annotated[str, _one_of(tuple(CONTROLS))], ...] = ()

    def but(self, **changes: Any) -> "Settings":
        """A checked copy. `cutoff` means the cutoff of the criterion in use."""
        if "cutoff" in changes:
            changes[_cutoff_field(changes.get("criterion", self.criterion))] = changes.pop("cutoff")
        return Settings(**(vars(self) | changes))

    @property
    def cutoff(self) -> float | None:
        if self.criterion == "maxclust":
            return None
        cutoff: float | None = getattr(self, _cutoff_field(self.criterion))
        return cutoff


def first_fault(error: ValidationError) -> str:
    """Why a value was refused, as a clause."""
    fault = error.errors()[0]
    if fault["type"].startswith("int_"):
        return "it should be a whole number"
    if fault["type"].startswith("float_"):
        return "it should be a number"
    return fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")[:200]


def _cutoff_field(criterion: str) -> str:
    return "coefficient_cutoff" if criterion.lower() == "inconsistent" else "height_cutoff"
