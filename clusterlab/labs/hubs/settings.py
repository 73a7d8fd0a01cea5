"""What a student can set in this lab."""

from typing import Annotated

from clusterlab.drawing.measure import Pair
from clusterlab.profiles.settings import ProfileSettings
from clusterlab.runs.prediction import Try
from clusterlab.runs.settings import HubSettings
from clusterlab.state.lifetimes import PLACES, DependsOn


class HubsSettings(HubSettings, ProfileSettings):
    predict: bool = False
    prediction: Annotated[Try, DependsOn(*PLACES, "first")] = ()
    measure: Pair = ()
