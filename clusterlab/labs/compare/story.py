"""What the Compare page says about the methods, their scores and its plots."""

from clusterlab.dataset import MAX_MEASURED
from clusterlab.labs.compare.comparison import DECIMALS, HUBS, Comparison, Result
from clusterlab.runs.settings import MOST_GROUPS
from clusterlab.wording import capital, counted, listed, one_or_more

_NEARLY = 0.05  # agreements this close do not show a wrong pick
_POOR = 0.3  # below this, an agreement is too near to guessing to pick a winner
_ROUNDING = 1e-9  # a silhouette that is 0 may come out this far below it
_MERGES = "merges the two clusters"
RULES = {
    HUBS: "gives each point to its nearest hub, and adds hubs until all are near.",
    "single": f"{_MERGES} with the nearest pair of points. It can follow a long, thin shape.",
    "complete": f"{_MERGES} whose farthest pair of points is closest. It likes compact groups.",
    "average": f"{_MERGES} with the smallest average distance between their points.",
    "weighted": "is like Average, but the two halves of a cluster count equally, whatever "
    "their sizes.",
    "centroid": f"{_MERGES} whose centres are closest.",
    "median": "is like Centroid, but a new centre lies halfway between the two old ones.",
    "ward": f"{_MERGES} that add the least spread. It likes round groups of similar size.",
}
MEANINGS = {
    "silhouette": "Are points closer to their own cluster than to the next one? "
    "From −1 to 1. It likes round clusters.",
    "cophenetic": "Do near points join early in the tree, and far points late? "
    "1 is a perfect fit. It ignores the cut.",
    "agreement": "Do the clusters match the known classes? "
    "1 is a perfect match. Guessing scores about 0.",
}
KNOWN_CLASSES = "The true groups. No method sees them."
NO_CLASSES = (
    "This data has no known classes: true groups to check against. "
    "So there is no agreement score. Use your eyes too."
)
ONE_CLASS = "This data has only one known class, so there is no agreement score."
KEY = "★ marks the best score. Select a picture, then open A closer look, below."
NEEDS_POINTS = "The hub algorithm needs points. This table has only the distances between them."
LEFT_OUT = f"The other methods hold every distance, so they take up to {MAX_MEASURED:,} points."
NO_SILHOUETTE = "A silhouette compares two clusters, and these points are all in one. Ask for more."


def name(method: str) -> str:
    return capital(method)


def score(value: float | None) -> str:
    # Adding 0.0 turns a rounded −0.00 into 0.00.
    return (
        "–" if value is None else f"{round(value, DECIMALS) + 0.0:.{DECIMALS}f}".replace("-", "−")
    )


def headline(comparison: Comparison) -> str:
    methods = len(comparison.results)
    if comparison.outcomes == 1:
        count = comparison.results["single"].count
        return f"All {methods} methods agree here: they find the same {counted(count, 'cluster')}."
    return f"Same points, {methods} methods, {comparison.outcomes} different answers."


def verdict(comparison: Comparison) -> str:
    """Whether the silhouette picks the method that comes closest to the known classes."""
    liked, right = comparison.best("silhouette"), comparison.best("agreement")
    if comparison.outcomes == 1 or not liked:
        return "Try other data, or another number of clusters."
    if not right:
        return f"The silhouette score prefers {_names(liked)}. Do you? A score is only a hint."
    theirs, top = (
        max(comparison.results[method].agreement or 0 for method in methods)
        for methods in (liked, right)
    )
    if top < _POOR:
        return (
            f"None matches the known classes well: the best agreement is {score(top)}. "
            f"The silhouette score prefers {_names(liked)}."
        )
    if both := [method for method in liked if method in right]:
        return f"Here the silhouette score picks well: {_names(both)} also {_match(both)} best."
    if top - theirs < _NEARLY:
        return (
            f"The silhouette score prefers {_names(liked)}. "
            f"{_names(right)} {_match(right)} a little better."
        )
    return (
        f"{_names(right)} {_match(right)} best, but the silhouette score prefers {_names(liked)}. "
        "A score can pick the wrong groups."
    )


def _names(methods: list[str]) -> str:
    return listed(map(name, methods), 4)


def _match(methods: list[str]) -> str:
    return f"{one_or_more(methods, 'matches', 'match')} the known classes"


def about_groups(comparison: Comparison) -> str:
    # The Tree page's metric stays in the link, but does not apply here.
    metric = "" if comparison.space.as_distances else " Distances are Euclidean."
    most = "at most " if _too_few(comparison) else ""
    return f"Every method but Hubs cuts a tree into {most}{comparison.groups} clusters.{metric}"


def _too_few(comparison: Comparison) -> list[str]:
    results = comparison.results.values()
    return [one.method for one in results if one.method != HUBS and one.count < comparison.groups]


def about_classes(comparison: Comparison) -> str:
    if comparison.classes is not None:
        return KNOWN_CLASSES
    return ONE_CLASS if comparison.space.classes else NO_CLASSES


def ringed_hubs(comparison: Comparison) -> tuple[int, ...]:
    hubs = comparison.hubs.hubs if comparison.hubs else ()
    return hubs if len(hubs) <= MOST_GROUPS else ()  # more rings would hide the points


def rule(comparison: Comparison, method: str) -> str:
    start = ""
    if method == HUBS and comparison.hubs:
        start = f" It starts from point {comparison.hubs.hubs[0] + 1}."
        start += " The hubs are ringed." * bool(ringed_hubs(comparison))
    return f"{name(method)} {RULES[method]}{start}"


def notes(comparison: Comparison) -> list[str]:
    """Why a picture or a score is not what a student would expect."""
    said, groups, space = [], comparison.groups, comparison.space
    if comparison.hubs and not comparison.hubs.last:
        said.append(f"The hub algorithm was stopped at {len(comparison.hubs.hubs)} hubs.")
    trees = [result for result in comparison.results.values() if result.method != HUBS]
    if groups > len(space):
        said.append(f"{counted(len(space), 'point')} cannot make {groups} clusters.")
    elif short := _too_few(comparison):
        said.append(
            f"{_names(short)} {one_or_more(short, 'gives', 'give')} fewer than {groups} clusters. "
            "A level cut cannot separate merges that tie, or that step down."
        )
    if not comparison.large and any(result.cophenetic is None for result in trees):
        said.append("There is no cophenetic score when all the distances or merges are equal.")
    if space.as_distances:
        said.append("Centroid, Median and Ward assume that the distances are straight lines.")
    if comparison.classes is not None and (unknown := int((comparison.classes == 0).sum())):
        said.append(f"Agreement leaves out {counted(unknown, 'point')} with no known class.")
    return said


def about_silhouettes(result: Result, most: int) -> str:
    if result.silhouettes is None:
        return NO_SILHOUETTE
    misplaced = int((result.silhouettes < -_ROUNDING).sum())
    return (
        "Each bar is one point. A long bar to the right means that it fits its cluster well. "
        "A bar to the left means that another cluster is closer, on average "
        f"({counted(misplaced, 'point') if misplaced else 'none'} here). "
        "The dashed line is the average over all the points, "
        f"{score(result.silhouette)}.{_thinned(result, most)}"
    )


def about_heat_map(result: Result, most: int) -> str:
    order = "hub by hub" if result.method == HUBS else "in the tree's order"
    return (
        "Each cell is the distance between two points, and dark means close. "
        f"The points are lined up {order}, so a compact cluster makes a dark block. "
        f"The coloured strip marks the clusters.{_thinned(result, most)}"
    )


def _thinned(result: Result, most: int) -> str:
    points = len(result.labels)
    return f" It shows {most} of the {points:,} points, evenly spaced." if points > most else ""


def about_three_dimensions(columns: int, share: float | None, stretched: bool) -> str:
    said = ["Drag to turn it. Clusters that overlap in a flat picture may lie apart."]
    if share is not None:
        said.append(
            f"The data has {columns} columns, so the axes are its principal components: "
            f"the three directions with the most spread. They hold {share:.0%} of it."
        )
    if stretched:
        said.append("The short axes are stretched to fit.")
    return " ".join(said)
