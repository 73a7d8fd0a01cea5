import io
from dataclasses import replace

import numpy as np
import openpyxl
import pandas as pd
import pytest

from clusterlab.exports.csv_files import clusters_csv, clusters_xlsx
from clusterlab.labs.hubs.actions import pick_first_hub
from clusterlab.runs.hub_run import MAX_HUBS, HubRun
from clusterlab.runs.tree_run import Cut, NoTree
from clusterlab.shell.site import LABS
from clusterlab.state import actions, link
from clusterlab.state import saved as saved_file
from clusterlab.state.packing import pack
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from tests.samples import HOSTILE, own, random_table
from tests.visiting import Visitor, opened


def having(workspace):
    visitor = Visitor("hubs")
    visitor.session.do(actions.load_table, data=workspace.data)
    return visitor


def saved(workspace):
    return having(workspace).download("workspace.clusterlab.json")


GAPS = {
    "town": list("ABCDE"),
    "x": [1, 2, np.nan, 8, 9],
    "y": [1, 2, 3, 8, 9],
    "z": [0, 0, 0, 1, np.nan],
}


def test_rows_are_left_out_only_for_gaps_in_the_chosen_columns():
    workspace = pick_first_hub(own(GAPS), index=2)
    space = Space.of(workspace)
    assert (space.names, space.incomplete.tolist()) == (("A", "B", "D"), [2, 4])
    narrower = actions.change(workspace, columns=[2])
    assert Space.of(narrower).names[narrower.settings.first - 1] == "D"


def test_an_edit_reaches_the_right_row_past_a_gap():
    workspace = own({"x": [1, np.nan, 5], "y": [1, 2, 5]})
    assert actions.move_point(workspace, index=1, point=[7, 7]).data.values[2].tolist() == [7, 7]
    assert actions.delete_point(workspace, index=1).data.values[:, 1].tolist() == [1, 2]


def test_a_numeric_column_of_classes_is_not_clustered():
    workspace = actions.change(own({"x": [1, 2, 9], "kind": [0, 0, 1]}), classes="kind")
    space = Space.of(workspace)
    assert (space.headings, space.classes) == (("x",), ("0", "0", "1"))


def test_too_many_rows_name_the_limit_and_a_sample_is_repeatable():
    with pytest.raises(NoTree, match="6,000 rows, and a page takes up to 5,000 of 7 columns"):
        Cut.of(own(random_table(6000, 7), page="tree"))
    workspace = own(random_table(6000), page="tree")
    with pytest.raises(NoTree, match=r"up to 5,000\. For all 6,000, choose Single or Ward"):
        Cut.of(workspace)
    rows = [Space.of(workspace.but(sample=4, sample_seed=seed)).rows.tolist() for seed in (1, 1, 2)]
    assert rows[0] == rows[1] != rows[2]


def test_a_run_in_many_dimensions_stops_at_the_pages_limit():
    run = HubRun.of(own(random_table(400, 50)).but(first=1, step="last"))
    assert run.position.hubs == MAX_HUBS
    assert "next" not in run.moves(run.position)


def test_a_small_table_travels_in_the_link_with_its_text():
    workspace = own({"name": HOSTILE, HOSTILE[0]: [1, 2, 3, 4, np.nan, 0.1 + 0.2]}, HOSTILE[1])
    assert opened("hubs", link.write(workspace)) == workspace


def test_a_larger_table_comes_back_from_the_tab_or_from_its_file_with_its_settings():
    workspace = own(random_table(900), page="tree").but(
        link=1000, columns=(1, 3), method="ward", cutoff=2
    )
    query = link.write(workspace)
    assert link.read(query, LABS["tree"], pack(workspace.data)) == (workspace, [])

    waiting = opened("tree", query)
    assert link.write(waiting) == query
    assert "Open the file again" in Visitor("tree", query).scene["problem"]
    assert actions.load_table(waiting, workspace.data) == workspace


def test_a_link_to_somebody_elses_table_shows_nothing_of_it():
    theirs = own(random_table(900, 2), page="tree")
    assert Cut.of(theirs).count > 1  # now in the cache
    with pytest.raises(NoTree, match="this tab does not hold it"):
        Cut.of(opened("tree", link.write(theirs)))


def test_a_table_over_2_mb_is_read_only_and_still_saves_whole():
    workspace = own(random_table(4000, 40)).but(first=9)
    with pytest.raises(ValueError, match="too large to edit"):
        actions.delete_point(workspace, index=0)
    visitor = having(workspace)
    visitor.ask("pick_first_hub", index=8)
    visitor.go("tree").ask("change", method="ward")
    visitor.go("scaling").ask("show_example")
    state, lab = saved_file.read_file(visitor.download("workspace.clusterlab.json"), LABS.values())
    assert (state, lab.address) == (visitor.session.history.now, "scaling")
    assert state.of(LABS["hubs"]) == workspace


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x,y\n1,2", "not saved by Cluster Lab"),
        (b'{"format": "cluster-lab", "version": 2, "anything": []}', "newer"),
        (saved(own(random_table(900)))[:-50], "damaged"),
        (saved(own(random_table(900))).replace(b"A", b"B"), "altered"),
    ],
    ids=["foreign", "newer", "cut", "altered"],
)
def test_a_bad_saved_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        saved_file.read_file(content, LABS.values())


def spelled_table():
    data = own({"id": [123, 456, 789], "name": ["=A1", "", "Cy"], "x": [-1.5, np.nan, 2]}).data
    spelled = {"id": ["00123", "00456", ""], "name": ["", "N/A", ""], "x": ["-1,50", "absent", ""]}
    spelled = pd.DataFrame(spelled, dtype="str")
    return Workspace(
        replace(data, spelled=spelled, roles=("name", ""), identifiers=("id",)), Settings()
    )


def test_the_cells_come_back_as_written():
    workspace = opened("hubs", link.write(spelled_table()))
    results = workspace.data, Space.of(workspace), np.array([1, 2])
    assert clusters_csv(*results).decode("utf-8-sig").splitlines() == [
        "id,name,x,point,cluster",
        '00123,\'=A1,"-1,50",1,1',
        "00456,N/A,absent,,",
        "789,Cy,2,2,2",
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(clusters_xlsx(*results))).active
    assert list(sheet.values)[1:] == [
        ("00123", "=A1", -1.5, 1, 1),
        ("00456", "N/A", "absent", None, None),
        (789, "Cy", 2, 2, 2),
    ]
    assert sheet["B2"].data_type == "s"


def test_only_an_edited_cell_loses_its_spelling_and_undo_brings_it_back():
    session = having(spelled_table()).session
    session.do(actions.move_point, index=0, point=[7])
    session.do(actions.add_points, points=[[1, 1]])
    data = session.workspace.data
    assert data.as_written("x", range(4)) == ("7", "absent", "2", "1")
    assert data.as_written("id", range(4)) == ("00123", "00456", "789", "1")
    session.do(actions.delete_point, index=0)
    for _ in range(3):
        session.history = session.history.undo()
    assert session.workspace.data == spelled_table().data


def test_the_known_classes_are_not_clustered_in_either_order_but_an_old_link_stays_as_it_was():
    table = own({"x": [1, 2, 9], "y": [1, 3, 5], "kind": [0, 0, 1]})
    steps = [{"columns": (1, 3)}, {"classes": "kind"}]
    for first, second in (steps, steps[::-1]):
        assert actions.change(actions.change(table, **first), **second).columns == (0,)
    assert opened("hubs", link.write(table) + "&columns=1,3&classes=kind").columns == (0, 2)
