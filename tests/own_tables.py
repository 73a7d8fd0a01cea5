"""Tables as a student might bring them."""

import numpy as np
import pandas as pd

from clusterlab.dataset import OWN, Dataset
from clusterlab.state.actions import load_table
from tests.visiting import Visitor

# Everything that a name could be mistaken for: markup, Markdown, a formula, mathematics, code.
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "**b** [a](b) :red[c] $x^2$",
    "=1+2",
    "@SUM(A1)",
    'x"\nimport os',
    ":smile: www.example.com ->",
]
ODD = {"name": HOSTILE, HOSTILE[4]: [1, 2, np.nan, -8, 9, 30], HOSTILE[2]: [1, 2, 3, 8, 9, 4]}


def with_table(page, columns, **settings):
    visitor = Visitor(page)
    visitor.session.do(load_table, data=Dataset.of_frame(OWN, "mine.csv", pd.DataFrame(columns)))
    visitor.ask("change", **settings)
    return visitor


def random_table(rows, columns=3):
    values = np.random.default_rng(rows).normal(size=(rows, columns))
    return pd.DataFrame(values, columns=[f"c{k}" for k in range(columns)])
