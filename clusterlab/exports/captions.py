"""What is written under a downloaded picture, which is seen without the page's controls."""

from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from clusterlab.wording import capital, counted, number

_SPELLED = {
    "squaredeuclidean": "squared Euclidean",
    "seuclidean": "standardized Euclidean",
    "cityblock": "city block",
}
_SURNAMES = "ward euclidean mahalanobis minkowski chebychev spearman hamming jaccard"


def of_hubs(run: HubRun) -> str:
    settled = run.settled(run.position)
    if not settled:
        return f"{of_points(run.space)}."
    radius = None if run.position.phase == "reassign" else settled[-1].radius
    reach = "" if radius is None else f", with R = {number(radius)}"
    return f"{of_points(run.space)} and {counted(len(settled), 'hub')}{reach}."


def of_cut(cut: Cut) -> str:
    run, value = cut.run, f"{cut.value:,.12g}"
    metric = "the table's" if run.space.as_distances else _in_words(run.metric)
    power = "" if run.p is None else f" (p = {run.p:g})"
    how = {
        "maxclust": f"The tree is cut into at most {value}.",
        "distance": f"The tree is cut at height {value}.",
        "inconsistent": f"The tree is cut where the inconsistency coefficient is {value} "
        f"or more, at depth {cut.settings.depth}.",
    }[cut.settings.criterion]
    return (
        f"{of_points(run.space)} in {counted(cut.count, 'cluster')}, "
        f"by {_in_words(run.method)} linkage on {metric} distances{power}. {how}"
    )


def of_points(space: Space) -> str:
    return counted(len(space), "standardized point" if space.standardized else "point")


def _in_words(option: str) -> str:
    """A method or a metric, as it is written in a sentence."""
    return capital(option) if option in _SURNAMES.split() else _SPELLED.get(option, option)
