"""What the Density page says."""

import numpy as np

from clusterlab.exports.captions import of_points
from clusterlab.labs.density.growth import Growth, growth_of
from clusterlab.labs.density.ranges import MOST_LIVE
from clusterlab.labs.density.run import DensityRun
from clusterlab.wording import capital, counted, listed, number, one_or_more, points

MOST_CIRCLES = 600
INVITATION = "Select a point to count its neighbours."
ABOUT_CURVE = (
    "Each point needs a circle of some size to become a core point. Here those sizes are sorted. "
    "Try an ε a little above the bend: the few points beyond it lie far from all the others."
)


def rules(min_points: int) -> dict[str, str]:
    return {
        "core": f"{min_points} or more points in its circle, itself included",
        "border": "fewer, but in a core point’s circle",
        "noise": "in no core point’s circle",
    }


def about_result(run: DensityRun) -> str:
    if run.min_points > len(run.space):
        return (
            f"Every point is noise: a core point needs {run.min_points} points, and there are only "
            f"{len(run.space)}. Lower the least number of points."
        )
    if not run.count:
        return (
            f"Every point is noise, because no circle holds {run.min_points} points. "
            "Make ε larger, or lower the least number of points."
        )
    if run.count == 1 and not run.noise:
        return "The circles chain every point into one cluster. A smaller ε may split it."
    return "Core points that lie in each other’s circles share a cluster."


def about_point(run: DensityRun, point: int) -> str:
    near, result = run.neighbours_of(point), run.result
    held = "only itself" if len(near) == 1 else f"{len(near):,} points, itself included"
    count = f"The circle of point {point + 1} holds {held}."
    if result.core[point]:
        return f"{count} That is at least {run.min_points}, so it is a core point."
    short, cores = f"{count} That is fewer than {run.min_points}", near[result.core[near]]
    if not cores.size:
        return f"{short}, and it is in no core point’s circle, so it is noise."
    finder = cores[result.labels[cores] == result.labels[point]][0]
    return f"{short}, but it is in the circle of core point {finder + 1}, so it is a border point."


def about_step(run: DensityRun, growth: Growth, step: int) -> str:
    fresh = np.flatnonzero(growth.joins_at == step)
    labels, first = run.result.labels, int(fresh[0])
    cluster, cores = labels[first], int(run.result.core[fresh].sum())
    if growth.found_by[first] == first:
        said = f"Point {first + 1} is a core point with no cluster, so it starts cluster {cluster}."
    else:
        join = one_or_more(fresh.tolist(), "joins", "join")
        said = f"{capital(points(fresh.tolist(), 4))} {join} cluster {cluster}."
    if growth.joins_at[labels == cluster].max() == step:
        size = counted(int((labels == cluster).sum()), "point")
        return f"{said} Its core points’ circles hold nothing new, so it is complete, with {size}."
    if growth.found_by[first] == first:
        return f"{said} Every point in its circle joins next."
    if len(fresh) == 1:
        return f"{said} It is a core point too, so the points in its circle join next."
    share = "All are" if cores == len(fresh) else "One is" if cores == 1 else f"{cores:,} are"
    whose = "a core point, so the points in its circle"
    whose = whose if cores == 1 else "core points, so the points in their circles"
    return f"{said} {share} {whose} join next."


def notes(run: DensityRun) -> list[str]:
    said, contested = [], run.result.contested.tolist()
    if len(contested) == 1:
        near = run.neighbours_of(contested[0])
        offers = np.unique(run.result.labels[near[run.result.core[near]]])
        said.append(
            f"Border point {contested[0] + 1} is within reach of clusters {listed(offers)}. "
            "It joins the lowest-numbered."
        )
    elif contested:
        said.append(
            f"{capital(points(contested, 5))} are on the borders of several clusters. "
            "Each joins the lowest-numbered."
        )
    return said


def about_picture(run: DensityRun) -> str:
    said = []
    if len(run.space.columns) > 2:
        said.append("In this picture a point inside a circle may still be more than ε away.")
    if len(run.space) > MOST_CIRCLES:
        said.append(f"Only some of the {len(run.space):,} circles are drawn.")
    if len(run.space) > MOST_LIVE:
        said.append(f"Clusters grow step by step on up to {MOST_LIVE:,} points.")
    return " ".join(said)


def caption(run: DensityRun, grown: int | None) -> str:
    """For a downloaded picture, which may be of a step in the clusters' growth."""
    step = growth_of(run).position(grown) if grown else None
    state = f"at step {step} of their clustering" if step else f"in {counted(run.count, 'cluster')}"
    return (
        f"{of_points(run.space)} {state}, by DBSCAN with "
        f"ε = {number(run.eps)} and at least {counted(run.min_points, 'point')}. "
        "Core points are filled, border points are hollow, and crosses are noise."
    )
