"""What format 1 wrote must open for good. Never change these files or values."""

import json
from pathlib import Path

import numpy as np

from clusterlab import gallery
from clusterlab.exercises.paper import hand_in
from clusterlab.homework.class_marking import Marked
from clusterlab.shell.site import LABS
from clusterlab.state import saved as saved_file
from clusterlab.state.space import Space
from tests.visiting import Visitor, opened

KEPT = Path(__file__).parent / "format1"


def test_a_link_with_hand_placed_points():
    workspace = opened("hubs", "data=empty&first=2&step=last&count=3&points=1,1_2.5,-4_8,0.1&v=1")
    assert workspace.data.values.tolist() == [[1, 1], [2.5, -4], [8, 0.1]]
    assert (workspace.settings.first, workspace.settings.step) == (2, "last")


def test_the_defaults_that_a_link_leaves_out():
    settings = opened("tree", "data=iris").settings
    assert (settings.method, settings.metric, settings.p) == ("average", "euclidean", 3)
    assert (settings.criterion, settings.depth, settings.maxclust) == ("distance", 2, 3)
    assert Space.of(opened("tree", "data=iris&sample=4")).rows.tolist() == [14, 16, 75, 98]


def test_a_link_with_a_table():
    workspace = opened("tree", (KEPT / "table_link.txt").read_text().strip())
    assert workspace.data.text == {"town": ("Åre", "Elm", "Oak", "Yew")}
    np.testing.assert_equal(workspace.data.values, [[4, 20], [np.nan, 25], [9, 70], [8.5, 75]])
    assert (workspace.settings.method, workspace.settings.cutoff) == ("ward", 3)


def test_a_saved_file():
    state, lab = saved_file.read_file(
        (KEPT / "workspace.clusterlab.json").read_bytes(), LABS.values()
    )
    workspace, page = state.of(lab), lab.address
    k = np.arange(1200)
    assert workspace.data.values.tolist() == (np.c_[k * k % 1009, k**3 % 997] / 10).tolist()
    assert (page, workspace.settings.maxclust, workspace.names) == ("tree", 4, "name")


def test_every_name_in_the_gallery_still_means_the_same_points():
    kept = json.loads((KEPT / "gallery.json").read_text())
    assert {name: gallery.load(name).fingerprint for name in kept} == kept


def test_a_hand_in_gets_the_same_problems_and_marks():
    """Its head holds the very JSON that a browser stores. Every answer is right but one."""
    work = hand_in.read((KEPT / "hand-in.html").read_bytes())
    marked = Marked.of("", work)
    assert list(marked.marks.values()) == [8, 4, 2, 5, 7, 3, 2, 2, 8, 7]
    assert marked.possible == marked.total + 1
    assert (work.assignment.first_hub(work.name), work.assignment.linkage) == (2, "complete")
    assert work.sheet("8").explanation == "Because é < ∞"


def test_a_link_holds_the_settings_of_other_pages_too():
    visitor = Visitor(
        "tree", "data=eight-points&first=7&step=2&method=single&merges=3&guess=aaabbcc0"
    )
    assert visitor.go("hubs").frame["query"] == "data=eight-points&first=7&step=2"
    assert visitor.go("merges").frame["query"] == "data=eight-points&method=single&merges=3"
    assert visitor.go("start").workspace.settings.guess == "aaabbcc0"


def test_what_a_tab_kept_comes_back():
    table = json.loads((KEPT / "workspace.clusterlab.json").read_text())
    earlier = {"query": "data=empty&count=1&points=1,2&v=1"}
    visitor = Visitor(
        "tree", kept={name: table[name] for name in ("query", "table")}, earlier=earlier
    )
    assert (len(visitor.workspace.data), visitor.workspace.settings.maxclust) == (1200, 4)
    visitor.ask("undo")
    assert visitor.workspace.data.values.tolist() == [[1, 2]]
