"""The files that this lab offers."""

from functools import partial

import pandas as pd

from clusterlab.exports import captions, csv_files, downloads, notebook_methods, scripts
from clusterlab.exports.notebook import notebook_file
from clusterlab.labs.k_means.run import KMeansRun
from clusterlab.labs.k_means.story import about_within
from clusterlab.live.lab import Download
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names
from clusterlab.wording import counted


def k_means_downloads(session: Session) -> list[Download]:
    run = KMeansRun.of(session.workspace)
    if run.problem:
        return []
    pictures = downloads.pictures("Board", _caption(run))
    if not run.shown:
        return pictures
    labels = run.shown.labels.astype(int)
    names = cluster_names(run.settings, labels)
    from_the_start = run.space, run.start
    whole_run = partial(notebook_methods.k_means, *from_the_start)
    return [
        *downloads.cluster_files("Clusters", session.workspace.data, run.space, labels, names),
        Download("Tables", "Centres (CSV)", "centres.csv", lambda: _centres_csv(run)),
        *pictures,
        notebook_file(session.workspace, run.space, whole_run, names if run.shown.last else {}),
        Download("Code", "Python", "k_means.py", partial(scripts.k_means_python, *from_the_start)),
        *downloads.points_file(run.space),
    ]


def _caption(run: KMeansRun) -> str:
    text = f"k-means on {captions.of_points(run.space)} with {counted(len(run.start), 'centre')}"
    if not run.position:
        return f"{text}, at the start."
    when = "at the end" if run.is_finished(run.position) else f"after step {run.position}"
    return f"{text}, {when}. The sum of squares is {about_within(run.steps(run.position))}."


def _centres_csv(run: KMeansRun) -> bytes:
    """One row for each of the table's columns, whose headings are then written as text."""
    centres = run.centres_in_own_units
    table = pd.DataFrame(centres.T, columns=[f"centre_{k}" for k in range(1, len(centres) + 1)])
    table.insert(0, "column", pd.Series(run.space.headings, dtype="string"))
    return csv_files.table_csv(table)
