"""What a page's Streamlit widgets were drawn from. A rerun costs the server more than most scenes
do, so a gesture asks for one only when they would now look different."""

from dataclasses import dataclass
from enum import IntEnum

from clusterlab.state.workspace import Workspace


class Showing(IntEnum):
    """How much of the workspace the widgets show."""

    FRAME = 0  # only what always surrounds a live view
    POINTS = 1  # the table of points too
    RESULTS = 2  # a table or a menu that follows every setting


@dataclass(frozen=True)
class Drawn:
    workspace: Workspace
    notices: list[str]
    presenting: bool

    def as_far_as(self, showing: Showing) -> list[object]:
        workspace, settings = self.workspace, self.workspace.settings
        frame = settings.hide, settings.question, self.notices, self.presenting
        points = workspace.data, settings.names, settings.classes, settings.columns, settings.sample
        return [frame, points, workspace][: showing + 1]
