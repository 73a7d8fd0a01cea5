from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from tests.cases import ROOT


def page(name, query=""):
    app = AppTest.from_string("from clusterlab.frame import main\nmain()", default_timeout=30)
    if name == "first_hub":  # whose address is not its file's name, so it must be looked up
        app.run()
        del app.session_state.session
    if name:
        app.switch_page(str(ROOT / "pages" / f"{name}.py"))
    app.query_params.update(parse_qsl(query, keep_blank_values=True))
    app.run()
    assert not app.exception
    return app


def workspace(app):
    assert not app.exception
    return app.session_state.session.workspace


def said(app):
    return " ".join(element.proto.body for element in app.main.get("html"))


def table(app, name, tab):
    app.session_state[f"{name}-tables"] = True
    app.session_state[f"{name}-tab"] = tab
    app.run()
    assert not app.exception
    return app.dataframe[0].value if app.dataframe else None


def test_the_app_opens_on_the_start_page():
    app = page(None)
    assert app.session_state.session.example == "eight-points"
    assert len(app.get("page_link")) == 10


@pytest.mark.parametrize(
    "query", ["data=empty", "points=1,1", "points=1,1_1,1", "data=iris&points="]
)
@pytest.mark.parametrize(("name", "tab"), [("hubs", "Distances"), ("tree", "Z (merges)")])
def test_too_few_points_break_no_page(name, tab, query):
    assert table(page(name, f"{query}&standardize=1&axes=pca"), name, tab) is None


def test_a_links_text_is_shown_as_text():
    app = page("hubs", "data=<b>x")
    assert "“&lt;b&gt;x”" in said(app)


def pasted(text):
    app = page("data")
    app.text_area(key="paste").set_value(text)
    next(button for button in app.button if button.label.startswith("Read the")).click().run()
    return app


def test_a_pasted_table_is_used_and_its_gaps_and_ids_are_set_aside():
    app = pasted("id,town,jobs,cost\n1,Ash,4,20\n2,Elm,N/A,25\n3,Oak,9,70\n4,Yew,8,75")
    assert [workspace(app).data.columns[n - 1] for n in app.multiselect[0].value] == [
        "jobs",
        "cost",
    ]
    assert app.selectbox(key="names").value == "town"
    assert "row 2" in said(app)
    next(button for button in app.button if button.label == "Undo").click().run()
    assert workspace(app).data.source == "eight-points"


def test_an_ambiguous_table_waits_for_an_answer():
    app = pasted("a;b\n1,234;2,500\n3,125;4,750")
    assert workspace(app).data.source == "eight-points"
    question, firsts = app.session_state.reading.questions[0], set()
    for answer in question.options:
        app.selectbox(key=f"question-{question.key}").set_value(answer).run()
        firsts.add(workspace(app).data.values[0, 0])
    assert firsts == {1.234, 1234}


def test_a_table_that_cannot_be_read_changes_nothing():
    app = pasted("only words\nand more words")
    assert "was not read" in said(app)
    assert len(workspace(app).data) == 8


def test_the_generators_controls_remake_the_points():
    app = page("data", "data=moons")
    app.select_slider(key="size").set_value(50).run()
    app.slider(key="noise").set_value(0.5).run()
    assert workspace(app).data.recipe.model_dump() == {"size": 50, "noise": 0.5, "seed": 1}


def test_the_standardized_table_gives_the_means_and_deviations():
    assert table(page("hubs"), "hubs", "Standardized")["Mean"].tolist() == [5.125, 3.25]


def test_a_row_with_a_gap_keeps_its_place_in_the_results():
    T = table(page("tree", "points=1,1_2,nan_3,3_9,9"), "tree", "T (clusters)")
    assert T["Row"].tolist() == [1, 2, 3, 4]
    assert T["Cluster"].isna().tolist() == [False, True, False, False]
