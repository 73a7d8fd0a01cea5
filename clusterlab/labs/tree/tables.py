"""What the pictures show, as tables."""

import numpy as np
import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.runs.tree_run import Cut
from clusterlab.wording import number


def linkage_table(session: Session) -> list[Listing]:
    Z = Cut.of(session.workspace).run.Z
    table = pd.DataFrame(
        {"Node": Z[:, 0].astype(int), "and node": Z[:, 1].astype(int), "Height": Z[:, 2]}
    )
    m = len(Z) + 1
    caption = f"Z in MATLAB: one row for each merge, in order. Nodes 1 to {m} are the points."
    return _by_link(table, caption)


def inconsistency_table(session: Session) -> list[Listing]:
    cut = Cut.of(session.workspace)
    table = pd.DataFrame(cut.inconsistency, columns=["Mean", "Deviation", "Count", "Coefficient"])
    caption = (
        f"Over each link's height and those of the links below it, to depth {cut.settings.depth}."
    )
    return _by_link(table.astype({"Count": int}), caption)


def cluster_table(session: Session) -> list[Listing]:
    cut = Cut.of(session.workspace)
    table = pd.DataFrame({"Cluster": cut.labels})
    if cut.run.space.classes:
        table["Known class"] = cut.run.space.classes
    return by_point(table, cut.run.space, "T in MATLAB: each point's cluster.")


def cutoffs(session: Session) -> list[Listing]:
    cut = Cut.of(session.workspace)
    rows = [
        (one.above, number(one.example, 12).replace(",", ""), one.clusters)
        for one in cut.run.every_cut(cut.settings.criterion, cut.settings.depth)
    ]
    table = pd.DataFrame(rows, columns=["Cutoff above", "For example", "Clusters"])
    return [Listing("The number of clusters at each cutoff, from the highest down.", table)]


def _by_link(table: pd.DataFrame, caption: str) -> list[Listing]:
    table.insert(0, "Link", np.arange(len(table)) + len(table) + 2)
    return [Listing(caption, table)]
