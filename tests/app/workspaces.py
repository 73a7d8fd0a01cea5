import base64
import json

import numpy as np
import pandas as pd

from clusterlab.dataset import OWN, Dataset
from clusterlab.live.session import Session
from clusterlab.state import actions, link
from clusterlab.state.workspace import History


def opened(query):
    workspace, problems = link.read(query, "eight-points")
    assert problems == []
    return workspace


def session_at(query):
    return Session(History(opened(query)))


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


def own(columns, title="mine.csv"):
    return actions.load_table(opened(""), Dataset.of_frame(OWN, title, pd.DataFrame(columns)))


def random_table(rows, columns=3):
    values = np.random.default_rng(rows).normal(size=(rows, columns))
    return pd.DataFrame(values, columns=[f"c{k}" for k in range(columns)])


def part(sent):
    """A scene's part, as the browser reads it."""

    def decode(value):
        kind = next(iter(value), None)
        if kind in ("f8", "i4", "u2", "u1"):
            return np.frombuffer(base64.b64decode(value[kind]), f"<{kind}").tolist()
        return value

    return json.loads(sent.text, object_hook=decode)
