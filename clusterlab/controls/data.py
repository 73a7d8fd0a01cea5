"""The controls above a live view. Each shows the workspace and calls one action.

They are part of the scene. As Streamlit widgets, each change would wait for a rerun.
"""

from collections.abc import Callable, Iterable, Iterator

from clusterlab.dataset import OWN
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.gallery import ENTRIES
from clusterlab.labs.compare.comparison import FEWEST_GROUPS, MOST_GROUPS
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.live.fields import Button, Choice, Control, Group, Switch, Ticks, Typed
from clusterlab.live.session import Session
from clusterlab.state.space import Space
from clusterlab.views.widgets import shows
from clusterlab.wording import shortened

Maker = Callable[[Session], Iterable[Control]]

_MOST_LISTED = 500  # first hubs; past that, typing a number is quicker than finding it

METHOD_TITLES = {
    "single": "Single (nearest pair)",
    "complete": "Complete (farthest pair)",
    "average": "Average (all pairs)",
    "weighted": "Weighted average",
    "centroid": "Centroid",
    "median": "Median",
    "ward": "Ward (least spread)",
}
METRIC_TITLES = {
    "euclidean": "Euclidean",
    "squaredeuclidean": "Squared Euclidean",
    "seuclidean": "Standardized Euclidean",
    "mahalanobis": "Mahalanobis",
    "cityblock": "City block",
    "minkowski": "Minkowski",
    "chebychev": "Chebychev",
    "cosine": "Cosine",
    "correlation": "Correlation",
    "spearman": "Spearman",
    "hamming": "Hamming",
    "jaccard": "Jaccard",
}


def row(session: Session, makers: Iterable[Maker]) -> list[Control]:
    """The controls that a teacher's link has not hidden."""
    return [control for make in makers for control in make(session) if shows(session, control.name)]


def data(session: Session) -> Iterator[Control]:
    table = session.workspace.data
    own = table.edited or table.source == OWN or table.awaited
    yield Choice(
        "data",
        "Data",
        [(name, entry.title) for name, entry in ENTRIES.items()],
        None if own else table.source,
        argument="name",
        action="load_data",
        placeholder=shortened(table.title, 30) if table.source == OWN else "Your points",
    )


def first_hub(session: Session) -> Iterator[Control]:
    space, first = Space.of(session.workspace), session.workspace.settings.first
    if len(space) > _MOST_LISTED:
        yield Typed("first", "First hub", str(first or ""), placeholder="Not picked")
        return
    points = [
        (index, f"{index + 1} {shortened(name, 30)}" if name else f"Point {index + 1}")
        for index, name in enumerate(space.names or [""] * len(space))
    ]
    options = [(None, "Not picked"), *points]
    yield Choice("first", "First hub", options, first and first - 1, "index", "pick_first_hub")


def standardize(session: Session) -> Iterator[Control]:
    why = (
        "Subtract each column's mean and divide by its standard deviation, "
        "so that every column counts equally."
    )
    yield Switch("standardize", "Standardize", session.workspace.settings.standardize, why)


def predict(session: Session) -> Iterator[Control]:
    why = "Say what happens next, and have it checked, before it is shown."
    yield Switch("predict", "Predict first", session.workspace.settings.predict, why)


def columns(session: Session) -> Iterator[Control]:
    """The columns to cluster on and to draw, where there is a choice."""
    headings, space = session.workspace.data.columns, Space.of(session.workspace)
    if len(headings) > 2:
        ticked = [column + 1 for column in space.columns]
        members = [Ticks("columns", "Cluster on", headings, ticked), *_axes(session, space)]
        yield Group("columns", f"Columns: {len(ticked)} of {len(headings)}", members, "menu")


def _axes(session: Session, space: Space) -> Iterator[Control]:
    if len(space.columns) <= 2:
        return
    on_components = session.workspace.settings.axes == "pca"
    yield Switch("axes", "Draw on two principal components", on_components, values=(None, "pca"))
    if not on_components:
        x, y = (column + 1 for column in drawn_columns(space, session.workspace.settings))
        titles = _titles(space)
        # Choosing the other axis's column swaps the two.
        across = [((n, x if n == y else y), title) for n, title in titles]
        up = [((y if n == x else x, n), title) for n, title in titles]
        yield Choice("across", "Across", across, (x, y), "axes")
        yield Choice("up", "Up", up, (x, y), "axes")


def _titles(space: Space) -> list[tuple[int, str]]:
    return [(c + 1, name) for c, name in zip(space.columns, space.headings, strict=True)]


def method(session: Session) -> Iterator[Control]:
    why = "How to measure the distance between two clusters."
    chosen = session.workspace.settings.method
    yield Choice("method", "Method", list(METHOD_TITLES.items()), chosen, "method", help=why)


def metric(session: Session) -> Iterator[Control]:
    """Folded away, but its label names any metric other than the usual one."""
    settings = session.workspace.settings
    members: list[Control] = [
        Choice("metric", "Metric", list(METRIC_TITLES.items()), settings.metric, "metric")
    ]
    if settings.metric == "minkowski":
        members.append(Typed("p", "Power p, from 0.1 to 10", f"{settings.p:.15g}"))
    named = "" if settings.metric == "euclidean" else f": {METRIC_TITLES[settings.metric]}"
    why = "How to measure between two points. Euclidean is the straight line."
    yield Group("metric", f"Metric{named}", members, "menu", why)


def distances_or(*for_points: Maker) -> Maker:
    """On a page that can read a square table as distances, where these would have no meaning."""

    def make(session: Session) -> Iterator[Control]:
        space = Space.of(session.workspace, takes_distances=True)
        if space.is_square:
            yield Switch("distances", "Read the table as distances", space.as_distances)
        if not space.as_distances:
            yield from row(session, for_points)

    return make


def attribute(session: Session) -> Iterator[Control]:
    rescaling = Rescaling(session.workspace)
    chosen = rescaling.given.columns[rescaling.place] + 1
    yield Choice("attribute", "Change the units of", _titles(rescaling.given), chosen, "attribute")


def groups(session: Session) -> Iterator[Control]:
    options = [(count, str(count)) for count in range(FEWEST_GROUPS, MOST_GROUPS + 1)]
    chosen = Rescaling(session.workspace).groups
    yield Choice("groups", "Clusters in the tree", options, chosen, "groups")


def example_offer(session: Session) -> Iterator[Control]:
    """Where the student's data may not show a page's point, offer the data that does."""
    table = session.workspace.data
    if shows(session, "data") and (table.source != session.example or table.edited):
        why = "You can undo this on the Data page."
        which = {"name": session.example}
        yield Button("offer", "See this page's example", "load_page_example", which, why)


def shortcut(name: str, *, only_from: str | None = None) -> Maker:
    """One click to a data set that suits the page."""

    def make(session: Session) -> Iterator[Control]:
        if shows(session, "data") and only_from in (None, session.workspace.data.source):
            load = Button(name, ENTRIES[name].title, "load_data", {"name": name})
            yield Group("try", "Try", [load], "shortcuts")

    return make


def matlab_examples(session: Session) -> Iterator[Control]:
    buttons = [
        Button(
            f"example-{number}",
            f"Example {number}",
            "load_example",
            {"number": number},
            f"From MATLAB's documentation: {example.title}.",
        )
        for number, example in enumerate(EXAMPLES, 1)
    ]
    if shows(session, "data"):
        yield Group("matlab", "MATLAB", buttons, "shortcuts")
