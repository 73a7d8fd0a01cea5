import numpy as np
import pytest

from clustering import METHODS, METRICS, cluster, inconsistent, pdist
from clusterlab.drawing.dendrogram.layout import lay_out
from clusterlab.drawing.looks import COLOURS
from clusterlab.drawing.same_looks import tree_looks
from clusterlab.labs.tree import actions, link_story
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.live.common_actions import downloads_of
from clusterlab.runs.tree_run import Cut
from tests.cases import awkward_table, load
from tests.samples import points_query
from tests.visiting import Visitor, opened

AWKWARD = {case["name"]: case for case in load("awkward")["cases"]}


def awkward(name, **cut):
    case = AWKWARD[name]
    settings = {key: case[key] for key in ("method", "metric", "standardize") if key in case}
    settings |= case.get("cut", {}) | cut
    return "&".join([points_query(awkward_table(case)), *(f"{k}={v}" for k, v in settings.items())])


def everything_said(query):
    scene = Visitor("tree", query).scene
    return " ".join([*scene["notes"], *scene["tree"]["ties"], scene["board"]["note"]])


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (awkward("tied heights give fewer than N", maxclust=3), "three merges tie at height 3"),
        (awkward("a centroid tree that steps down"), "Inversion: link 6"),
        (awkward("a height typed as an inconsistency cutoff"), "No coefficient reaches the cutoff"),
        (awkward("a tie decides the tree"), "points 1 and 2; points 2 and 3"),
        (awkward("a constant column"), "Column y never varies"),
        (awkward("a square table of distances"), "read as distances"),
        (awkward("a cut exactly at a merge height does not merge"), "Link 4 is exactly at"),
        ("criterion=inconsistent&depth=1", "every coefficient is 0"),
    ],
)
def test_what_would_surprise_a_student_is_said(query, words):
    assert words in everything_said(query)


def test_a_table_of_distances_can_be_read_as_points_instead():
    query = awkward("a square table of distances")
    assert Cut.of(opened("tree", query)).run.Z[:, 2].tolist() == [3, 4, 5]
    assert Cut.of(opened("tree", f"{query}&distances=0")).run.Z[0, 2] == 6


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("data=empty", "Add some"),
        ("points=2,2_2,2", "Move one"),
        (awkward("an all-zero row has no cosine distance"), "point 1 is all zeros. Choose another"),
        ("method=ward&metric=cityblock", "only with Euclidean"),
    ],
)
def test_without_a_tree_there_is_advice_and_the_board_stays(query, advice):
    scene = Visitor("tree", query).scene
    assert advice in scene["problem"]
    assert scene["board"]


@pytest.mark.parametrize(
    "data", ["data=iris", "data=eight-points", "points=1,2_3,7", "points=4_4_9"]
)
@pytest.mark.parametrize("criterion", ["distance", "inconsistent", "maxclust"])
def test_every_method_and_metric_gives_a_tree_or_a_reason(data, criterion):
    options = [f"method={method}" for method in METHODS] + [f"metric={name}" for name in METRICS]
    for option in options:
        top = 2 * len(opened("tree", data).data) - 1
        scene = Visitor("tree", f"{data}&{option}&criterion={criterion}&link={top}").scene
        assert (scene["problem"] or "").endswith(".") or scene["value"] > 0


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_matlabs_examples_come_out_as_published(example):
    cut = Cut.of(example.workspace())
    assert example.is_showing(cut)
    assert [c.compute(cut) for c in example.checks] == [c.published for c in example.checks]
    assert not example.is_showing(Cut.of(example.workspace().but(standardize=True)))


def test_the_line_for_at_most_3_is_where_matlab_colours_its_tree():
    run = Cut.of(EXAMPLES[2].workspace()).run
    assert run.levels[2] == pytest.approx(run.Z[-3:-1, 2].mean())


def test_twelve_clusters_get_twelve_colours():
    cut = Cut.of(opened("tree", awkward("twelve clusters")))
    looks = tree_looks(cut.run.space, cut.run.tree)[cut.ranges.tops(cut.value)]
    assert len({COLOURS[look] for look in looks}) == 12


def test_a_large_tree_folds_and_each_branch_leads_back_up():
    run = Cut.of(opened("tree", awkward("a chain 1,200 links deep"))).run
    whole = lay_out(run, None)
    assert (whole.tips, whole.folded, whole.opened) == (30, True, False)
    branch = max(node.node for node in whole.nodes if not node.children) + 1
    inner = max(node.node for node in lay_out(run, branch).nodes if not node.children) + 1
    assert (lay_out(run, branch).above, lay_out(run, inner).above) == (None, branch)


def test_a_links_coefficient_is_worked_out():
    run = Cut.of(opened("tree", "points=0_1_3&method=single")).run
    assert dict(link_story.tell(run, 1, "inconsistent", 2).working) == {
        "Heights, depth 2": "2 and 1",
        "Mean": "(2 + 1) ÷ 2 = 1.5",
        "Deviation": "√(((2 − 1.5)² + (1 − 1.5)²) ÷ 1) ≈ 0.707",
        "Coefficient": "(2 − 1.5) ÷ 0.707 ≈ 0.707",
    }


@pytest.mark.parametrize("method", ["single", "average"])
def test_a_links_verdict_follows_the_cut_and_shows_enough_decimals_to_agree(method):
    cut = Cut.of(opened("tree", f"method={method}"))
    values, tree = inconsistent(cut.run.Z)[:, 3], cut.run.tree
    said = set()
    for row in range(7):
        verdicts = link_story.tell(cut.run, row, "inconsistent", 2).verdicts
        for cutoff in [0.3, 0.707, 0.7072, 0.76, 2, *values[values > 0]]:
            text = next(v.text for v in verdicts if v.up_to is None or cutoff <= v.up_to)
            holds = len({*cluster(cut.run.Z, cutoff)[tree.members(8 + row)]}) == 1
            own = values[row] >= cutoff - 1e-12
            assert text.startswith("It holds" if holds else "It is cut" if own else "Its coeff")
            assert ("0.707107" in text) <= (abs(cutoff - 0.707) < 0.002)
            said.add(text)
    assert "It is cut: its coefficient, 0.707107, is not below the cutoff." in said
    assert any("as a link below it has" in text for text in said)


@pytest.mark.parametrize(
    ("cut", "counts"),
    [
        ("criterion=distance&cutoff=99", [2, 3, 4, 5, 6, 8, 8]),  # two merges tie at 1
        ("cutoff=5", [3, 5, 5]),
        ("maxclust=6", [6, 8, 8]),
    ],
)
def test_stepping_visits_every_cut_and_stops_at_the_last(cut, counts):
    workspace, seen = opened("tree", f"data=eight-points&{cut}"), []
    for _ in counts:
        workspace = actions.step_cut(workspace, "next")
        seen.append(Cut.of(workspace).count)
    assert seen == counts
    for _ in range(9):
        workspace = actions.step_cut(workspace, "back")
    assert Cut.of(workspace).count == 1


def test_the_cutoffs_table_has_no_row_that_only_rounding_makes():
    cuts = Cut.of(opened("tree", "data=eight-points&method=ward")).run.every_cut("inconsistent", 2)
    assert 4 not in [one.clusters for one in cuts]


@pytest.mark.parametrize("seed", range(21))
def test_the_cutoffs_table_lists_exactly_the_cuts_that_a_cutoff_gives(seed):
    points = np.random.default_rng(seed).integers(0, 6, (5 + 3 * seed, 2)) / 10
    run = Cut.of(opened("tree", f"{points_query(points)}&method={METHODS[seed % 7]}")).run
    for criterion, depth in (("distance", 2), ("inconsistent", 2), ("inconsistent", 3)):
        rows, ranges = run.every_cut(criterion, depth), run.ranges(criterion, depth)
        counts = [one.clusters for one in rows]
        typed = [round(one.example, 8) for one in rows]
        assert cluster(run.Z, typed, criterion=criterion, depth=depth).max(0).tolist() == counts
        assert counts == sorted({len(ranges.tops(low + 1e-8)) for low in ranges.low})


def test_a_largest_coefficient_is_not_rounded_up_to_the_cutoff():
    assert "the largest is 0.7071." in everything_said("points=0_1_3&cutoff=0.7072")
    assert "the tree, which is at 1.9996." in everything_said(
        "points=0_1.9996&criterion=distance&cutoff=2"
    )


def test_the_tables_of_a_matlab_example():
    visitor = Visitor("tree")
    visitor.ask("load_example", number=3)
    Z = visitor.table("Merges")
    assert Z.iloc[-1].tolist() == pytest.approx([299, 296, 298, 3.4445], abs=1e-4)
    assert visitor.table("Clusters")["Cluster"].value_counts().tolist() == [90, 50, 10]
    assert visitor.table("Inconsistency")["Count"].max() == 3


@pytest.mark.parametrize(
    ("query", "count", "depth"),
    [
        ("data=eight-points", 3, 2),
        ("data=three-pairs&method=single", 3, 2),
        ("data=blobs", 3, 3),
        ("data=iris", 2, 3),
        ("data=iris&depth=5", 2, 5),
        ("data=personality", 10, 8),  # the fewest that any depth can give, but for one
    ],
)
def test_the_first_cut_by_inconsistency_suits_the_data(query, count, depth):
    visitor = Visitor("tree", query)
    visitor.ask("cut_by", criterion="inconsistent")
    assert (Cut.of(visitor.workspace).count, visitor.scene["depth"]) == (count, depth)
    assert visitor.scene["offer"] is None


def test_other_data_gets_its_own_depth_unless_the_student_has_set_one():
    visitor = Visitor("tree")
    visitor.ask("cut_by", criterion="inconsistent")
    for name, depth in [("personality", 8), ("iris", 3), ("eight-points", 2)]:
        visitor.ask("load_data", name=name)
        assert (visitor.scene["depth"], visitor.scene["offer"]) == (depth, None)
    visitor.ask("type_setting", name="depth", text="4")
    visitor.ask("load_data", name="personality")
    assert visitor.scene["depth"] == 4


def test_a_first_cut_that_goes_deeper_says_why():
    visitor = Visitor("tree", "data=iris")
    visitor.ask("cut_by", criterion="inconsistent")
    assert visitor.scene["notes"] == [
        "At depth 2, MATLAB's default, a cut gives at least 12 clusters."
    ]


def test_a_link_keeps_its_depth_and_a_chosen_cutoff_keeps_it_too():
    visitor = Visitor("tree", "data=iris&criterion=inconsistent")
    assert (visitor.scene["depth"], visitor.scene["offer"]["label"]) == (2, "Try depth 3")
    visitor.ask("change", cutoff=1.1)
    for criterion in ("distance", "inconsistent"):
        visitor.ask("cut_by", criterion=criterion)
    assert (visitor.scene["depth"], visitor.scene["value"]) == (2, 1.1)


def test_each_link_has_its_coefficient_and_the_selected_one_its_band_at_every_depth():
    visitor = Visitor("tree", "criterion=inconsistent&link=14")
    for depth in range(1, 9):
        table = inconsistent(Cut.of(visitor.workspace).run.Z, depth)
        labels = dict(visitor.scene["coefficients"][str(depth)]["labels"])
        assert [float(labels[8 + row]) for row in range(7)] == pytest.approx(table[:, 3], abs=5e-4)
        story = visitor.scene["link"]["stories"][str(depth)]
        assert [story["band"]["mean"], story["band"]["deviation"], len(story["lit"])] == [
            *table[5, :3]
        ]


@pytest.mark.parametrize(
    ("query", "matters"),
    [
        ("criterion=distance&cutoff=3", False),
        ("criterion=distance&cutoff=1.1", True),  # {1,2} or {1,3}
        ("method=single&criterion=distance&cutoff=1.1", False),
        (awkward("a tie decides the tree"), True),
    ],
)
def test_a_tie_is_unfolded_only_where_another_choice_changes_the_clusters(query, matters):
    scene = Visitor("tree", query).scene
    assert scene["tree"]["ties"]
    assert scene["tie_matters"] == matters


@pytest.mark.parametrize("metric", METRICS)
def test_a_measured_distance_is_the_one_that_the_tree_uses(metric):
    visitor = Visitor("tree", f"data=mammal-milk&metric={metric}&measure=1,3")
    length = pdist(visitor.workspace.data.values, metric, 3 if metric == "minkowski" else None)[1]
    assert float(visitor.scene["measure"]["triangle"]["label"]) == pytest.approx(length, rel=5e-3)


def test_the_notebook_is_among_the_downloads():
    visitor = Visitor("tree", "data=iris")
    (name,) = (d.file_name for d in downloads_of(visitor.session) if "ipynb" in d.file_name)
    assert b"dendrogram" in visitor.download(name)
