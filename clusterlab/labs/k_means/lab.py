"""Step through k-means: the points join the nearest centres, and the centres move."""

from collections.abc import Iterator

from clusterlab.controls import data, listings
from clusterlab.labs.k_means import actions, tables
from clusterlab.labs.k_means.downloads import k_means_downloads
from clusterlab.labs.k_means.scene import k_means_scene
from clusterlab.labs.k_means.settings import KMeansSettings
from clusterlab.live.fields import Choice, Control
from clusterlab.live.lab import Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.profiles.settings import name_cluster
from clusterlab.runs.settings import MOST_GROUPS


def _centres(session: Session) -> Iterator[Control]:
    k = session.workspace.settings.k
    counts = sorted({*range(1, MOST_GROUPS + 1), k})
    yield Choice("k", "Centres (k)", [(count, str(count)) for count in counts], k, "k")


LAB = Lab(
    address="k-means",
    folder=__package__,
    title="k-means",
    about="Let each centre move to the middle of its cluster",
    example="unequal-blobs",
    settings=KMeansSettings,
    scene=k_means_scene,
    actions=[
        *(actions.step_centres, actions.start_centres, actions.show_ending),
        *(actions.place_centre, actions.move_centre, name_cluster),
        *(actions.predict_centre, actions.predict_mean, actions.type_mean),
    ],
    controls=[data.data, _centres, data.predict, data.distances_or(data.standardize, data.columns)],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Centres": tables.centres,
        "Distances": tables.distances,
        "Sum of squares": tables.sums_of_squares,
    },
    downloads=k_means_downloads,
    presented=("k", "standardize", "predict"),
    clicker=by_moves("step_centres"),
)
