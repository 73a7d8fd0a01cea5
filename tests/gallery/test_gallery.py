import pytest

from clustering import adjusted_rand, clusterdata, hub_cluster, standardize
from clusterlab import gallery
from clusterlab.dataset import Recipe
from clusterlab.labs.data.gallery import thumbnail
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state import actions
from clusterlab.state.space import Space
from tests.cases import groups
from tests.visiting import Visitor, opened


def chosen(name, page="tree"):
    return actions.load_data(opened(page), name=name)


@pytest.mark.parametrize("name", sorted(set(gallery.ENTRIES) - {"empty"}))
def test_every_set_has_a_picture_and_works_on_both_pages(name):
    assert thumbnail(name).dots.startswith("M")
    assert HubRun.of(chosen(name, "hubs").but(first=1, step="last")).position.hubs >= 2
    assert Cut.of(chosen(name)).count >= 2


def test_names_classes_and_distances_are_recognised():
    assert (chosen("penguins").classes, chosen("mammal-milk").names) == ("species", "animal")
    cities = Space.of(chosen("us-cities"), takes_distances=True)
    assert cities.as_distances
    assert Cut.of(chosen("us-cities")).run.Z[0].tolist() == [7, 10, 205]


def test_the_set_ups_show_what_their_stories_say():
    five = gallery.load("five-points").values
    assert len({str(groups(hub_cluster(five, first).labels)) for first in range(5)}) == 3
    assert groups(Cut.of(chosen("three-pairs")).labels) == [[1, 2], [3, 4], [5, 6]]
    for name in ("small-gap", "huge-gap"):
        assert Cut.of(chosen(name)).inconsistency[-1, 3] == pytest.approx(0.7071, abs=1e-4)

    noisy, clear = gallery.load("noisy-y").values, [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]
    for first in range(10):
        assert groups(hub_cluster(noisy, first).labels) == clear
        assert groups(hub_cluster(standardize(noisy), first).labels) != clear

    towns = gallery.load("towns").values
    assert groups(hub_cluster(towns).labels) == groups(hub_cluster(towns[:, 1:]).labels)
    assert groups(hub_cluster(standardize(towns)).labels) != groups(hub_cluster(towns).labels)


@pytest.mark.parametrize("name", ["moons", "rings"])
def test_single_linkage_finds_the_curved_groups_and_ward_does_not(name):
    data = gallery.load(name)
    single, ward = (clusterdata(data.values, maxclust=2, method=m) for m in ("single", "ward"))
    assert adjusted_rand(single, data.text["group"]) == 1
    assert adjusted_rand(ward, data.text["group"]) < 0.8


@pytest.mark.parametrize(
    "name", [n for n, e in gallery.ENTRIES.items() if e.shelf == gallery.GENERATED]
)
def test_size_noise_and_seed_each_change_a_generated_set(name):
    recipes = [Recipe(size=10), Recipe(), Recipe(noise=0), Recipe(seed=2)]
    sets = [gallery.load(name, recipe) for recipe in recipes]
    assert [len(data) for data in sets] == [10, 150, 150, 150]
    assert len({data.fingerprint for data in sets}) == 4


@pytest.mark.parametrize("name", gallery.ENTRIES)
def test_no_built_in_column_shows_a_programmers_name(name):
    assert "_" not in "".join(gallery.titles(gallery.load(name)))


def test_human_names_are_for_the_screen_and_downloads_keep_the_headings():
    visitor = Visitor("tree", "data=us-counties")
    assert visitor.scene["board"]["y"]["title"] == "home value ($)"
    headings = visitor.download("clusters.csv").decode("utf-8-sig").splitlines()[0]
    assert headings == "county,unemployment_pct,median_home_value,cluster"
