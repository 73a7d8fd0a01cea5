"""One palette serves the screen, paper and the charts."""

import tomllib

import numpy as np
import pytest

from clustering import Tree, cluster, linkage
from clusterlab.drawing import looks
from clusterlab.drawing.same_looks import cluster_looks, point_looks, tree_looks
from clusterlab.state.space import Space
from tests.cases import ROOT
from tests.visiting import Visitor, opened

THEMES = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"]


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("background", ["backgroundColor", "secondaryBackgroundColor"])
def test_every_colour_reaches_3_to_1(theme, background):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    colours = [*looks.COLOURS, looks.PLAIN, looks.RED, looks.MARKER_EDGE]
    assert len(set(colours)) == len(colours)
    assert [one for one in colours if contrast(one, THEMES[theme][background]) < 3] == []


def test_a_downloaded_picture_has_the_light_theme():
    light = THEMES["light"]
    assert (light["textColor"], light["backgroundColor"]) == (looks.INK, looks.PAPER)


def test_a_class_has_none_of_the_clusters_shapes():
    assert len({*looks.SHAPES, *looks.CLASS_SHAPES}) == len(looks.SHAPES) + len(looks.CLASS_SHAPES)
    assert set(looks.CLASS_COLOURS) <= set(looks.COLOURS)  # and so they reach 3:1


@pytest.mark.parametrize("first", range(1, 9))
def test_the_eight_points_clusters_have_the_same_looks_from_any_start(first):
    scene = Visitor("hubs", f"data=eight-points&first={first}&step=last").scene
    frame = scene["frames"][scene["position"]]
    assert [frame["looks"][label - 1] for label in frame["labels"]] == [0, 0, 0, 2, 2, 3, 3, 1]


@pytest.mark.parametrize("data", ["iris", "ruspini", "personality", "towns"])
def test_a_branch_has_its_clusters_look_and_no_two_clusters_share_one(data):
    space = Space.of(opened("hubs", f"data={data}"))
    assert sorted(point_looks(space)) == list(range(len(space)))
    tree = Tree.read(linkage(space.points, "complete"))
    of_nodes = tree_looks(space, tree)
    halves = cluster(linkage(space.points, "complete"), maxclust=2)
    assert set(of_nodes[tree.children[-1]]) == set(cluster_looks(space, halves))
    anyhow = np.random.default_rng(0).integers(0, 9, len(space))
    assert len(set(cluster_looks(space, anyhow))) == 8
