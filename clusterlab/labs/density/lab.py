"""DBSCAN: clusters of any shape, wherever points lie densely."""

from clusterlab.controls import data, listings
from clusterlab.exports import downloads
from clusterlab.labs.density import actions, story, tables
from clusterlab.labs.density.run import DensityRun, NoClusters
from clusterlab.labs.density.scene import density_scene
from clusterlab.labs.density.settings import DensitySettings
from clusterlab.live.lab import Call, Download, Lab, by_moves
from clusterlab.live.session import Session


def _downloads(session: Session) -> list[Download]:
    try:
        run = DensityRun.of(session.workspace)
    except NoClusters:
        return []
    return [
        *downloads.cluster_files("Clusters", session.workspace.data, run.space, run.result.labels),
        *downloads.pictures("Board", story.caption(run)),
    ]


LAB = Lab(
    address="density",
    folder=__package__,
    title="Density",
    about="DBSCAN follows the crowds, whatever their shape",
    settings=DensitySettings,
    scene=density_scene,
    example="moons",
    actions=[actions.grow, actions.step_eps],
    controls=[data.data, data.distances_or(data.standardize, data.columns)],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Neighbours": tables.neighbours,
    },
    downloads=_downloads,
    clicker=by_moves("grow")
    | {
        "next_fine": Call("step_eps", {"move": "smaller"}),
        "back_fine": Call("step_eps", {"move": "larger"}),
    },
)
