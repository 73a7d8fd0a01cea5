from clusterlab import link
from clusterlab.session import Session
from clusterlab.workspace import History


def opened(query):
    workspace, problems = link.read(query, "eight-points")
    assert problems == []
    return workspace


def session_at(query):
    return Session(History(opened(query)))


def points_query(rows):
    return "points=" + "_".join(",".join(f"{value:.17g}" for value in row) for row in rows)
