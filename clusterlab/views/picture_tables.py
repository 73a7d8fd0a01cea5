"""What the pictures of the lesson pages show, as tables for those who cannot see them."""

import numpy as np
import pandas as pd
import streamlit as st

from clusterlab.controls.listings import show_points, show_table
from clusterlab.labs.compare import figures
from clusterlab.labs.compare import story as compare_story
from clusterlab.labs.compare.comparison import SCORES, Comparison
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.start import guesses
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from clusterlab.wording import number


def groups(session: Session) -> None:
    run, settings = HubRun.of(session.workspace), session.workspace.settings
    if run.problem:
        st.caption("There are no groups yet.")
        return
    looks = guesses.looks_of(settings.guess, len(run.space))
    table = pd.DataFrame({"Your group": pd.Series(looks + 1, dtype="Int64").mask(looks < 0)})
    if settings.revealed and looks.max() >= 0:
        table["The algorithm's group"] = guesses.matching_looks(run.end.labels, looks) + 1
    show_points(table, run.space, "Each point's group. One that you left out has none.")


def radii(session: Session) -> None:
    run = HubRun.of(session.workspace)
    steps = run.settled(run.position)
    if not steps:
        st.caption("Pick a first hub to see R.")
        return
    rows = [(len(step.hubs), float(step.distances.max()), step.radius) for step in steps]
    table = pd.DataFrame(rows, columns=["Hubs", "Largest distance", "R"]).astype({"R": float})
    show_table(table, "The algorithm stops when the largest distance is down to R.")


def starts(session: Session) -> None:
    try:
        found = outcomes(Space.of(session.workspace))
    except ValueError:
        st.caption("There are no outcomes yet.")
        return
    rows = [
        (start.hubs[0] + 1, place, ", ".join(str(hub + 1) for hub in start.hubs), start.radius)
        for place, outcome in enumerate(found, 1)
        for start in outcome.starts
    ]
    table = pd.DataFrame(sorted(rows), columns=["First hub", "Outcome", "Hubs, in order", "R"])
    show_table(table, "Where each start ends. The outcomes are numbered from the commonest down.")


def outcome_clusters(session: Session) -> None:
    space = Space.of(session.workspace)
    try:
        found = outcomes(space)
    except ValueError:
        st.caption("There are no outcomes yet.")
        return
    table = pd.DataFrame({f"Outcome {k}": one.labels for k, one in enumerate(found, 1)})
    show_points(table, space, "Each point's cluster in each outcome.")


def scaled_clusters(session: Session) -> None:
    rescaling = Rescaling(session.workspace)
    if HubRun(rescaling.raw, rescaling.settings).problem:
        st.caption("There are no clusters yet.")
        return
    contrasts = {"Hubs": rescaling.by_hubs(), "Tree": rescaling.by_tree()}
    columns = {
        f"{name}, {side}": labels
        for name, contrast in contrasts.items()
        for side, labels in vars(contrast).items()
    }
    show_points(pd.DataFrame(columns), rescaling.given, "Each point's cluster in each picture.")


def cutoffs(session: Session) -> None:
    cut = Cut.of(session.workspace)
    rows = [
        (one.above, number(one.example, 12).replace(",", ""), one.clusters)
        for one in cut.run.every_cut(cut.settings.criterion, cut.settings.depth)
    ]
    table = pd.DataFrame(rows, columns=["Cutoff above", "For example", "Clusters"])
    show_table(table, "The number of clusters at each cutoff, from the highest down.")


def scores(session: Session) -> None:
    rows = [
        {"Method": compare_story.name(result.method), "Clusters": result.count}
        | {compare_story.name(score): getattr(result, score) for score in SCORES}
        for result in Comparison.of(session.workspace).results.values()
    ]
    show_table(pd.DataFrame(rows).dropna(axis="columns", how="all"), "Each method's scores.")


def method_clusters(session: Session) -> None:
    comparison = Comparison.of(session.workspace)
    results = comparison.results.values()
    table = pd.DataFrame({compare_story.name(one.method): one.labels for one in results})
    if comparison.space.classes:
        table["Known class"] = comparison.space.classes
    show_points(table, comparison.space, "Each point's cluster under each method.")


def silhouettes(session: Session) -> None:
    comparison = Comparison.of(session.workspace)
    result = comparison.in_detail(session.workspace.settings.compared)
    values = np.nan if result.silhouettes is None else result.silhouettes
    table = pd.DataFrame({"Cluster": result.labels, "Silhouette": values})
    name = compare_story.name(result.method)
    show_points(table, comparison.space, f"Each point's silhouette under {name}.")


def heat_map_distances(session: Session) -> None:
    comparison = Comparison.of(session.workspace)
    result = comparison.in_detail(session.workspace.settings.compared)
    shown, distances = figures.heat_map_cells(comparison.space, result.order)
    table = pd.DataFrame(distances, columns=[f"To {point + 1}" for point in shown])
    table.insert(0, "Cluster", result.labels[shown])
    table.insert(0, "Point", shown + 1)
    show_table(table, "The distances in the heat map, in its order.")
