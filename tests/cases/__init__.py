"""The fixed cases: published MATLAB outputs, exact hub runs and awkward inputs."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).parents[2]
EIGHT = [[1, 1], [1, 2], [2, 1], [8, 1], [9, 1], [6, 6], [5, 5], [9, 9]]
IRIS = pd.read_csv(ROOT / "datasets" / "iris.csv")


def load(name):
    return json.loads((Path(__file__).parent / f"{name}.json").read_text(encoding="utf-8"))


def case_name(case):
    return case["name"]


def awkward_table(case):
    if "make" in case:
        return np.cumsum(np.arange(1200.0))[:, None]
    return np.array(case.get("X", case.get("D")), dtype=float)


def groups(labels):
    """The clusters as sorted lists of point numbers, whatever their labels."""
    labels = np.asarray(labels)
    return sorted((np.flatnonzero(labels == k) + 1).tolist() for k in np.unique(labels))
