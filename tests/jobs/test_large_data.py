"""The labs on more points than they can measure, and large scenes on their way to the browser."""

import json
from base64 import b64decode

import numpy as np
import pytest

from clustering import cluster, linkage
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.live.scene import Part
from tests.visiting import Visitor


def test_matlabs_fourth_example_is_wards_cut_of_all_its_points():
    visitor = Visitor("compare")
    visitor.ask("load_data", name="cube")
    points = np.random.RandomState(5489).random_sample((3, 20000)).T
    sizes = np.bincount(cluster(linkage(points, "ward"), maxclust=4))
    results = Comparison.of(visitor.workspace).results
    assert sorted(np.bincount(results["ward"].labels)) == sorted(sizes)
    assert visitor.scene["findings"]["compared"] == "ward"
    assert {"hubs", "single", "ward"} == set(results) - {"k-means", "dbscan"}
    cloud = visitor.scene["cloud"]
    assert np.abs(cloud["places"]).max(axis=1) == pytest.approx(cloud["box"])


@pytest.mark.parametrize("numbers", [[], [0, 255], [256], [65_535], [65_536], [-1, 3]])
def test_whole_numbers_reach_the_browser_unchanged_in_however_few_bytes(numbers):
    kind, digits = json.loads(Part(np.array(numbers, dtype=int)).text)["$array"]
    assert np.frombuffer(b64decode(digits), f"<{kind}").tolist() == numbers
