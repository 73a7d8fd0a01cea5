"""Each algorithm as a notebook's code, on NumPy, SciPy and scikit-learn alone.

The code reads `X`, the points, and leaves each one's cluster in `labels`.
"""

from dataclasses import dataclass

from clustering import kmeans_steps
from clustering.arrays import Floats, Ints
from clustering.rounding import RELATIVE
from clusterlab.runs.density_run import clusters_at
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space


@dataclass(frozen=True)
class Method:
    title: str
    about: str
    code: str
    labels: Ints  # the app's own
    tied: str  # an expression: whether a tie can explain other clusters than the app's
    about_tie: str
    draws_tree: bool = False  # its code also leaves `Z`


_HUBS = """\
from scipy.spatial.distance import cdist, pdist

hubs = [{first}]  # rows count from 0
{choices}while True:
    distances = cdist(X, X[hubs])
    distances = np.round(distances / distances.max(), 12) * distances.max()  # so that ties hold
    labels = distances.argmin(axis=1) + 1
    to_own_hub = distances.min(axis=1)
    R = pdist(X[hubs]).mean() / 2 if len(hubs) > 1 else 0
    if {stop}:
        break
    hubs.append({next})

print("Hubs:", [hub + 1 for hub in hubs], " R:", R)"""

_TREE = """\
from scipy.cluster import hierarchy
from scipy.spatial.distance import {imports}

distances = {distances}
Z = hierarchy.linkage(distances, method="{method}")
{cut}"""

_PDIST = {
    "squaredeuclidean": 'pdist(X, "sqeuclidean")',
    "chebychev": 'pdist(X, "chebyshev")',
    "spearman": 'pdist(pd.DataFrame(X).rank(axis="columns"), "correlation")',
    "jaccard": "pdist(X, lambda u, v: (u != v).sum() / ((u != 0) | (v != 0)).sum())",
}

_K_MEANS = """\
from sklearn.cluster import KMeans

start = np.array([
{start}
])
model = KMeans(n_clusters=len(start), init=start, n_init=1, tol=0, max_iter=10_000).fit(X)
labels = model.labels_ + 1
met_a_tie = {tied}  # in Cluster Lab's run; a centre with no points counts as one
print("Sum of squares:", model.inertia_)"""

_DBSCAN = """\
from sklearn.cluster import DBSCAN

eps, min_points = {eps!r}, {min_points}
# A hair more than eps, so that rounding cannot shut out a point that is exactly eps away.
model = DBSCAN(eps=eps * (1 + 1e-12), min_samples=min_points).fit(X)
labels = model.labels_ + 1  # 0 is noise
print(len(model.core_sample_indices_), "core points and", (labels == 0).sum(), "of noise")"""


def hubs(run: HubRun) -> Method:
    settled = run.settled(run.position)
    last, farthest = settled[-1], "int(to_own_hub.argmax())"
    chosen = {n: s.new_hub for n, s in enumerate(settled[1:], 1) if s.new_hub != s.farthest[0]}
    code = _HUBS.format(
        first=last.hubs[0],
        choices=f"chosen = {chosen}  # your choices in a tie\n" if chosen else "",
        stop="to_own_hub.max() <= R * (1 + 1e-11)" if last.last else f"len(hubs) == {len(settled)}",
        next=f"chosen.get(len(hubs), {farthest})" if chosen else farthest,
    )
    return Method(
        "The hub algorithm",
        "Each point joins its nearest hub, and the point farthest from its own hub becomes the "
        "next. It stops when every point is within R, half the mean distance between the hubs.",
        code,
        last.labels,
        "not pd.Series(np.delete(distances, hubs, axis=0).ravel()).is_unique",
        "Some distances tie, and rounding has broken a tie otherwise than Cluster Lab does.",
    )


def tree(cut: Cut) -> Method:
    run, criterion = cut.run, cut.settings.criterion
    power = "" if run.p is None else f", p={run.p!r}"
    distances = _PDIST.get(run.metric, f'pdist(X, "{run.metric}"{power})')
    if criterion == "maxclust":
        cutting = f'labels = hierarchy.fcluster(Z, {cut.value}, "maxclust")'
    else:
        depth = f", depth={cut.settings.depth}" if criterion == "inconsistent" else ""
        cutting = (
            f"cutoff = {cut.value!r}\n"
            "# SciPy keeps a link that equals the cutoff. Cluster Lab, like MATLAB, cuts it.\n"
            f'labels = hierarchy.fcluster(Z, cutoff * (1 - {RELATIVE}), "{criterion}"{depth})'
        )
    code = _TREE.format(
        imports="squareform" if run.space.as_distances else "pdist",
        distances="squareform(X, checks=False)" if run.space.as_distances else distances,
        method=run.method,
        cut=cutting,
    )
    return Method(
        "A cluster tree",
        "The two nearest clusters merge, again and again, and the tree of merges is then cut. "
        "SciPy holds every distance, which takes about 3 GB for 20,000 points.",
        code,
        cut.labels,
        "len(np.unique(np.round(distances / distances.max(), 10))) < len(distances)",
        "Some distances tie, and SciPy breaks ties in its own way. Both answers follow the rules.",
        draws_tree=True,
    )


def k_means(space: Space, start: Floats) -> Method:
    """The whole run from these centres, which are in the units of `space.points`."""
    tied = False
    for step in kmeans_steps(space.points, start):
        tied |= bool(step.tied.size or step.empty.size)
    return Method(
        "k-means",
        "Each point joins its nearest centre, and each centre moves to the mean of its points. "
        "This repeats until nothing changes. The centres start where they did in Cluster Lab.",
        _K_MEANS.format(start="\n".join(f"    {row}," for row in start.tolist()), tied=tied),
        step.labels,
        "met_a_tie",
        "A point was equally near two centres, or a centre had no points. "
        "scikit-learn settles such a tie in its own way.",
    )


def density(space: Space, eps: float, min_points: int) -> Method:
    return Method(
        "DBSCAN",
        "A point with at least `min_points` points within `eps` is a core point. Core points "
        "within `eps` of each other share a cluster, which the other points near them join.",
        _DBSCAN.format(eps=eps, min_points=min_points),
        clusters_at(space, eps, min_points).labels,
        "any(np.isclose(np.linalg.norm(X - point, axis=1), eps).any() for point in X)",
        "Two points are exactly eps apart. Rounding has broken that tie the other way here.",
    )
