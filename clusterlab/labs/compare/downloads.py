"""The selected method's clusters, as tables and as a notebook."""

from functools import partial

from clusterlab.exports import notebook_methods
from clusterlab.exports.downloads import cluster_files
from clusterlab.exports.notebook import notebook_file
from clusterlab.labs.compare import story, tables
from clusterlab.labs.compare.comparison import NothingToCompare
from clusterlab.labs.compare.methods import (
    DBSCAN,
    HUBS,
    K_MEANS,
    Trial,
    eps_for,
    first_hubs,
    tree_by,
)
from clusterlab.live.lab import Download
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names
from clusterlab.runs.density_run import USUAL_MIN_POINTS
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.settings import CutSettings, HubSettings
from clusterlab.runs.tree_run import Cut


def downloads(session: Session) -> list[Download]:
    try:
        found = tables.in_detail(session)
    except NothingToCompare:
        return []
    workspace, trial = session.workspace, found.trial
    title = f"{story.name(trial.method)} clusters"
    names = cluster_names(workspace.settings, found.labels)
    return [
        *cluster_files(title, workspace.data, trial.space, found.labels, names),
        notebook_file(workspace, trial.space, partial(_as_code, trial), names),
    ]


def _as_code(trial: Trial) -> notebook_methods.Method:
    space, groups = trial.space, trial.groups or 1
    if trial.method == HUBS:
        return notebook_methods.hubs(HubRun(space, HubSettings(first=trial.first, step="last")))
    if trial.method == K_MEANS:
        return notebook_methods.k_means(space, first_hubs(space.points, trial.first or 1, groups))
    if trial.method == DBSCAN:
        return notebook_methods.density(space, eps_for(space), USUAL_MIN_POINTS)
    settings = CutSettings(method=trial.method, criterion="maxclust", maxclust=groups)
    return notebook_methods.tree(Cut(tree_by(space, trial.method), settings))
