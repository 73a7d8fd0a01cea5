"""The labels of a plot, and the pictures that are saved from one."""

import io
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from clusterlab.dataset import OWN, Dataset
from clusterlab.drawing.looks import COLOURS, INK, PAPER
from clusterlab.gallery import ENTRIES
from clusterlab.state.actions import load_table
from tests.browser.acting import MODULE
from tests.cases import ROOT
from tests.visiting import Visitor

SURVEY = (ROOT / "tests/drawing/labels.js").read_text(encoding="utf-8")
NAMES = ["Ana", "Bartholomew", "Chidi", "Dee", "Eun-ji", "北京", "<b>&amp;", "a\x01b", "Ines"]


def hub_boards(name, visitor, steps=14):
    """Each state of a run, and then some distances, as the paints of one board."""
    board, paints = visitor.scene["board"], []
    count = len(board["x"]["values"])
    if not 2 <= count <= 400:
        return []
    while len(paints) < steps and not (paints and paints[-1]["finished"]):
        visitor.ask("step_hubs", move="next_phase")
        paints.append(visitor.scene["frames"][visitor.scene["position"]])
    for pair in ((1, count), (2, count - 1))[: 2 * (3 < count <= 12)]:
        visitor.ask("change", measure=pair)
        paints.append({"marks": [visitor.scene["measure"]["triangle"]]})
    return [{"name": name, "board": board, "paints": paints}]


def merge_boards(name):
    scenes = [Visitor("merges", f"data={name}&merges={done}").scene for done in (1, 4, 6)]
    if scenes[0]["problem"]:
        return []
    frames = [one for scene in scenes for one in scene["frames"].values()]
    paints = [{"marks": one["working"]["marks"]} for one in frames if one["working"]]
    return [{"name": f"{name} on Merges", "board": scenes[0]["board"], "paints": paints}]


def nine_named(name, places):
    x, y = np.array(places, dtype=float).T
    visitor = Visitor("hubs")
    table = pd.DataFrame({"name": NAMES, "x": x, "y": y})
    visitor.session.do(load_table, data=Dataset.of_frame(OWN, "mine.csv", table))
    return hub_boards(name, visitor.go("hubs"))


@pytest.mark.slow
def test_no_label_covers_a_point_or_a_label_or_seems_to_name_another_point(visit):
    random = np.random.default_rng(1)
    boards = [
        *nine_named("heap", [*random.normal(size=(8, 2)), (60, 40)]),
        *nine_named("twins", [(0, 0), (0, 0), (0.1, 0), *random.uniform(0, 9, (6, 2))]),
        *nine_named("row", [(x, 0) for x in (0, 1, 2, 3, 4, 5, 6, 7, 20)]),
    ]
    for name in sorted(ENTRIES.keys() - {"empty", "landsat", "cube"}):
        boards += hub_boards(name, Visitor("hubs", f"data={name}")) + merge_boards(name)
    page = visit("/hubs?first=1")
    scatter = page.evaluate_handle(MODULE, "drawing/scatter.js")
    marks = page.evaluate_handle(MODULE, "drawing/marks.js")
    found = page.evaluate(SURVEY, [scatter, marks, boards])
    assert not found["faults"], "\n".join(found["faults"])
    assert found["labels"] > 5_000


def saved(page, name, kind, caption=""):
    with page.expect_download() as download:
        page.evaluate(
            f"async (how) => (await ({MODULE})('drawing/save_picture.js')).savePicture(...how)",
            [name, kind, caption],
        )
    assert download.value.suggested_filename == f"{name}.{kind}"
    return download.value.path().read_bytes()


def test_a_saved_picture_is_the_plot_on_the_screen_in_the_light_theme(visit):
    page = visit("/tree?data=mammal-milk&maxclust=3", color_scheme="dark")
    for name, plot in (("board", "[data-board]"), ("tree", "[data-dendrogram]")):
        picture = ElementTree.fromstring(saved(page, name, "svg", "A <caption>\x01."))
        texts = [one for one in picture.iterfind(".//{*}text") if one.get("class") != "outline"]
        shown = page.eval_on_selector_all(
            f"{plot} text", "(all) => all.map((e) => [e.textContent, e.getAttribute('x')])"
        )
        assert [[one.text or "", one.get("x")] for one in texts[: len(shown)]] == shown
        legend = ["Cluster", "1", "2", "3"] if name == "board" else []
        assert [one.text for one in texts[len(shown) :]] == [*legend, "A <caption> ."]
        assert (picture[0].get("fill"), texts[-1].get("fill")) == (PAPER, INK)

    # These points are painted on a canvas, which is no part of the svg on the page.
    page = visit("/tree?data=landsat&sample=700&maxclust=2&method=ward")
    assert ElementTree.fromstring(saved(page, "board", "svg")).find("{*}image") is not None
    image = Image.open(io.BytesIO(saved(page, "board", "png"))).convert("RGB")
    counts = {f"#{bytes(colour).hex()}": count for count, colour in image.getcolors(2**24)}
    assert image.width >= 1800
    assert max(counts, key=counts.get) == PAPER
    assert sum(counts.get(colour, 0) > 3_000 for colour in COLOURS) == 2


@pytest.mark.parametrize("link", ["/density", "/k-means?k_step=3"])
def test_a_saved_picture_has_the_colours_that_its_lab_gives_the_plot(visit, link):
    page = visit(link, reduced_motion="reduce")
    screen = Image.open(io.BytesIO(page.locator("[data-board]").screenshot())).convert("RGB")
    file = Image.open(io.BytesIO(saved(page, "board", "png"))).convert("RGB")
    scale = file.width / (screen.width + 24)  # it has a margin, and a legend underneath
    file = file.crop([scale * edge for edge in (12, 12, 12 + screen.width, 12 + screen.height)])
    blurred = [np.array(one.resize((24, 16), Image.Resampling.BOX), int) for one in (screen, file)]
    assert np.abs(blurred[0] - blurred[1]).max() < 20
