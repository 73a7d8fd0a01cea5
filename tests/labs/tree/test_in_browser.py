import numpy as np
import pytest
from playwright.sync_api import expect

from clustering import cluster, inconsistent, linkage
from tests.browser.acting import (
    PHONE,
    attributes,
    centre,
    choose,
    expect_address,
    expect_points,
    labels,
    open_menu,
    point,
    press,
)
from tests.cases import EIGHT, IRIS
from tests.samples import points_query

# Typing and reading happen in one task, so the server has no chance to help.
TYPE_AND_READ = """(settings) => settings.map((fields) => {
  for (const [name, value] of Object.entries(fields)) {
    const box = document.querySelector(`[aria-label="${name}, typed"]`);
    box.value = value;
    box.dispatchEvent(new Event("change"));
  }
  return [...document.querySelectorAll("[data-point]")].map((p) => Number(p.dataset.cluster));
})"""


def count(page):
    return page.locator("[data-count]")


def link(page, node):
    return page.locator(f'[data-node="{node}"]')


@pytest.mark.parametrize("method", ["single", "centroid"])
def test_the_browsers_cut_is_the_engines_even_exactly_at_a_link(visit, method):
    Z = linkage(IRIS.iloc[:, :4], method)
    page = visit(f"/tree?data=iris&method={method}")
    heights = [float(h * nudge) for h in Z[3::6, 2] for nudge in (1, 1 + 1e-11, 1 + 1e-9)]
    cuts = page.evaluate(TYPE_AND_READ, [{"Cutoff": height} for height in heights])
    assert cuts == cluster(Z, cutoff=heights, criterion="distance").T.tolist()

    press(page, "Inconsistency")
    expect(page.get_by_role("slider", name="Depth")).to_be_visible()
    for depth in (2, 3, 8):
        values = [c for c in inconsistent(Z, depth)[::5, 3].tolist() if c > 0]
        cuts = page.evaluate(TYPE_AND_READ, [{"Depth": depth, "Cutoff": c} for c in values])
        assert cuts == cluster(Z, cutoff=values, depth=depth).T.tolist()

    press(page, "At most N")
    expect(page.get_by_role("slider", name="N", exact=True)).to_be_visible()
    sizes = [*range(1, 30), 149, 150, 400]
    cuts = page.evaluate(TYPE_AND_READ, [{"N": size} for size in sizes])
    assert cuts == cluster(Z, maxclust=sizes).T.tolist()


def test_clusters_change_during_a_drag_and_keep_their_colours(visit):
    page = visit("/tree?criterion=distance&cutoff=7")
    slider = page.get_by_role("slider", name="Cutoff")
    box = slider.bounding_box()
    colour = point(page, 1).get_attribute("fill")
    page.mouse.move(box["x"] + 0.85 * box["width"], centre(slider)[1])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.4 * box["width"], centre(slider)[1], steps=4)
    expect(count(page)).to_have_text("4")
    assert point(page, 1).get_attribute("fill") == colour
    assert len(set(attributes(page, "[data-point]", "fill"))) == 4
    page.mouse.up()

    page.mouse.move(*centre(page.locator(".knob")))
    page.mouse.down()
    page.mouse.move(centre(page.locator(".knob"))[0], centre(link(page, 14))[1] + 15, steps=4)
    expect(count(page)).to_have_text("3")
    page.mouse.up()
    before = float(slider.input_value())
    slider.press("ArrowLeft")
    expect_address(page, f"cutoff={before - 0.1:g}$")


def test_branches_and_points_light_each_other(visit):
    page = visit("/tree")
    page.mouse.move(*centre(link(page, 13)))
    assert attributes(page, "[data-point][data-lit]", "data-point") == ["6", "7", "8"]
    page.mouse.move(*centre(point(page, 4)))
    expect(page.locator(".glow .pointed")).not_to_have_attribute("d", "")
    expect(page.locator("[data-lit]")).to_have_count(0)


def test_inconsistency_marks_links_and_explains_a_selected_one(visit):
    page = visit("/tree?method=average&cutoff=1&depth=3")
    expect(page.locator("[data-level]")).to_have_count(0)
    failing = np.flatnonzero(inconsistent(linkage(EIGHT, "average"), 3)[:, 3] >= 1) + 9
    assert attributes(page, "[data-fails]", "data-fails") == [str(node) for node in failing]
    page.mouse.click(*centre(link(page, 14)))
    expect(page.locator(".verdict")).to_contain_text("It is cut: its coefficient, 1.106,")
    assert sorted(attributes(page, "[data-lit-link]", "data-lit-link")) == ["10", "12", "13", "14"]
    expect(page.locator('.coefficient[data-of="14"]')).to_have_text("1.106")
    expect(page.locator(".statistic").first).to_have_text("mean 3.422")
    page.get_by_role("slider", name="Depth").press("ArrowLeft")
    expect(page.locator("[data-lit-link]")).to_have_count(3)
    expect(page.locator(".statistic").first).to_have_text("mean 4.091")
    expect(count(page)).to_have_text("1")
    expect(page.locator(".verdict")).to_contain_text("It holds")
    press(page, "Cut at height 1 instead")
    expect(count(page)).to_have_text("8")


def test_a_matlab_example_shows_every_leaf_where_there_is_room_and_else_folds(visit):
    page = visit("/tree")
    open_menu(page, "MATLAB")
    page.get_by_role("button", name="Example 3").click()
    expect(page.locator(".example")).to_contain_text("293 297 1.7583")
    expect(page.locator(".targets .tip")).to_have_count(150)
    page.keyboard.press("Escape")
    page.set_viewport_size(PHONE["viewport"])
    page.locator("[data-folded]").last.click()
    expect(page.locator("[data-folded]")).to_have_count(0)
    press(page, "Whole tree")
    expect(page.locator(".targets .tip")).to_have_count(30)


# The labels that cover another label or leave the picture, by the boxes of the drawn elements.
COVERED = """() => {
  const tree = document.querySelector("[data-dendrogram]");
  const frame = tree.getBoundingClientRect();
  const texts = [...tree.querySelectorAll(".tags text, .names text")].map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const [x, y] = text.matches(".turned") ? [0.25 * (right - left), 0] : [0, 0.2 * (bottom - top)];
    return { text: text.textContent, l: left + x, r: right - x, t: top + y, b: bottom - y };
  });
  const meet = (a, b) => a !== b && a.l < b.r && b.l < a.r && a.t < b.b && b.t < a.b;
  const out = (a) => a.l < frame.left || a.r > frame.right || a.t < frame.top || a.b > frame.bottom;
  return texts.filter((a) => out(a) || texts.some((b) => meet(a, b))).map(({ text }) => text);
}"""


@pytest.mark.parametrize(("screen", "more"), [({}, ""), ({}, "&present=1"), (PHONE, "")])
def test_a_selected_link_and_its_working_are_whole_on_one_screen(visit, screen, more):
    page = visit(f"/tree?data=eight-points&cutoff=1&depth=3{more}", **screen)
    expect(page.locator(".coefficient")).to_have_count(7)
    expect(page.locator("text.node")).to_have_count(7)
    page.mouse.click(*centre(link(page, 14)))
    for part in (".link-card", "[data-dendrogram]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    card, tree = (page.locator(one).bounding_box() for one in (".link-card", ".branches"))
    assert card["x"] >= tree["x"] + tree["width"] or card["y"] >= tree["y"] + tree["height"]
    assert page.evaluate(COVERED) == []
    for name, points in [] if more else [("Iris flowers", 150), ("US cities", 10)]:
        choose(page, "Data", name)
        expect_points(page, points)
        link(page, 2 * points - 1).dispatch_event("click")
        expect(page.locator(".link-card")).to_be_visible()
        assert page.evaluate(COVERED) == []


def test_the_tree_follows_a_dragged_point(visit):
    page = visit("/tree?criterion=distance&cutoff=3")
    x, y = centre(point(page, 6))
    page.mouse.move(*centre(point(page, 8)))
    page.mouse.down()
    page.mouse.move(x + 15, y - 15, steps=5)
    expect(count(page)).to_have_text("3")


def test_an_undefined_metric_gets_a_sentence_and_the_points_stay(visit):
    page = visit("/tree")
    page.locator("summary", has_text="Metric").click()
    choose(page, "Metric", "Correlation")
    expect(page.get_by_text("point 1 has the same value in every column")).to_be_visible()
    assert labels(page) == [None] * 8
    choose(page, "Metric", "City block")
    expect(count(page)).to_be_visible()


def test_a_chain_1200_links_deep_is_drawn(visit):
    chain = points_query(np.cumsum(np.arange(1200))[:, None])
    page = visit(f"/tree?{chain}&method=single&maxclust=2")
    expect(count(page)).to_have_text("2")
    expect(page.locator(".targets .link")).to_have_count(29)


def test_a_cutoff_that_is_no_number_is_refused_in_words(visit):
    page = visit("/tree?criterion=distance&cutoff=3")
    box = page.get_by_role("textbox", name="Cutoff")
    for text, reply in (("-2", "greater than 0"), ("1,500", "1500 or 1.500")):
        box.fill(text)
        box.press("Enter")
        expect(page.locator(".notice")).to_contain_text(reply)
    box.clear()
    box.press_sequentially("5,5")
    box.press("Enter")
    expect_address(page, "cutoff=5.5")
