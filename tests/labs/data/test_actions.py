"""The Data page's actions, and the scenes that follow from them."""

import json

import pytest

from clusterlab.labs.data import actions as act
from clusterlab.labs.data.scene import data_scene
from clusterlab.live.common_actions import undo
from clusterlab.live.message import File
from clusterlab.state.space import Space
from tests.visiting import Visitor


def session_at(query):
    return Visitor("data", query).session


def settings_of(session, page):
    return session.history.now.of(session.labs[page]).settings


MARKS = "Class 9\nID,Name,maths,art,sex\n007,Anna,9,8,F\n008,Anna,absent,7,F\n009,Bo,5,6,M\n"
MARKS += "010,Cy,4,1,M\nTotal,,18,22,"


def having(text, query=""):
    session = session_at(query)
    act.open_file(session, [File("mine.csv", text.encode())])
    return session


def parts(session):
    return [column.part for column in data_scene(session).grid.columns]


def test_the_grid_is_the_files_own_and_says_why():
    scene = data_scene(session := having(MARKS))
    rows = json.loads(scene.rows.text)
    assert [row["part"] for row in rows] == ["out", "headings", *["data"] * 4, "out"]
    assert (rows[3]["cells"][:3], rows[3]["read_as"]) == (["008", "Anna", "absent"], {"2": ""})
    assert list(scene.grid.gaps) == [3]
    assert parts(session) == ["aside", "names", "clustered", "clustered", "classes"]
    assert "ID" in scene.grid.columns[0].why
    assert Space.of(session.workspace).incomplete_names == ("Anna",)


def test_a_columns_part_outlasts_a_change_of_rows_and_undo_takes_back_one_click():
    session = having(MARKS)
    act.mark_column(session, 0, "names")
    act.mark_column(session, 4, "clustered")
    act.mark_row(session, 3, "out")
    assert parts(session) == ["names", "aside", "clustered", "clustered", "clustered"]
    assert Space.of(session.workspace).names == ("009", "010")
    undo(session)
    undo(session)
    assert parts(session) == ["names", "aside", "clustered", "clustered", "classes"]
    act.mark_column(session, 3, "clustered", alone=True)
    with pytest.raises(ValueError, match="At least one"):
        act.mark_column(session, 3, "aside")


def test_a_question_or_a_refusal_leaves_the_table_in_use_as_it_is():
    session = having(MARKS)
    with pytest.raises(ValueError, match=r"words was not read\. No column"):
        act.open_file(session, [File("words", b"only words\nand more words")])
    act.open_file(session, [File("other", b"a;b\n1,234;2,500\n3,125;4,750")])
    scene = data_scene(session)
    assert (scene.question.key, len(json.loads(scene.rows.text))) == ("comma", 7)
    for option, first in (("comma", 1.234), ("point", 1234)):
        act.answer_question(session, "comma", option)
        assert session.workspace.data.values[0, 0] == first
    assert data_scene(session).question is None


def test_one_drag_of_a_generators_slider_is_one_step_of_undo():
    session = session_at("data=moons")
    for size in (50, 30):
        act.remake(session, {"size": size}, "drag")
    assert data_scene(session).in_use.generator.recipe.size == 30
    undo(session)
    assert len(session.workspace.data) == 150


def test_a_saved_workspace_opens_on_its_own_page():
    saver = Visitor("tree", "data=iris&hide=data&method=ward")
    session = having("\ufeff" + saver.download("workspace.clusterlab.json").decode())
    assert (session.history.now, session.going_to) == (saver.session.history.now, "tree")
    assert data_scene(session).fixed


SURVEY = "name,class,fur,x\n" + "".join(f"n{k},{k % 3},{k % 2 == 0},{k * k}\n" for k in range(9))


def test_a_link_of_format_1_knows_its_table_and_clusters_it_as_it_did():
    session = having(SURVEY, "data=own&method=ward&stored=51d112c3d6ee845626d49005&v=1")
    space = Space.of(session.workspace)
    assert (space.headings, session.workspace.classes) == (("class", "x"), "fur")
    assert (settings_of(session, "tree").method, session.notices) == ("ward", [])
    assert Space.of(having(SURVEY).workspace).headings == ("fur", "x")


def test_a_links_settings_return_once_its_rows_are_marked_as_they_were():
    first = having(MARKS)
    act.mark_row(first, 7, "data")
    session = having(MARKS, f"data=own&first=2&stored={first.workspace.data.fingerprint}&v=1")
    assert "not the table" in session.notices[0]
    act.mark_row(session, 7, "data")
    assert settings_of(session, "hubs").first == 2


def test_hidden_classes_are_not_in_the_grid():
    assert "setosa" in str(Visitor("data", "data=iris").scene["rows"])
    assert "setosa" not in str(Visitor("data", "data=iris&hide_classes=1").scene)


def test_built_in_columns_have_their_titles():
    scene = Visitor("data", "data=penguins").scene
    assert "body mass (g)" in str(scene["rows"])
    assert "body_mass_g" not in str([scene["rows"], scene["grid"]])


def test_a_few_spelled_cells_outlast_an_edit():
    data = having("x,y\n1,2\n3.50,5\n8,1\n9,2").workspace.data
    edited = data.with_rows([[3.5, 5], [7, 7]], [1, None])
    assert edited.as_written("x", [0, 1]) == ("3.50", "7")
