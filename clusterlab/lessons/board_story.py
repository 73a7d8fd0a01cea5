"""What the board says about the data and about its own picture."""

from clusterlab.lessons.wording import capital, listed, one_or_more
from clusterlab.space import Space


def too_few_points(count: int) -> str:
    if count == 0:
        return "There are no points yet. Click or tap the board to add some, or choose a data set."
    if count == 1:
        return "One point cannot be clustered. Add at least one more."
    return "All the points are in the same place. Move one, or add a different point."


def constant_columns(space: Space) -> list[str]:
    names = space.constant_columns
    if not space.standardized or not names:
        return []
    subject = one_or_more(names, "column {} never varies", "columns {} never vary")
    return [capital(subject.format(listed(names))) + ": standardizing gives 0 for every point."]


def squashed(narrow: str, wide: str, ratio: float) -> str:
    return (
        f"This is the true picture: {wide} spreads {ratio:,.0f} times as far as {narrow}, so "
        f"{narrow} barely counts in any distance. Try Standardize."
    )


def projected(space: Space, share: float | None) -> str:
    """`share` is the variance that two principal components hold, or None on two columns."""
    if space.as_distances:
        return "The table is read as distances, so this map only comes close to them."
    if share is None:
        view = "two of them"
    else:
        view = f"the two directions that hold most of the spread ({share:.0%})"
    return f"Distances use all {len(space.columns)} columns; the picture shows {view}."


CIRCLES_WHEN_PROJECTED = (
    "A point outside its hub's circle is beyond R. One inside may be too, "
    "in a direction that you cannot see: trust the red rings."
)
