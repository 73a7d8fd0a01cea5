"""DBSCAN: clusters of any shape, wherever points lie densely."""

from functools import partial

from clusterlab.controls import data, listings
from clusterlab.exports import downloads, notebook_methods, scripts
from clusterlab.exports.notebook import notebook_file
from clusterlab.labs.density import actions, story, tables
from clusterlab.labs.density.run import DensityRun, NoClusters
from clusterlab.labs.density.scene import density_scene
from clusterlab.labs.density.settings import DensitySettings
from clusterlab.live.lab import Call, Download, Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names, name_cluster


def _downloads(session: Session) -> list[Download]:
    try:
        run = DensityRun.of(session.workspace)
    except NoClusters:
        return []
    workspace, labels = session.workspace, run.result.labels
    names = cluster_names(workspace.settings, labels)
    given = run.space, run.eps, run.min_points
    return [
        *downloads.cluster_files("Clusters", workspace.data, run.space, labels, names),
        *downloads.pictures("Board", story.caption(run, workspace.settings.grown)),
        notebook_file(workspace, run.space, partial(notebook_methods.density, *given), names),
        Download("Code", "Python", "density.py", partial(scripts.density_python, *given)),
        *downloads.points_file(run.space),
    ]


LAB = Lab(
    address="density",
    folder=__package__,
    title="Density",
    about="DBSCAN finds crowds of any shape",
    settings=DensitySettings,
    scene=density_scene,
    example="moons",
    actions=[actions.grow, actions.step_eps, name_cluster],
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
