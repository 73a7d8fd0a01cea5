"""What a page's Streamlit widgets were drawn from. A rerun costs the server more than most scenes
do, so a gesture asks for one only when they would now look different."""

from dataclasses import dataclass

from clusterlab.workspace import Workspace


@dataclass(frozen=True)
class Drawn:
    workspace: Workspace
    notices: list[str]
    presenting: bool

    @property
    def frame(self) -> object:
        """All that shows around a live view, while no table or menu of results is open."""
        settings = self.workspace.settings
        return settings.hide, settings.question, self.notices, self.presenting
