"""The controls for the data, which several labs have. Each calls one action."""

from collections.abc import Callable, Iterable, Iterator

from clusterlab.dataset import OWN
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.gallery import ENTRIES, titles
from clusterlab.live.fields import Button, Choice, Control, Group, Switch, Ticks
from clusterlab.live.session import Session
from clusterlab.state.space import Space
from clusterlab.wording import shortened

Maker = Callable[[Session], Iterable[Control]]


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
    headings, space = titles(session.workspace.data), Space.of(session.workspace)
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
        named = column_titles(space)
        # Choosing the other axis's column swaps the two.
        across = [((n, x if n == y else y), title) for n, title in named]
        up = [((y if n == x else x, n), title) for n, title in named]
        yield Choice("across", "Across", across, (x, y), "axes")
        yield Choice("up", "Up", up, (x, y), "axes")


def column_titles(space: Space) -> list[tuple[int, str]]:
    return [(c + 1, name) for c, name in zip(space.columns, space.titles, strict=True)]


def distances_or(*for_points: Maker) -> Maker:
    """On a page that can read a square table as distances, where these would have no meaning."""

    def make(session: Session) -> Iterator[Control]:
        space = Space.of(session.workspace, takes_distances=True)
        if space.is_square:
            yield Switch("distances", "Read the table as distances", space.as_distances)
        if not space.as_distances:
            yield from (control for make in for_points for control in make(session))

    return make


def whose_data(session: Session) -> Iterator[Control]:
    """Say so where the student's data stands in for the lab's example, or the other way round."""
    table, lab = session.workspace.data, session.lab
    if not (lab.shows_data and lab.group == "Labs" and lab.clicker and session.shows("data")):
        return
    members: list[Control] = []
    if session.workspace.chosen and (table.source != lab.example or table.edited):
        label = "This is your data."
        members = [Button("offer", "See the example", "show_example")]
    elif not session.workspace.chosen and session.history.now.yours is not None:
        label = "This is an example."
        members = [Button("offer", "Use your data", "show_yours")]
    if members:
        yield Group("whose", label, members, "shortcuts")


def shortcut(name: str, *, only_from: str) -> Maker:
    """One click to a data set that suits the page."""

    def make(session: Session) -> Iterator[Control]:
        if session.shows("data") and session.workspace.data.source == only_from:
            load = Button(name, ENTRIES[name].title, "load_data", {"name": name})
            yield Group("try", "Try", [load], "shortcuts")

    return make
