import base64
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clustering import CRITERIA, METHODS, METRICS
from clusterlab.shell.site import LABS
from clusterlab.state import actions, link
from tests import visiting


def opened(query):
    return visiting.opened("hubs" if "first=" in query or "step=" in query else "tree", query)


def read(query):
    state, problems = link.read_for_all(query, LABS["tree"], LABS.values())
    return state.of(LABS["tree"]), problems


@pytest.mark.parametrize(
    "query",
    [
        "data=eight-points&first=7",
        "data=empty",
        "data=iris&columns=1,3,4&axes=pca&standardize=1&first=3&step=2&phase=radius",
        "data=iris&metric=chebychev&criterion=distance&cutoff=1.5",
        "data=two-blobs&method=ward&criterion=inconsistent&cutoff=3&depth=4&link=79",
        "data=five-points&step=last&count=2&points=1,2_-3.5,1e-07&v=1",
        "data=moons&size=60&noise=0.5&seed=7&hide=data,metric",
    ],
)
def test_a_readable_link_is_written_back_as_it_was(query):
    assert link.write(opened(query)) == query


def test_a_cut_without_a_criterion_means_what_it_does_in_cluster():
    assert opened("cutoff=1.1").settings.criterion == "inconsistent"
    assert opened("maxclust=4").settings.criterion == "maxclust"


coordinates = st.floats(-1e15, 1e15)


@given(
    st.sampled_from(["two-blobs", "eight-points", "empty", "uniform"]),
    st.lists(st.tuples(coordinates, coordinates), max_size=5),
    st.fixed_dictionaries(
        {
            "method": st.sampled_from(METHODS),
            "metric": st.sampled_from(METRICS),
            "criterion": st.sampled_from(CRITERIA),
            "maxclust": st.integers(1, 9),
            "standardize": st.booleans(),
        }
    ),
    st.none() | st.floats(1e-300, 1e300),
)
def test_a_link_brings_back_every_bit(source, points, settings, cutoff):
    workspace = actions.add_points(opened(f"data={source}"), points=[*map(list, points)]).but(
        **settings
    )
    workspace = workspace.but(cutoff=cutoff, coefficient_cutoff=0.5)
    assert opened(link.write(workspace)) == workspace


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("first=99", "“first”"),
        ("first=one", "“first”"),
        ("method=best", "single, complete"),
        ("cutoff=-1", "“cutoff”"),
        ("cutoff=nan", "“cutoff”"),
        ("depth=9", "“depth”"),
        ("columns=1,7", "“columns”"),
        ("link=3", "“link”"),
        ("names=nothing", "“names”"),
        ("hide=everything", "“hide”"),
    ],
)
def test_a_bad_part_is_named_and_the_rest_is_kept(query, named):
    workspace, problems = read(f"{query}&snap=1&utm_source=mail")
    assert len(problems) == 1
    assert named in problems[0]
    assert workspace.settings.snap


def packed(document):
    return base64.urlsafe_b64encode(zlib.compress(document)).decode()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("data=mars", "“mars”"),
        ("points=1,2_3", "Point 2"),
        ("points=1,2_x,4", "Point 2"),
        ("points=1,inf", "too large"),
        ("data=empty&count=2&points=1,2_3,4.2", "cut short"),
        ("data=empty&count=3&points=1,2_3,4&v=1", "cut short"),
        ("data=moons&size=9999999", "“size”"),
        ("data=own", "missing"),
        ("data=own&table=abc", "cut short"),
        (f"data=own&table={packed(b'[1, 2]')}", "altered"),
        (f"data=own&table={packed(b' ' * 30_000_000)}", "too large"),
        ("data=iris&v=2", "newer"),
        ("data=iris&v=x", "damaged"),
        ("points=" + "1,1_" * 20_000, "longer than 60,000"),
    ],
    ids=lambda value: value[:40],
)
def test_a_link_that_cannot_be_opened_says_why_and_shows_the_example(query, cause):
    workspace, (problem,) = read(query)
    assert cause in problem
    assert len(workspace.data) == 8


@pytest.mark.parametrize(("scale", "decimals"), [(10, 1), (100, 2), (10_000, 3)])
def test_500_hand_placed_points_fit_in_a_link_that_proxies_accept(scale, decimals):
    points = np.random.default_rng(0).uniform(-scale, scale, (500, 2)).round(decimals)
    workspace = actions.add_points(opened("data=empty"), points=points.tolist())
    query = link.write(workspace)
    assert len(query) < 8_000
    assert opened(query) == workspace
