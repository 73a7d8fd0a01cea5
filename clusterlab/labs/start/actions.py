"""What a student can do in this lab."""

from pydantic import NonNegativeInt

from clusterlab.labs.start import guesses
from clusterlab.labs.start.settings import StartSettings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

Current = Workspace[StartSettings]


def group_points(
    workspace: Current, members: list[NonNegativeInt], look: NonNegativeInt | None
) -> Current:
    points = len(Space.of(workspace))
    return workspace.but(guess=guesses.regrouped(workspace.settings.guess, points, members, look))


def clear_groups(workspace: Current) -> Current:
    return workspace.without("guess", "revealed")
