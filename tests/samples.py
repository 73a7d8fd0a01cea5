"""Tables for the tests."""

import numpy as np
import pandas as pd

from clusterlab.dataset import OWN, Dataset
from clusterlab.state import actions
from tests.visiting import opened


def points_query(rows):
    return "points=" + "_".join(",".join(f"{value:.17g}" for value in row) for row in rows)


# Everything that a name could be mistaken for: markup, Markdown, a formula, mathematics, code.
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "**b** [a](b) :red[c] $x^2$",
    "=1+2",
    "@SUM(A1)",
    'x"\nimport os',
    ":smile: www.example.com ->",
]


def own(columns, title="mine.csv", page="hubs"):
    data = Dataset.of_frame(OWN, title, pd.DataFrame(columns))
    return actions.load_table(opened(page), data)


def random_table(rows, columns=3):
    values = np.random.default_rng(rows).normal(size=(rows, columns))
    return pd.DataFrame(values, columns=[f"c{k}" for k in range(columns)])
