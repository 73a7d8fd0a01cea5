"""What each page's row of controls holds, and what its controls ask for."""

import json

import pytest

from clusterlab.state import actions
from clusterlab.state.settings import CONTROLS
from tests.app.test_pages import page, workspace
from tests.app.workspaces import opened
from tests.cases import ROOT


def row(app):
    [view] = app.get("bidi_component")
    controls = json.loads(json.loads(view.proto.json)["controls"])
    return {control["name"]: control for control in controls}


def press(app, button):
    app.session_state.session.do(actions.ACTIONS[button["action"]], **button["arguments"])
    app.run()


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("hubs", ["predict"]),
        ("first_hub", []),
        ("scaling", ["attribute", "groups"]),
        ("merges", ["predict"]),
        ("tree", []),
        ("compare", []),
    ],
)
def test_a_link_can_hide_controls(name, left):
    app = page(name, f"data=iris&hide={','.join(CONTROLS)}")
    assert list(row(app)) == left
    assert [button.label for button in app.button] == ["Present"]
    assert not any("Tables" in fold.label for fold in app.expander)


def test_a_table_of_distances_has_no_columns_to_choose_or_standardize():
    assert list(row(page("tree", "data=us-cities"))) == ["data", "method", "distances", "matlab"]
    assert "columns" in row(page("tree", "data=us-cities&distances=0"))


def test_a_page_offers_its_example_and_later_pages_then_show_theirs():
    app = page("first_hub", "points=1,1_2,5_7,7")
    press(app, row(app)["offer"])
    assert workspace(app).data.source == "five-points"
    assert "offer" not in row(app)
    app.switch_page(str(ROOT / "pages" / "scaling.py")).run()
    assert workspace(app).data.source == "towns"


def test_among_many_points_the_first_hub_is_typed():
    query = "data=blobs&size=1000&first=3&step=2"
    assert row(page("hubs", query))["first"]["text"] == "3"
    typed = actions.type_setting(opened(query), "first", " 1000 ").settings
    assert (typed.first, typed.step) == (1000, 1)
    assert actions.type_setting(opened(query), "first", "").settings.first is None


@pytest.mark.parametrize("text", ["0", "2.5", "1001", "-1"])
def test_a_typed_first_hub_must_be_a_point(text):
    with pytest.raises(ValueError, match="from 1 to 1,000"):
        actions.type_setting(opened("data=blobs&size=1000"), "first", text)
