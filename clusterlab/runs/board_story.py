"""What the board says about the data and about its own picture."""

from itertools import zip_longest

from clusterlab.state.space import Space, most_points
from clusterlab.wording import capital, listed, one_or_more, shortened


def cannot_cluster(space: Space) -> str:
    """Why these points give no clusters, and what to do about it."""
    if space.awaited:
        return (
            "This table was too large to travel in the link, and this tab does not hold it. "
            "Open the file again on the Data page: your settings are kept."
        )
    if space.needs_sample:
        most, columns = most_points(len(space.columns)), len(space.columns)
        width = f" of {columns} columns" if most < most_points(1) else ""
        return (
            f"This table has {space.complete:,} rows, and a page takes up to {most:,}{width}. "
            "A random sample shows the same groups, unless they are very small."
        )
    if len(space) < 2 and space.incomplete.size:
        return "Too few rows have a value in every chosen column. Choose fewer columns."
    if len(space) == 0:
        return "There are no points yet. Add some on the board, or choose a data set."
    if len(space) == 1:
        return "One point cannot be clustered. Add at least one more."
    return "All the points are in the same place. Move one, or add a different point."


def left_out(space: Space, most: int = 6) -> list[str]:
    notes = []
    if count := len(space.incomplete):
        named = zip_longest(space.incomplete.tolist(), space.incomplete_names)
        rows = listed(
            (f"{row + 1} ({shortened(name, 24)})" if name else row + 1 for row, name in named), most
        )
        notes.append(
            f"Left out for a missing value: row{'' if count == 1 else 's'} {rows} of the table. "
            f"The points are numbered without {'it' if count == 1 else 'them'}."
        )
    if 0 < len(space) < space.complete:
        notes.append(f"This is a random sample of {len(space):,} of {space.complete:,} rows.")
    return notes


def constant_columns(space: Space) -> list[str]:
    names = space.constant_columns
    if not space.standardized or not names:
        return []
    subject = one_or_more(names, "column {} never varies", "columns {} never vary")
    return [capital(subject.format(listed(names))) + ": standardizing gives 0 for every point."]


SHIFTING_AXES = "Standardized axes shift when you edit, because the mean and deviation change."


def squashed(narrow: str, wide: str, ratio: float) -> str:
    return (
        f"This is the true picture: {wide} spreads {ratio:,.0f} times as far as {narrow}, which "
        "barely counts in any distance. Try Standardize."
    )


def projected(space: Space, share: float | None) -> str:
    """`share` is the variance that two principal components hold, or None on two columns."""
    if space.as_distances:
        return "The table is read as distances. This map is a best fit."
    if space.is_square:
        return "This looks like a table of distances, but here each row is taken as a point."
    if share is None:
        view = "two of them"
    else:
        view = f"the two directions that hold most of the spread ({share:.0%})"
    return f"Distances use all {len(space.columns)} columns; the picture shows {view}."


CIRCLES_WHEN_PROJECTED = (
    "A point outside its hub's circle is beyond R. One inside may be too, "
    "in a direction that you cannot see: trust the red rings."
)
