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
    options = list(METHOD_TITLES.items())
    if "three-methods" in (session.pieces or ()):
        options = options[:3]
    yield Choice("method", "Method", options, chosen, "method", help=why)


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
