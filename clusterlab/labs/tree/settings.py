"""What a student can set in this lab."""

from typing import Annotated

from pydantic import PositiveInt

from clusterlab.drawing.measure import Pair
from clusterlab.profiles.settings import ProfileSettings
from clusterlab.runs.settings import TREE, CutSettings
from clusterlab.state.lifetimes import DependsOn, Names


class TreeLabSettings(CutSettings, ProfileSettings):
    link: Annotated[PositiveInt | None, Names("link"), DependsOn(*TREE)] = None  # the selected one
    branch: Annotated[PositiveInt | None, Names("link"), DependsOn(*TREE)] = None  # the opened one
    measure: Pair = ()
