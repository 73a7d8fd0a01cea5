"""Build a tree one merge at a time, beside its table of distances."""

from clusterlab.controls import data, linkage, listings
from clusterlab.exports import downloads
from clusterlab.labs.merges import actions
from clusterlab.labs.merges.run import run_of
from clusterlab.labs.merges.scene import merges_scene
from clusterlab.labs.merges.settings import MergesSettings
from clusterlab.live.lab import Download, Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.runs.tree_run import NoTree


def _downloads(session: Session) -> list[Download]:
    """The finished tree's merges. The Tree page has its pictures."""
    try:
        return [downloads.merges_file(run_of(session.workspace))]
    except NoTree:
        return []


LAB = Lab(
    address="merges",
    folder=__package__,
    title="Merges",
    about="Build a tree, one merge at a time",
    settings=MergesSettings,
    scene=merges_scene,
    actions=[actions.step_merges, actions.predict_merge],
    controls=[
        data.data,
        linkage.method,
        data.predict,
        data.distances_or(data.standardize, linkage.metric, data.columns),
        data.shortcut("us-cities", only_from="eight-points"),
    ],
    tables={"Points": listings.points},
    downloads=_downloads,
    clicker=by_moves("step_merges"),
)
