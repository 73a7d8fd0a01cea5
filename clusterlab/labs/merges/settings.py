"""What a student can set in this lab."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from clusterlab.drawing.measure import Pair
from clusterlab.runs.prediction import Try
from clusterlab.runs.settings import TREE, TreeSettings
from clusterlab.state.lifetimes import NUMBERS, TABLE, DependsOn
from clusterlab.state.settings import Numbers


class MergesSettings(TreeSettings):
    merges: Annotated[NonNegativeInt | Literal["last"], DependsOn(TABLE)] = 0  # made so far
    flips: Annotated[Numbers, DependsOn(*TREE)] = ()  # links drawn the other way round
    # Two nodes for each merge, up to the student's last choice in a tie.
    merge_choices: Annotated[Numbers, Field(max_length=200), DependsOn(TABLE, NUMBERS)] = ()
    predict: bool = False
    prediction: Annotated[Try, DependsOn(*TREE)] = ()
    measure: Pair = ()
    # The selected distance in the table, as the places of its two clusters.
    entry: Annotated[Numbers, Field(max_length=2), DependsOn(TABLE, NUMBERS, "measure")] = ()
