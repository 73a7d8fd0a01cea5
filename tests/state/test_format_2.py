"""What format 2 wrote must open for good. Never change these files or values."""

import json
from pathlib import Path

import numpy as np
import pytest

from clusterlab.exercises.paper import hand_in
from clusterlab.homework.class_marking import Marked
from clusterlab.labs.density.run import DensityRun
from clusterlab.labs.k_means.run import KMeansRun
from clusterlab.labs.merges.run import run_of
from clusterlab.live.message import File
from clusterlab.profiles.settings import cluster_names
from clusterlab.runs.hub_run import HubRun
from tests.classroom.people import restart_server
from tests.visiting import Visitor, opened

KEPT = Path(__file__).parent / "format2"


def stored(name):
    return json.loads((KEPT / name).read_text(encoding="utf-8"))


def dropped(name):
    return [File(name, (KEPT / name).read_bytes())]


def linked(name):
    return opened(*stored("links.json")[name].removeprefix("/").split("?"))


SETTINGS = {
    "hubs": {"hub_choices": (3,), "measure": (2, 3), "cluster_of": 2},
    "first hub": {"start": 3},
    "scaling": {"stage": "centred", "units": 10, "follow": (2, 5), "side_by_side": False},
    "scaling with trees": {"stage": "axes", "side_by_side": True, "trees": True},
    "merges": {"merge_choices": (2, 3), "entry": (1, 2)},
    "tree": {
        "hide_classes": True,
        "height_cutoff": 1.9,
        "coefficient_cutoff": 0.8,
        "measure": (1, 2),
    },
    "k-means placed": {"k": 2, "k_step": "last", "centre": 2, "other_starts": True},
    "k-means drawn": {"k": 3, "k_step": 0, "centre": 1, "predict": True, "k_prediction": (0, 2)},
    "density": {"eps": 1.5, "min_points": 3, "point": 2, "grown": 1},
    "compare": {"compared": "k-means", "all_methods": True, "groups": 2},
    "satellite": {"pixel_hubs": 4, "moved_cluster": 2},
}


@pytest.mark.parametrize("name", SETTINGS)
def test_a_link_keeps_its_settings(name):
    assert linked(name).settings.model_dump(include=set(SETTINGS[name])) == SETTINGS[name]


def test_a_link_follows_a_choice_in_a_tie_and_names_its_clusters():
    workspace = linked("hubs")
    end = HubRun.of(workspace).end
    assert list(end.hubs) == [0, 2, 1]
    assert cluster_names(workspace.settings, end.labels) == {3: "East", 2: "Far north"}
    assert [step.pair for step in run_of(linked("merges")).merges] == [(2, 3), (1, 5), (4, 6)]


@pytest.mark.parametrize(
    ("name", "centres"),
    [
        ("k-means placed", [[0, 0], [9.5, 9]]),
        ("k-means drawn", [[9, 9], [2, 1], [9, 1]]),
        ("k-means at hubs", [[5, 5], [1, 1], [9, 1]]),
    ],
)
def test_k_means_starts_from_the_same_centres(name, centres):
    assert KMeansRun.of(linked(name)).start.tolist() == centres


def test_the_radius_that_a_link_leaves_out():
    run = DensityRun.of(linked("density defaults"))
    assert (run.eps, run.min_points, run.count) == (0.54, 4, 2)


def test_a_table_keeps_its_roles_its_spelling_and_its_fingerprint():
    workspace = linked("table")
    assert (workspace.names, workspace.classes, workspace.columns) == ("town", "class", (1, 2))
    assert workspace.data.values[:, 1:3].tolist() == [[1, 1], [4, 8], [9, 27], [16, 64]]
    assert workspace.data.spelled.iloc[1].to_dict() == {"id": "00002", "dry": "8%"}
    assert workspace.data.fingerprint == "4f2285d18fe5bba83ed05074"


def test_a_saved_file_gives_each_lab_its_own_part():
    visitor = Visitor("data")
    visitor.ask("open_file", files=dropped("workspace.clusterlab.json"))
    example = visitor.workspace
    assert (visitor.page, example.data.source, example.settings.units) == ("scaling", "towns", 10)
    assert not example.chosen

    hubs, tree = visitor.go("hubs").workspace, visitor.go("tree").workspace
    k = np.arange(800)
    assert hubs.data.values[:, 1:].tolist() == (np.c_[k * k % 1009, k**3 % 997] / 10).tolist()
    assert tree.data == hubs.data
    assert hubs.settings.set_ones() == {"standardize": True, "first": 7}
    assert tree.settings.set_ones() == {"method": "ward", "criterion": "maxclust", "maxclust": 4}


def test_a_hand_in_gets_the_same_problems_and_marks():
    """Its “test 2” is right only by `after`: it followed a wrong R, which was then mended."""
    work = hand_in.read((KEPT / "hand-in.html").read_bytes())
    marked = Marked.of("", work)
    assert marked.marks == marked.out_of == {"1": 8, "9": 6, "10": 5, "hubs": 4}
    assert work.sheet("1").replies["test 2"].after["R 2"] == ["20"]
    assert (work.name, work.changed) == ("Søren O'Núñez", 1799075052189)


@pytest.mark.parametrize("name", ["Søren O'Núñez", "soren onunez"])
def test_an_assignment_deals_the_same_numbers_however_a_name_is_spelled(name):
    assignment = hand_in.read((KEPT / "hand-in.html").read_bytes()).assignment
    assert assignment.query.endswith("&roll=e0e081c16&x=2")
    assert (assignment.seed(name), assignment.first_hub(name)) == (757378, 2)


def test_reviews_find_their_answer():
    teacher = Visitor("teacher")
    teacher.ask("add_hand_ins", files=dropped("hand-in.html"))
    teacher.ask("keep_reviews", reviews=stored("reviews.json"))
    row = teacher.ask("download_marks", ending="csv").content.decode().splitlines()[1]
    assert ",27,28,96,hand-in.html," in row  # 23 marks, and 4 of 5 for the written answer
    assert ",4,Say why they stop.," in row


def test_progress_in_the_course_comes_back():
    progress = stored("progress.json")
    student = Visitor("learn", progress["query"])
    student.ask("resume_course", played=progress["played"])
    first, second = (student.scene["steps"][number] for number in "12")
    assert first["verdict"]["done"]
    assert (second["verdict"]["tone"], second["verdict"]["answer"]) == ("wrong", "2")
    student.ask("open_step", lesson="hubs", step=1)
    assert "first=7" in student.scene["played"]["query"]


def test_the_browsers_bring_a_class_back():
    restart_server()
    leader, member = stored("class.json").values()
    teacher = Visitor("class")
    teacher.ask("hold_room", secret=leader["secret"], plan=leader["plan"])
    teacher.ask("bring_seats", files=[File("seats.json", json.dumps(leader["seats"]).encode())])
    room = teacher.scene["teaching"]["room"]
    assert (room["code"], room["projector"]["step"]["key"]) == (leader["code"], "hubs 2")
    (seat,) = room["seats"]
    assert (seat["name"], seat["votes"], seat["row"]) == ("Åsa", {"hubs 2": "2"}, [7.5, 20])

    student = Visitor("class")  # whose seal lets her into the room, although it is locked
    student.ask("take_seat", **{name: member[name] for name in ("key", "code", "plan", "record")})
    step = student.scene["student"]["step"]
    assert room["plan"]["locked"]
    assert (step["key"], step["verdict"]["answer"]) == ("hubs 2", "2")
