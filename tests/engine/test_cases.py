import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import squareform

from clustering import (
    cluster,
    crosstab,
    hub_cluster,
    hub_steps,
    inconsistent,
    linkage,
    pdist,
    standardize,
)
from tests.cases import EIGHT, IRIS, awkward_table, case_name, groups, load

MATLAB = load("matlab")


@pytest.mark.parametrize("case", load("hubs")["cases"], ids=case_name)
def test_hub_case(case):
    steps = list(hub_steps(case["points"], case["first_hub"]))
    result = hub_cluster(case["points"], case["first_hub"])
    assert list(result.hubs) == case["hubs"]
    assert result.labels.tolist() == case["labels"]
    assert [step.radius for step in steps[1:]] == pytest.approx(case["radii"], rel=1e-9)


@pytest.mark.parametrize("case", MATLAB["cases"], ids=case_name)
def test_published_matlab_output(case):
    X = IRIS.iloc[:, :4] if case["input"] == "iris" else MATLAB["inputs"][case["input"]]
    options = dict(case["steps"])
    cut = options.pop("cluster", None)
    outputs = {
        "y": lambda: pdist(X, **options),
        "Z": lambda: linkage(X, **options),
        "T": lambda: cluster(outputs["Z"](), **cut),
        "count": lambda: outputs["T"]().max(),
        "crosstab": lambda: crosstab(outputs["T"](), IRIS["species"]),
        "partition": lambda: pd.factorize(outputs["T"]())[0] + 1,
    }
    for name, expected in case["expected"].items():
        output = outputs[name]()
        shown = output[np.array(case["rows"]) - 1] if "rows" in case else output
        np.testing.assert_allclose(shown, expected, atol=case["atol"], rtol=0)


def run_awkward(case):
    table = awkward_table(case)
    X = squareform(table) if "D" in case else table
    X = standardize(X) if case.get("standardize") else X
    Z = linkage(X, case["method"], case.get("metric", "euclidean"))
    return Z, cluster(Z, **case.get("cut", {"maxclust": 1}))


@pytest.mark.parametrize("case", load("awkward")["cases"], ids=case_name)
def test_awkward_case(case):
    if "error" in case:
        with pytest.raises(ValueError, match=case["error"].removeprefix("names ")):
            run_awkward(case)
        return
    Z, T = run_awkward(case)
    assert T.max(axis=0).tolist() == case.get("clusters", 1)
    if "heights" in case:
        assert Z[:, 2] == pytest.approx(case["heights"], rel=1e-5)
    if "coefficients" in case:
        assert inconsistent(Z)[:, 3].tolist() == case["coefficients"]


@pytest.mark.parametrize(
    ("method", "height"),
    [("single", 5.0), ("average", 7.416), ("complete", 11.314), ("ward", 13.164)],
)
def test_top_merge_of_the_eight_points(method, height):
    assert linkage(EIGHT, method)[-1, 2] == pytest.approx(height, abs=5e-4)


def test_inconsistency_finds_pairs_that_no_level_cut_does():
    Z = linkage([[0], [1], [5], [6.2], [30], [40]])
    assert groups(cluster(Z, cutoff=0.9)) == [[1, 2], [3, 4], [5, 6]]


def test_depth_changes_the_clusters_of_the_eight_points():
    Z = linkage(EIGHT, "average")
    assert [cluster(Z, cutoff=1.0, depth=depth).max() for depth in (2, 3)] == [1, 3]
