import pytest
from hypothesis import given
from hypothesis import strategies as st

from clustering import CRITERIA, METHODS, METRICS
from clusterlab import actions, link
from tests.app.workspaces import opened


@pytest.mark.parametrize(
    "query",
    [
        "data=eight-points&first=7",
        "data=empty",
        "data=iris&columns=1,3,4&axes=pca&standardize=1&first=3&step=2&phase=radius",
        "data=iris&metric=chebychev&criterion=distance&cutoff=1.5",
        "data=two-blobs&method=ward&criterion=inconsistent&cutoff=3&depth=4&link=79",
        "data=five-points&step=last&points=1,2_-3.5,1e-07",
    ],
)
def test_a_readable_link_is_written_back_as_it_was(query):
    assert link.write(opened(query)) == query


def test_a_cut_without_a_criterion_means_what_it_does_in_cluster():
    assert opened("cutoff=1.1").settings.criterion == "inconsistent"
    assert opened("maxclust=4").settings.criterion == "maxclust"


coordinates = st.floats(-1e15, 1e15).filter(lambda value: value == 0 or abs(value) >= 1e-15)


@given(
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
def test_a_link_brings_back_every_bit(points, settings, cutoff):
    workspace = actions.add_points(opened("data=two-blobs"), points=points).but(**settings)
    if settings["criterion"] != "maxclust":
        workspace = workspace.but(cutoff=cutoff)
    assert opened(link.write(workspace)) == workspace


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("data=mars", "“mars”"),
        ("first=99", "“first”"),
        ("first=one", "“first”"),
        ("method=best", "single, complete"),
        ("cutoff=-1", "“cutoff”"),
        ("cutoff=nan", "“cutoff”"),
        ("depth=9", "“depth”"),
        ("columns=1,7", "“columns”"),
        ("link=3", "“link”"),
        ("points=1,2_3", "Point 2"),
        ("points=1,2_x,4", "Point 2"),
        ("points=1,inf", "coordinate"),
        ("points=1,2&classes=7", "classes"),
    ],
)
def test_a_bad_part_is_named_and_the_rest_is_kept(query, named):
    workspace, problems = link.read(f"{query}&snap=1&utm_source=mail", "eight-points")
    assert len(problems) == 1
    assert named in problems[0]
    assert workspace.settings.snap
