"""No page disturbs another."""

from hypothesis import given, settings
from hypothesis import strategies as st

from clusterlab.shell.site import LABS
from tests.visiting import Visitor

# What a student can do on a page without touching the data.
MOVES = {
    "start": [("group_points", {"members": [0, 1], "look": 0}), ("change", {"revealed": True})],
    "hubs": [
        ("pick_first_hub", {"index": 3}),
        ("step_hubs", {"move": "next"}),
        ("change", {"standardize": True}),
    ],
    "first-hub": [("change", {"standardize": True}), ("show_example", {})],
    "scaling": [("change", {"units": 100}), ("change", {"method": "ward"}), ("show_example", {})],
    "merges": [("step_merges", {"move": "next"}), ("change", {"method": "single"})],
    "tree": [
        ("change", {"metric": "cityblock"}),
        ("change", {"criterion": "distance", "cutoff": 4}),
        ("change", {"criterion": "inconsistent", "cutoff": 0.8}),
        ("change", {"criterion": "maxclust", "maxclust": 4}),
        ("change", {"link": 12}),
        ("load_example", {"number": 1}),
        ("show_yours", {}),
    ],
    "compare": [("change", {"groups": 4})],
    "learn": [("open_step", {"lesson": None})],
    "data": [],
    "teacher": [],
}
_STOPS = [(page, move) for page, moves in MOVES.items() for move in (None, *moves)]


@settings(max_examples=40)
@given(
    st.sampled_from(["", "data=eight-points", "points=1,1_2,5_7,7_8,1_9,3_4,4_0,6_3,9"]),
    st.lists(st.tuples(st.sampled_from(_STOPS), st.booleans()), max_size=10),
)
def test_after_any_walk_each_page_is_as_it_was_left(query, walk):
    visitor = Visitor("hubs", query)
    left = {address: visitor.session.history.now.of(lab) for address, lab in LABS.items()}
    for (page, move), refresh in walk:
        assert visitor.go(page).workspace == left[page]
        if move:
            visitor.ask(move[0], **move[1])
            left[page] = visitor.workspace
        visitor = visitor.refreshed() if refresh else visitor
        assert {
            address: visitor.session.history.now.of(lab) for address, lab in LABS.items()
        } == left


def test_a_notch_of_noise_keeps_the_metric_and_the_cutoff():
    visitor = Visitor("tree", "data=moons&metric=cityblock&criterion=distance&cutoff=0.4&link=200")
    visitor.go("data").ask("remake", changes={"noise": 1.1})
    kept = visitor.go("tree").workspace.settings
    assert (kept.metric, kept.cutoff, kept.link) == ("cityblock", 0.4, None)


def test_a_card_on_first_hub_opens_hubs_and_leaves_the_other_labs_their_examples():
    visitor = Visitor("first-hub")
    visitor.ask("step_through", index=2)
    assert (visitor.page, visitor.frame["query"]) == ("hubs", "data=five-points&example=1&first=3")
    assert visitor.go("scaling").workspace.data.source == "towns"


def whose(visitor):
    return [one["label"] for one in visitor.frame["controls"] if one["name"] == "whose"]


def test_a_lab_says_whose_data_it_shows_and_its_example_costs_none_of_the_students():
    visitor = Visitor("hubs")
    assert whose(visitor) == []
    visitor.ask("add_points", points=[[3, 7]])
    assert whose(visitor.go("scaling")) == ["This is your data."]
    visitor.ask("show_example")
    assert whose(visitor) == ["This is an example."]
    visitor.go("hubs").ask("add_points", points=[[4, 7]])
    visitor = visitor.go("scaling").refreshed()
    assert visitor.workspace.data.source == "towns"
    visitor.ask("show_yours")
    assert len(visitor.workspace.data) == 10


def test_an_edit_of_an_example_that_replaces_the_students_points_can_be_undone_after_a_refresh():
    visitor = Visitor("first-hub", "points=1,1_2,5_7,7")
    visitor.ask("show_example")
    visitor.ask("delete_point", index=0)
    visitor = visitor.refreshed()
    visitor.ask("undo")
    assert visitor.go("hubs").workspace.data.values.tolist() == [[1, 1], [2, 5], [7, 7]]
