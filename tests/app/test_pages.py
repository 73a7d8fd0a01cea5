from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from tests.cases import ROOT


def page(name, query=""):
    app = AppTest.from_file(ROOT / "pages" / f"{name}.py", default_timeout=30)
    app.query_params.update(parse_qsl(query, keep_blank_values=True))
    app.run()
    assert not app.exception
    return app


def workspace(app):
    assert not app.exception
    return app.session_state.session.workspace


def table(app, name, tab):
    app.session_state[f"{name}-tables"] = True
    app.session_state[f"{name}-tab"] = tab
    app.run()
    assert not app.exception
    return app.dataframe[0].value if app.dataframe else None


def test_the_app_opens_on_the_start_page():
    app = AppTest.from_string("from app import main\nmain()", default_timeout=30).run()
    assert not app.exception
    assert app.title[0].value == "Cluster Lab"


def test_hubs_opens_on_the_eight_points_unclustered():
    opened = workspace(page("hubs"))
    assert (len(opened.data), opened.settings.first) == (8, None)


def test_the_widgets_show_the_link_and_change_the_workspace():
    app = page("tree", "data=iris&method=complete&metric=chebychev")
    assert [box.value for box in app.selectbox[:3]] == ["iris", "complete", "chebychev"]
    app.selectbox(key="metric").select("minkowski").run()
    app.number_input(key="p").set_value(4).run()
    app.toggle(key="standardize").set_value(True).run()
    app.multiselect(key="columns").set_value([3, 4]).run()
    settings = workspace(app).settings
    assert (settings.p, settings.standardize, settings.columns) == (4, True, (3, 4))


def test_one_click_loads_a_matlab_example():
    app = page("tree")
    next(button for button in app.button if button.label == "Example 3").click().run()
    assert app.selectbox(key="metric").value == "chebychev"
    Z = table(app, "tree", "Z (merges)")
    assert Z.iloc[-1].tolist() == pytest.approx([299, 296, 298, 3.4445], abs=1e-4)
    assert table(app, "tree", "T (clusters)")["Cluster"].value_counts().tolist() == [90, 50, 10]
    assert table(app, "tree", "Inconsistency")["Count"].max() == 3


def test_the_table_of_distances_has_every_point_and_hub():
    assert table(page("hubs", "data=iris&first=1&step=3"), "hubs", "Distances").shape == (150, 5)


@pytest.mark.parametrize(
    "query", ["data=empty", "points=1,1", "points=1,1_1,1", "data=iris&points="]
)
@pytest.mark.parametrize(("name", "tab"), [("hubs", "Distances"), ("tree", "Z (merges)")])
def test_too_few_points_break_no_page(name, tab, query):
    assert table(page(name, f"{query}&standardize=1&axes=pca"), name, tab) is None


def test_a_links_text_is_shown_as_text():
    app = page("hubs", "data=![x](y)")
    assert r"\!\[x\]\(y\)" in app.warning[0].value
