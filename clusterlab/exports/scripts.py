"""Short programs that reproduce what is on screen."""

import textwrap

from clustering.arrays import Floats
from clustering.rounding import RELATIVE
from clusterlab.dataset import MAX_MEASURED
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state.data_fields import number_text
from clusterlab.state.space import Space
from clusterlab.wording import shortened

POINTS_FILE = "points.csv"
_MOST_NUMBERS = 2_000
_CLEAR_DUST = "Y(Y < 8*eps) = 0;  % rounding leaves equal rows a hair apart, which a cut would see"
_MANY_TIES = "% This metric takes few values when there are few columns, so expect many ties."


def needs_points_file(space: Space) -> bool:
    return space.raw.size > _MOST_NUMBERS


def hubs_python(run: HubRun) -> str:
    last = run.settled(run.position)[-1]
    so_far = "" if last.last else f", n_hubs={len(last.hubs)}"
    function, target, choices = "hub_cluster", "result", ""
    if any(step.new_hub != step.farthest[0] for step in run.settled(run.position)[1:]):
        # The student chose for themselves in a tie.
        function, target, choices = "hub_steps", "*_, result", f", choices={list(last.hubs[1:])}"
    return _python(
        run.space,
        [function],
        f"{target} = {function}(X, first_hub={last.hubs[0]}{choices}{so_far})  # rows count from 0",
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


def k_means_python(space: Space, start: Floats) -> str:
    return _python(
        space,
        ["kmeans"],
        f"result = kmeans(X, {start.tolist()})  # the centres where they start",
        'print("sum of squares:", result.within)',
        'print("clusters:", result.labels.tolist())',
    )


def density_python(space: Space, eps: float, min_points: int) -> str:
    return _python(
        space,
        ["dbscan"],
        f"result = dbscan(X, eps={number_text(eps)}, min_points={min_points})  # 0 is noise",
        'print("clusters:", result.labels.tolist())',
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
        *([_CLEAR_DUST] if run.metric in ("cosine", "correlation", "spearman") else []),
        f"Z = linkage(Y,'{run.method}');",
    ]
    if len(space) > MAX_MEASURED and run.method == "ward":
        tree = ["Z = linkage(X,'ward','euclidean','savememory','on');"]
    lines = [
        "% From Cluster Lab, for MATLAB or Octave.",
        "% Where distances tie, they may merge in another order, which can change the clusters.",
        *([_MANY_TIES] if run.metric in ("spearman", "hamming", "jaccard") else []),
        f"% {_columns(space)}",
        "inOctave = exist('OCTAVE_VERSION','builtin');",
        "if inOctave, pkg('load','statistics'); end",
        f"X = load('{POINTS_FILE}');" if needs_points_file(space) else f"X = [\n{rows}\n];",
        *(["X = zscore(X,1);  % divides by n"] if space.standardized else []),
        *tree,
        "if ~inOctave",
        f"  T = cluster(Z,{how})",
        "else",
        textwrap.indent(_octave_cut(cut), "  "),
        "end",
    ]
    return "\n".join(lines) + "\n"


def _octave_cut(cut: Cut) -> str:
    """Octave's `cluster` keeps a link whole although one below it fails, and it breaks ties."""
    criterion, value = cut.settings.criterion, number_text(cut.value)
    values, whole = "Z(:,3)", f"peak < {value}*(1-{RELATIVE})"
    if criterion == "inconsistent":
        values = f"inconsistent(Z,{cut.settings.depth}); V = V(:,4)"
    elif criterion == "maxclust":
        whole = f"peak*(1-{RELATIVE}) <= sorted(max(2*m-{value},m))"
    return "\n".join(
        [
            "% Octave's cluster follows other rules, so here are MATLAB's.",
            f"V = {values};",
            "m = size(Z,1) + 1;",
            "peak = [-Inf(m,1); V];  % each link's value, or that of a higher one below it",
            "for k = 1:m-1, peak(m+k) = max(peak([Z(k,1:2) m+k])); end",
            *(["sorted = sort(peak);"] if criterion == "maxclust" else []),
            f"whole = {whole};",
            "top = (1:2*m-1)';",
            "for k = m-1:-1:1, if whole(m+k), top(Z(k,1:2)) = top(m+k); end, end",
            "[~,~,T] = unique(top(1:m));  % the same groups may get other numbers",
            "T = T(:)",
        ]
    )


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
