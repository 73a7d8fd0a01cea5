"""Short programs that reproduce what is on screen."""

import textwrap

from clusterlab.codec.data_fields import number_text
from clusterlab.dataset import MAX_MEASURED
from clusterlab.hub_run import HubRun
from clusterlab.lessons.wording import shortened
from clusterlab.space import Space
from clusterlab.tree_run import Cut

POINTS_FILE = "points.csv"
_MOST_NUMBERS = 2_000


def needs_points_file(space: Space) -> bool:
    return space.raw.size > _MOST_NUMBERS


def hubs_python(run: HubRun) -> str:
    last = run.settled(run.position)[-1]
    so_far = "" if last.last else f", n_hubs={len(last.hubs)}"
    return _python(
        run.space,
        ["hub_cluster"],
        f"result = hub_cluster(X, first_hub={last.hubs[0]}{so_far})  # rows count from 0",
        'print("hubs:", [hub + 1 for hub in result.hubs])',
        'print("R:", result.radius)',
        'print("clusters:", result.labels.tolist())',
    )


def tree_python(cut: Cut) -> str:
    run, settings, value = cut.run, cut.settings, number_text(cut.value)
    if run.space.as_distances:
        source = f'X[np.triu_indices(len(X), 1)], method="{run.method}"'
    else:
        power = "" if run.p is None else f", p={number_text(run.p)}"
        source = f'X, method="{run.method}", metric="{run.metric}"{power}'
    how = {
        "maxclust": f"maxclust={value}",
        "distance": f'cutoff={value}, criterion="distance"',
        "inconsistent": f"cutoff={value}, depth={settings.depth}",
    }[settings.criterion]
    return _python(
        run.space,
        ["cluster", "linkage"],
        f"Z = linkage({source})",
        f"T = cluster(Z, {how})",
        'print("clusters:", T.tolist())',
    )


def tree_matlab(cut: Cut) -> str:
    run, settings, value = cut.run, cut.settings, number_text(cut.value)
    space = run.space
    rows = "\n".join("  " + " ".join(map(number_text, row)) for row in space.raw.tolist())
    power = "" if run.p is None else f",{number_text(run.p)}"
    how = {
        "maxclust": f"'MaxClust',{value}",
        "distance": f"'Cutoff',{value},'Criterion','distance'",
        "inconsistent": f"'Cutoff',{value},'Depth',{settings.depth}",
    }[settings.criterion]
    tree = [
        "Y = squareform(X);" if space.as_distances else f"Y = pdist(X,'{run.metric}'{power});",
        f"Z = linkage(Y,'{run.method}');",
    ]
    if len(space) > MAX_MEASURED and run.method == "ward":
        tree = ["Z = linkage(X,'ward','euclidean','savememory','on');"]
    lines = [
        "% From Cluster Lab. Where distances tie, MATLAB may merge in another order.",
        f"% {_columns(space)}",
        f"X = readmatrix('{POINTS_FILE}');" if needs_points_file(space) else f"X = [\n{rows}\n];",
        *(["X = zscore(X,1);  % divides by n"] if space.standardized else []),
        *tree,
        f"T = cluster(Z,{how})",
    ]
    return "\n".join(lines) + "\n"


def _python(space: Space, imports: list[str], *calls: str) -> str:
    if needs_points_file(space):
        points = f'np.loadtxt("{POINTS_FILE}", delimiter=",", ndmin=2)'
    else:
        rows = " ".join(f"[{','.join(map(number_text, row))}]," for row in space.raw.tolist())
        wrapped = textwrap.wrap(rows, 92, break_long_words=False, break_on_hyphens=False)
        points = "np.array([\n    " + "\n    ".join(wrapped) + "\n], dtype=float)"
    lines = [
        "# From Cluster Lab. It needs NumPy, SciPy and Cluster Lab's `clustering` folder:",
        "# save it beside that folder, or install Cluster Lab with pip.",
        "import numpy as np",
        "",
        f"from clustering import {', '.join(imports + ['standardize'] * space.standardized)}",
        "",
        f"# {_columns(space)}",
        f"X = {points}",
        *(["X = standardize(X)"] if space.standardized else []),
        *calls,
    ]
    return "\n".join(lines) + "\n"


def _columns(space: Space) -> str:
    """For a comment: `shortened` leaves no line break by which a heading could become code."""
    return "Columns: " + ", ".join(shortened(heading, 40) for heading in space.headings)
