"""What a student can set in this lab."""

from typing import Annotated

from pydantic import PositiveInt

from clusterlab.runs.settings import (
    TREE,
    CutSettings,
)
from clusterlab.state.lifetimes import DependsOn, Names


class TreeLabSettings(CutSettings):
    link: Annotated[PositiveInt | None, Names("link"), DependsOn(*TREE)] = None  # the selected one
    branch: Annotated[PositiveInt | None, Names("link"), DependsOn(*TREE)] = None  # the opened one
