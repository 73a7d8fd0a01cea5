"""Step through the hub algorithm, one hub at a time."""

from collections.abc import Iterator
from functools import partial

from clusterlab.controls import data, listings
from clusterlab.exports import captions, downloads, notebook_methods, scripts
from clusterlab.exports.notebook import notebook_file
from clusterlab.labs.hubs import actions, tables
from clusterlab.labs.hubs.scene import hubs_scene
from clusterlab.labs.hubs.settings import HubsSettings
from clusterlab.live.fields import Choice, Control, Typed
from clusterlab.live.lab import Download, Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names, name_cluster
from clusterlab.runs.hub_run import HubRun
from clusterlab.state.space import Space
from clusterlab.wording import shortened

_MOST_LISTED = 500  # first hubs; past that, typing a number is quicker than finding it


def _first_hub(session: Session) -> Iterator[Control]:
    if session.pieces is not None:
        return  # in a lesson it is chosen on the board
    space, first = Space.of(session.workspace), session.workspace.settings.first
    if len(space) > _MOST_LISTED:
        yield Typed("first", "First hub", str(first or ""), "Not picked", "type_first_hub")
        return
    points = [
        (index, f"{index + 1} {shortened(name, 30)}" if name else f"Point {index + 1}")
        for index, name in enumerate(space.names or [""] * len(space))
    ]
    options = [(None, "Not picked"), *points]
    yield Choice("first", "First hub", options, first and first - 1, "index", "pick_first_hub")


def _downloads(session: Session) -> list[Download]:
    run = HubRun.of(session.workspace)
    if run.problem:
        return []
    files = downloads.pictures("Board", captions.of_hubs(run))
    if not (settled := run.settled(run.position)):
        return files
    labels = settled[-1].labels
    names = cluster_names(session.workspace.settings, labels)
    return [
        *downloads.cluster_files("Clusters", session.workspace.data, run.space, labels, names),
        *files,
        Download("Code", "Python", "hubs.py", partial(scripts.hubs_python, run)),
        notebook_file(session.workspace, run.space, partial(notebook_methods.hubs, run), names),
        *downloads.points_file(run.space),
    ]


LAB = Lab(
    address="hubs",
    folder=__package__,
    title="Hubs",
    about="Watch an algorithm find groups",
    settings=HubsSettings,
    scene=hubs_scene,
    actions=[
        actions.pick_first_hub,
        actions.type_first_hub,
        actions.step_hubs,
        actions.predict_hub,
        actions.let_the_hubs_move,
        name_cluster,
    ],
    controls=[data.data, _first_hub, data.predict, data.standardize, data.columns],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Distances": tables.hub_distances,
        "R": tables.radii,
    },
    downloads=_downloads,
    clicker=by_moves("step_hubs", next_fine="next_phase", back_fine="back_phase"),
)
