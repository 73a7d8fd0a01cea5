"""A Jupyter notebook that holds the table, clusters it again, and needs nothing of ours.

Whatever a user wrote enters it only as a Python literal, never as code or Markdown.
"""

import base64
import gzip
import json
import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pandas as pd

from clusterlab.dataset import Dataset
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.exports.notebook_methods import Method
from clusterlab.jobs import worker
from clusterlab.live.lab import Download
from clusterlab.state.data_fields import number_text
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_QUICK_CELLS = 50_000
_MOST_READABLE_ROWS = 500  # a longer table is packed, or the reader would scroll for ever

_IMPORTS = """\
import io
from html import escape  # Plotly would read tags in a name or a heading

import numpy as np
import pandas as pd
import plotly.express as px
from sklearn.metrics import adjusted_rand_score"""

_READ = """\
table = pd.read_csv(
    {source},
    names={headings!r},
    dtype={text!r},
    keep_default_na=False,
    na_values="",
)
table"""

_CHECK = """\
in_the_app = np.array([
{labels}
])
names = {names!r}

same_points = len(labels) == len(in_the_app)
if same_points and np.isclose(adjusted_rand_score(in_the_app, labels), 1, rtol=0, atol=1e-12):
    print("These are the same clusters as in Cluster Lab.")
    labels = in_the_app  # so that they have the same numbers too
else:
    print("These clusters differ from those in Cluster Lab.")
    names = {{}}
    if same_points and {tied}:
        print({about_tie!r})
    if same_points:
        print(pd.crosstab(labels, in_the_app, rownames=["here"], colnames=["Cluster Lab"]))

titles = {{n: f"{{n}} {{names.get(n, '')}}".strip() if n else "noise" for n in np.unique(labels)}}
cluster = pd.Series(labels, index=points.index, name="cluster").map(titles)
cluster = cluster.astype(pd.CategoricalDtype(list(titles.values())))
shown = cluster.cat.rename_categories(escape)
in_order = {{"color": list(shown.cat.categories)}}"""

_DENDROGRAM = """\
leaves = {leaves}
tree = hierarchy.dendrogram(Z, p=100, truncate_mode="lastp", labels=leaves, no_plot=True)
x, y = (np.pad(tree[key], [(0, 0), (0, 1)], constant_values=np.nan) for key in ("icoord", "dcoord"))
figure = px.line(x=x.ravel(), y=y.ravel(), labels={{"x": "", "y": "height"}})
figure.update_xaxes(tickvals=10 * np.arange(len(tree["ivl"])) + 5, ticktext=tree["ivl"])
figure.show()"""

_SCATTER = """\
across, up = {across!r}, {up!r}
titled = {{"x": escape(across), "y": escape(up), "color": "cluster"}}
x, y = points[across].to_numpy(), points[up].to_numpy()
px.scatter(x=x, y=y, color=shown.to_numpy(), labels=titled, category_orders=in_order).show()"""

_MEANS = """\
profiles = points.groupby(cluster, observed=True).mean()
profiles.insert(0, "size", cluster.value_counts(), allow_duplicates=True)
profiles"""

_PROFILE_PLOTS = """\
scores = (points - points.mean()) / points.std(ddof=0).replace(0, 1)
means = scores.groupby(shown, observed=True).mean().rename(columns=escape)
figure = px.imshow(means, color_continuous_scale="RdBu_r", color_continuous_midpoint=0)
figure.update_yaxes(type="category").show()

# The columns whose means differ most from cluster to cluster come first.
separation = scores.groupby(labels).transform("mean").var()
for column in separation.nlargest(4).index:
    titled = {"y": escape(column), "color": "cluster"}
    y = points[column].to_numpy()
    px.box(y=y, color=shown.to_numpy(), labels=titled, category_orders=in_order).show()"""

_MEMBERS = """\
pd.Series(leaves, index=points.index).groupby(cluster, observed=True).agg(list)"""


def notebook_file(
    workspace: Workspace[Any],
    space: Space,
    method: Callable[[], Method],
    names: Mapping[int, str] | None = None,
) -> Download:
    """`method` comes from `notebook_methods`, and is called only for a download."""

    def make() -> str:
        data = workspace.data
        table = worker.run(_table_code, data, space.withheld, large=data.size > _QUICK_CELLS)
        return _written(_cells(workspace, space, method(), table, dict(names or {})))

    return Download("Code", "Notebook (Jupyter, Colab)", "clusters.ipynb", make)


def _cells(
    workspace: Workspace[Any], space: Space, method: Method, table: str, names: dict[int, str]
) -> Iterator[tuple[str, str]]:
    needs = "It needs pandas, SciPy, scikit-learn and Plotly, which Colab has."
    yield "markdown", f"# {method.title}\n\nFrom Cluster Lab. Run every cell, in order. {needs}"
    yield "code", _IMPORTS
    yield "markdown", "## The table"
    yield "code", table
    yield "code", _points_code(workspace, space)
    yield "markdown", f"## The clusters\n\n{method.about}"
    yield "code", method.code
    yield "markdown", "## Are they the same as in Cluster Lab?"
    labels = textwrap.indent(textwrap.fill(str(method.labels.tolist())[1:-1], 92), "    ")
    tie = {"tied": method.tied, "about_tie": method.about_tie}
    yield "code", _CHECK.format(labels=labels, names=names, **tie)

    yield "markdown", "## The picture"
    if method.draws_tree:
        leaves = "[str(number + 1) for number in range(len(points))]"
        if workspace.names and workspace.names != space.withheld:
            leaves = f"[escape(str(name)) for name in table.loc[points.index, {workspace.names!r}]]"
        yield "code", _DENDROGRAM.format(leaves=leaves)
    if space.as_distances:
        yield "markdown", "## Who is in each cluster?"
        yield "code", _MEMBERS
        return
    drawn = [workspace.data.columns[index] for index in drawn_columns(space, workspace.settings)]
    yield "code", _SCATTER.format(across=drawn[0], up=drawn[-1])
    yield "markdown", "## What is each cluster?\n\nIts size, and its means in the table's units."
    yield "code", _MEANS
    yield "markdown", "In the heat map, red is above a column's mean and blue is below it."
    yield "code", _PROFILE_PLOTS


def _table_code(data: Dataset, withheld: str) -> str:
    headings = [heading for heading in data.order if heading != withheld]
    columns = {**data.text, **dict(zip(data.columns, data.values.T, strict=True))}
    frame = pd.DataFrame({heading: columns[heading] for heading in headings})
    text = frame.to_csv(index=False, header=False, float_format=number_text, lineterminator="\r\n")
    if len(data) <= _MOST_READABLE_ROWS:
        lines = "\n".join(f"    {line!r}" for line in text.splitlines(keepends=True))
        rows, source = f"rows = (\n{lines}\n)", "io.StringIO(rows)"
    else:
        packed = base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
        rows = f'import base64\n\npacked = "{packed}"  # the rows, as a zipped CSV file'
        source = 'io.BytesIO(base64.b64decode(packed)),\n    compression="gzip"'
    kinds = {heading: "str" for heading in headings if heading in data.text}
    return f"{rows}\n{_READ.format(source=source, headings=headings, text=kinds)}"


def _points_code(workspace: Workspace[Any], space: Space) -> str:
    lines = [
        f"columns = {list(space.headings)!r}",
        "points = table[columns].dropna().astype(float)  # rows with a missing value are left out",
    ]
    if len(space) < space.complete:
        lines += [
            f"shuffled = np.random.RandomState({workspace.settings.sample_seed})"
            ".permutation(points.index)",
            f"points = points.loc[np.sort(shuffled[:{len(space)}])]  # the same random sample",
        ]
    if space.standardized:
        lines += [
            "deviations = points.std(ddof=0).where(points.nunique() > 1, np.inf)",
            "X = ((points - points.mean()) / deviations).to_numpy()  # standardized",
        ]
    else:
        lines.append("X = points.to_numpy()")
    return "\n".join(lines)


def _written(cells: Iterator[tuple[str, str]]) -> str:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "cells": [
            {"id": f"cell-{number}", "cell_type": kind, "metadata": {}, "source": source}
            | (unrun if kind == "code" else {})
            for number, (kind, source) in enumerate(cells, 1)
        ],
    }
    return json.dumps(notebook, indent=1)
