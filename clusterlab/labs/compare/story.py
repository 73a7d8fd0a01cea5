"""What the Compare page says about the methods, their scores and its plots."""

from clustering import METHODS
from clustering.merges import EUCLIDEAN_METHODS
from clusterlab.dataset import MAX_MEASURED
from clusterlab.labs.compare.comparison import DECIMALS, Comparison
from clusterlab.labs.compare.methods import DBSCAN, HUBS, K_MEANS, Clusters, Silhouettes, eps_for
from clusterlab.runs.density_run import USUAL_MIN_POINTS
from clusterlab.runs.settings import MOST_GROUPS
from clusterlab.wording import capital, counted, listed, number, one_or_more

_NEARLY = 0.05  # agreements this close do not show a wrong pick
_POOR = 0.3  # below this, an agreement is too near to guessing to pick a winner
_ROUNDING = 1e-9  # a silhouette that is 0 may come out this far below it
_MERGES = "merges the two clusters"
RULES = {
    HUBS: "gives each point to its nearest hub, and adds hubs until all are near.",
    K_MEANS: "starts at the first hubs, and moves each centre to the mean of its points until "
    "nothing changes. It likes round groups.",
    DBSCAN: "follows crowded places, whatever their shape, and calls the other points noise (×).",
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
    "silhouette": (
        "Silhouette",
        "Are points closer to their own cluster than to the next one? From −1 to 1. "
        "It likes round clusters. A point of noise scores 0.",
    ),
    "cophenetic": (
        "Cophenetic correlation",
        "Do near points join early in the tree, and far points late? 1 is a perfect fit. "
        "It ignores the cut.",
    ),
    "agreement": (
        "Agreement",
        "Do the clusters match the known classes? 1 is a perfect match, and guessing scores "
        "about 0. A point of noise counts as a cluster of its own.",
    ),
}
KNOWN_CLASSES = "The true groups. No method sees them."
NO_CLASSES = (
    "This data has no known classes: true groups to check against. "
    "So there is no agreement score. Use your eyes too."
)
ONE_CLASS = "This data has only one known class, so there is no agreement score."
HIDDEN_CLASSES = "The known classes are hidden for now, and so is the agreement score."
NEEDS_POINTS = "Hubs, k-means and DBSCAN need points. This table has only their distances."
LEFT_OUT = f"The other methods hold every distance, so they take up to {MAX_MEASURED:,} points."
NO_SILHOUETTE = "A silhouette compares two clusters, and this method has found fewer."


def name(method: str) -> str:
    return {K_MEANS: "k-means", DBSCAN: "DBSCAN"}.get(method, capital(method))


def score(value: float | None) -> str:
    # Adding 0.0 turns a rounded −0.00 into 0.00.
    return (
        "–" if value is None else f"{round(value, DECIMALS) + 0.0:.{DECIMALS}f}".replace("-", "−")
    )


def headline(comparison: Comparison) -> str:
    methods = len(comparison.methods)
    if len(comparison.results) < methods:
        return f"Same points, {methods} methods: {len(comparison.results)} of them have answered."
    if comparison.outcomes == 1:
        count = comparison.results["single"].count
        return f"All {methods} methods agree here: they find the same {counted(count, 'cluster')}."
    return f"Same points, {methods} methods, {comparison.outcomes} different answers."


def verdict(comparison: Comparison) -> str:
    """Whether the silhouette picks the method that comes closest to the known classes."""
    if not comparison.complete:
        return "The pictures and their scores appear as they are ready."
    liked, right = comparison.best["silhouette"], comparison.best.get("agreement")
    if comparison.outcomes == 1 or not liked:
        return "Try other data, or another number of clusters."
    if not right:
        return f"The silhouette score prefers {_names(liked)}. Do you? A score is only a hint."
    theirs, top = (
        max(comparison.scores["agreement"][method] or 0 for method in methods)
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
    if comparison.space.as_distances:
        return ""
    return "Hubs and DBSCAN find their own number. Distances are Euclidean."


def about_clusters(found: Clusters | None) -> str:
    if found is None:
        return "working…"
    return counted(found.count, "cluster") + f", {found.noise:,} noise" * bool(found.noise)


def about_classes(comparison: Comparison) -> str:
    if comparison.classes is not None:
        return KNOWN_CLASSES
    if comparison.space.withheld:
        return HIDDEN_CLASSES
    return ONE_CLASS if comparison.space.classes else NO_CLASSES


def ringed_hubs(found: Clusters) -> tuple[int, ...]:
    return found.hubs if len(found.hubs) <= MOST_GROUPS else ()  # more would hide the points


def rule(method: str, found: Clusters | None) -> str:
    said = f"{name(method)} {RULES[method]}"
    if found and method == HUBS:
        ringed = " The hubs are ringed." * bool(ringed_hubs(found))
        return f"{said} It starts from point {found.hubs[0] + 1}.{ringed}"
    if found and method == DBSCAN:
        eps = number(eps_for(found.trial.space))
        return f"{said} Here a crowd is {USUAL_MIN_POINTS} points within ε = {eps}."
    return said


def notes(comparison: Comparison) -> list[str]:
    """Why a picture or a score is not what a student would expect."""
    said, groups, space = [], comparison.groups, comparison.space
    if (hubs := comparison.results.get(HUBS)) and hubs.stopped:
        said.append(f"The hub algorithm was stopped at {hubs.count} hubs.")
    short = [m for m, one in comparison.results.items() if one.trial.groups and one.count < groups]
    if groups > len(space):
        said.append(f"{counted(len(space), 'point')} cannot make {groups} clusters.")
    elif short:
        why = " A level cut cannot separate merges that tie, or that step down."
        said.append(
            f"{_names(short)} {one_or_more(short, 'gives', 'give')} fewer than {groups} clusters."
            + why * (short != [K_MEANS])
        )
    cophenetic = comparison.scores.get("cophenetic", {})
    if any(value is None and method in METHODS for method, value in cophenetic.items()):
        said.append("There is no cophenetic score when all the distances or merges are equal.")
    if space.as_distances:
        straight = [m for m in comparison.methods if m in EUCLIDEAN_METHODS]
        assume = one_or_more(straight, "assumes", "assume")
        said.append(f"{NEEDS_POINTS} {_names(straight)} {assume} that they are straight lines.")
    if comparison.classes is not None and (unknown := int((comparison.classes == 0).sum())):
        said.append(f"Agreement leaves out {counted(unknown, 'point')} with no known class.")
    return said


def about_silhouettes(fit: Silhouettes, most: int) -> str:
    if fit.each is None:
        return NO_SILHOUETTE
    misplaced = int((fit.each < -_ROUNDING).sum())
    return (
        "Each bar is one point. A long bar to the right means that it fits its cluster well. "
        "A bar to the left means that another cluster is closer, on average "
        f"({counted(misplaced, 'point') if misplaced else 'none'} here). "
        "The dashed line is the average over all the points, "
        f"{score(fit.mean)}.{_thinned(len(fit.each), most)}"
    )


def about_heat_map(found: Clusters, most: int) -> str:
    order = "in the tree's order" if found.trial.method in METHODS else "cluster by cluster"
    return (
        "Each cell is the distance between two points, and dark means close. "
        f"The points are lined up {order}, so a compact cluster makes a dark block. "
        f"The coloured strip marks the clusters.{_thinned(len(found.labels), most)}"
    )


def _thinned(points: int, most: int) -> str:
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
