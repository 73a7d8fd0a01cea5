"""What stands around every lab: its controls, tables, menus and messages."""

import pytest

from clusterlab.live.message import Request
from clusterlab.shell.site import LABS
from clusterlab.state.settings import CONTROLS
from tests.visiting import Visitor

WITH_DATA = [address for address, lab in LABS.items() if lab.tables]


def row(visitor):
    return {control["name"]: control for control in visitor.frame["controls"]}


@pytest.mark.parametrize("page", WITH_DATA)
def test_a_link_can_hide_controls(page):
    visitor = Visitor(page, f"data=iris&hide={','.join(CONTROLS)}")
    assert not {*row(visitor)} & {*CONTROLS, "whose"}
    assert (visitor.frame["tables"], visitor.frame["menus"]["can_download"]) == (None, False)


def test_a_table_of_distances_has_no_columns_to_choose_or_standardize():
    assert not {"columns", "standardize", "metric"} & {*row(Visitor("tree", "data=us-cities"))}
    assert "columns" in row(Visitor("tree", "data=us-cities&distances=0"))


@pytest.mark.parametrize("page", WITH_DATA)
@pytest.mark.parametrize(
    "query", ["data=empty", "points=1,1", "points=1,1_1,1", "points=1_2_9", ""]
)
def test_every_table_and_download_works_or_says_why_not(page, query):
    visitor = Visitor(page, f"{query}&standardize=1&axes=pca").unfold(download=True, share=[])
    for title in LABS[page].tables:
        assert visitor.table(title) is not None or visitor.frame["tables"]["message"]
    for offer in visitor.frame["menus"]["downloads"]:
        assert offer["picture"] or visitor.download(offer["file_name"])


def test_the_standardized_table_gives_the_means_and_deviations():
    columns, scores = Visitor("hubs").unfold(table="Standardized").frame["tables"]["shown"]
    assert [cells[1] for cells in columns["cells"]] == ["5.1250", "3.2500"]
    assert len(scores["cells"]) == 8


def test_a_long_table_comes_a_page_at_a_time_and_can_be_sorted():
    visitor = Visitor("hubs", "data=iris").unfold(
        table="Standardized", table_page=9, table_order=-1
    )
    rows = visitor.frame["tables"]["shown"][-1]
    assert (rows["place"], rows["cells"][-1][0]) == ("Rows 101 to 150 of 150", "1")


def test_a_row_with_a_gap_keeps_its_place_in_the_results():
    scores = Visitor("tree", "points=1,1_2,nan_3,3_9,9").table("Standardized")
    assert scores["Row"].tolist() == [1, 2, 3, 4]
    assert scores["Point"].isna().tolist() == [False, True, False, False]


def test_cells_are_typed_over_cleared_and_pasted_past_the_end():
    visitor = Visitor("hubs", "points=1,1_2,2")
    visitor.ask("type_cells", row=0, column=1, texts=[["2,5"]])
    visitor.ask("type_cells", row=1, column=0, texts=[["", "7"], ["8", "9"]])
    visitor.ask("type_cells", row=0, column=0, texts=[["5"], ["six"]])
    assert visitor.notices == ["“six” is not a number."]
    cells = visitor.unfold(table="Points").frame["tables"]["shown"][0]["cells"]
    assert cells == [["1", "1", "2.5"], ["2", "", "7"], ["3", "8", "9"]]


def test_an_unknown_action_is_an_error_and_costs_no_other_request():
    session = Visitor("hubs").session
    session.receive(
        [
            Request(number=2, page="hubs", name="step_merges"),
            Request(number=3, page="hubs", name="delete_point", arguments={"index": 0}),
        ]
    )
    assert (session.unknown, len(session.workspace.data)) == (["hubs has no action step_merges"], 7)
    assert session.notices


def test_share_warns_of_a_link_that_google_classroom_would_refuse():
    def about(count):
        points = "_".join(f"{k},{k * k}" for k in range(count))
        return Visitor("hubs", f"points={points}").unfold(share=[]).frame["menus"]["share"]["about"]

    assert "Google Classroom takes up to 2,024" in about(300)
    assert "Google" not in about(100)


def test_a_satellite_link_does_not_carry_the_table():
    share = (
        Visitor("satellite", "points=1,1_2,5&pixel_hubs=20")
        .unfold(share=[])
        .frame["menus"]["share"]
    )
    assert "pixel_hubs=20" in share["address"]
    assert "points=" not in share["address"]


def test_the_small_charts_have_tables():
    radii = Visitor("hubs", "data=eight-points&first=7&step=2").table("R")
    assert radii.iloc[-1].tolist() == pytest.approx([2, 5.657, 2.828], abs=1e-3)
    cutoffs = Visitor("tree").table("Cutoffs")
    assert cutoffs[cutoffs["Cutoff above"] < 3]["Clusters"].iloc[0] == 4


RELEASED_QUESTIONS = """first-hub circles r-shrinks units standardizing leaves height level-line
bigger-gap any-cutoff depth asking-for-n noise"""


@pytest.mark.parametrize("name", RELEASED_QUESTIONS.split())
def test_a_released_question_still_stands_above_the_lab(name):
    asked = Visitor("hubs", f"question={name}").frame["question"]
    assert "?" in asked["text"]
    assert Visitor("learn", asked["step"]).notices == []
