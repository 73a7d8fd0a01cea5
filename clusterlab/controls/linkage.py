"""The controls of the labs that build a tree."""

from collections.abc import Iterator

from clusterlab.live.fields import Choice, Control, Group, Typed
from clusterlab.live.session import Session

METHOD_TITLES = {
    "single": "Single (nearest pair)",
    "complete": "Complete (farthest pair)",
    "average": "Average (all pairs)",
    "ward": "Ward (least spread)",
    "weighted": "Weighted average",
    "centroid": "Centroid",
    "median": "Median",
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


def method(session: Session) -> Iterator[Control]:
    why = "How to measure the distance between two clusters."
    chosen = session.workspace.settings.method
    usual, rarer = _split(METHOD_TITLES, ("single", "complete", "average", "ward"))
    if "three-methods" in (session.pieces or ()):
        usual, rarer = usual[:3], []
    yield Choice("method", "Method", usual, chosen, "method", help=why, rarer=rarer)


def metric(session: Session) -> Iterator[Control]:
    """Folded away, but its label names any metric other than the usual one."""
    settings = session.workspace.settings
    usual, rarer = _split(METRIC_TITLES, ("euclidean", "cityblock", "chebychev"))
    members: list[Control] = [
        Choice("metric", "Metric", usual, settings.metric, "metric", rarer=rarer)
    ]
    if settings.metric == "minkowski":
        members.append(Typed("p", "Power p, from 0.1 to 10", f"{settings.p:.15g}"))
    named = "" if settings.metric == "euclidean" else f": {METRIC_TITLES[settings.metric]}"
    why = "How to measure between two points. Euclidean is the straight line."
    yield Group("metric", f"Metric{named}", members, "menu", why)


def _split(
    titles: dict[str, str], usual: tuple[str, ...]
) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    rarer = [(name, title) for name, title in titles.items() if name not in usual]
    return [(name, titles[name]) for name in usual], rarer
