"""What a student can set in this lab."""

from typing import Annotated

from pydantic import PositiveInt

from clusterlab.labs.compare.methods import EVERY, USUAL
from clusterlab.profiles.settings import ProfileSettings
from clusterlab.runs.settings import Groups
from clusterlab.state.lifetimes import Names
from clusterlab.state.settings import one_of


class CompareSettings(ProfileSettings):
    first: Annotated[PositiveInt | None, Names("point")] = None
    groups: Groups = None  # for k-means and the trees
    compared: Annotated[str, one_of(EVERY)] | None = None  # the method in detail
    all_methods: bool = False  # the rarer methods and scores too

    @property
    def shows_all(self) -> bool:
        return self.all_methods or self.compared not in (None, *USUAL)
