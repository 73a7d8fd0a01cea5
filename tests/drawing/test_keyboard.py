"""The lessons with no pointer, and what is told to a screen reader on the way."""

import re

import pytest
from playwright.sync_api import expect

from clusterlab.shell.site import LABS
from tests.browser.acting import (
    centre,
    expect_address,
    expect_points,
    go_to,
    labels,
    point,
    stored_points,
)

LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.querySelector("[data-announcer]"), { childList: true });
}"""


def keys(page, presses):
    for key in presses.split():
        page.keyboard.press(key)


def expect_told(page, words):
    expect(page.locator("[data-announcer]")).to_contain_text(words)


def test_points_are_placed_moved_and_deleted_and_a_run_of_presses_is_one_undo(visit):
    page = visit("/hubs?data=empty&snap=1")
    board = page.locator("[data-board]")
    board.focus()
    expect(page.locator("p.keys:visible")).to_contain_text("Enter: add a point")
    keys(page, "Enter ArrowRight ArrowRight Enter ArrowUp Space")
    assert stored_points(page, 3) == [[5, 5], [7, 5], [7, 6]]

    keys(page, "Escape Home Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown")
    expect_address(page, "points=3,4_")
    expect_told(page, "Point 1 (3, 4)")
    keys(page, "Control+z")
    expect_address(page, "points=5,5_7,5_7,6")

    keys(page, "2 Enter")
    expect_told(page, "Point 2 (7, 5), cluster 1")
    expect_address(page, "first=2")
    before = centre(point(page, 1))
    keys(page, "p ArrowLeft Escape")
    assert centre(point(page, 1))[0] > before[0]
    keys(page, "End Delete")
    expect_points(page, 2)
    keys(page, "Tab")
    expect(board).not_to_be_focused()
    expect(page.locator("p.keys:visible")).to_have_count(0)

    # After a click the arrows belong to the page, where a presenter steps with them.
    page.evaluate("addEventListener('keydown', (event) => (window.used = event.defaultPrevented))")
    page.mouse.click(*centre(point(page, 1)))
    keys(page, "ArrowRight")
    assert page.evaluate("used") is False
    keys(page, "Enter ArrowRight")
    assert page.evaluate("used") is True


@pytest.mark.slow
def test_every_lesson_takes_keys(visit):
    page = visit("/?predict=1&first=7&step=1")
    page.locator("[data-board]").focus()
    keys(page, "Enter ArrowRight Enter n End Enter")
    expect_told(page, "Point 8 (9, 9), group 2")
    assert labels(page) == [1, 1, None, None, None, None, None, 2]

    go_to(page, "hubs", ".prompt-line")
    page.locator("[data-board]").focus()
    keys(page, "1 Enter")
    expect(page.locator(".verdict-line")).to_have_attribute("data-tone", "right")
    expect_told(page, page.locator(".verdict-line").inner_text())

    go_to(page, "merges", "td.choice")
    expect(page.locator('td.choice [tabindex="0"]')).to_have_count(1)
    page.locator("td.choice button").first.focus()
    keys(page, "ArrowRight ArrowDown")
    expect(page.locator(":focus")).to_have_accessible_name("2 and 3: 1.41")
    keys(page, "ArrowUp Enter")
    expect(page.locator(".verdict-line")).to_have_attribute("data-tone", "right")
    page.locator("[data-dendrogram]").focus()
    keys(page, "Enter")
    expect_address(page, "flips=9")

    go_to(page, "scaling", ".lab.scaling [data-point]")
    page.locator(".lab.scaling button[aria-pressed=false]").last.click()  # a stage with arithmetic
    page.locator("[data-board]").focus()
    keys(page, "1 2 Enter")
    expect_address(page, "point=12")
    expect_told(page, "÷")

    go_to(page, "satellite", ".kinds button")
    page.locator(".kinds button").first.focus()
    keys(page, "ArrowRight Enter")
    expect_told(page, "Cluster 8: 15.7%")

    go_to(page, "first-hub", "[data-start]")
    page.locator("[data-start]").first.focus()
    keys(page, "End Enter")
    expect_address(page, "/hubs.*first=4")


def test_the_tree_is_walked_and_opened_and_a_drag_is_told_once(visit):
    narrow = {"width": 900, "height": 720}  # so that iris has folded branches to open
    query = "data=iris&criterion=distance&cutoff=1.5"
    page = visit(f"/tree?{query}", ready="[data-count]", viewport=narrow)
    expect_told(page, "clusters")
    page.evaluate(LISTEN)
    x, y = centre(page.locator(".knob"))
    page.mouse.move(x, y)
    page.mouse.down()
    for down in (20, 40):
        page.mouse.move(x, y + down, steps=3)
        page.wait_for_timeout(300)
    page.mouse.up()
    page.wait_for_function("heard.length")
    assert page.evaluate("heard") == [page.locator(".count").inner_text()]

    page.keyboard.press("Tab")
    page.locator("[data-dendrogram]").focus()
    expect_told(page, re.compile(r"Link 299, height [\d.]+, 150 points, joins .* split by the cut"))
    keys(page, "Enter")
    expect(page.locator(".link-card")).to_be_visible()
    keys(page, "ArrowDown " * 12 + "ArrowRight ArrowRight Enter")
    expect_address(page, "branch=")

    page.locator("summary", has_text="Tables:").press("Enter")
    page.get_by_role("button", name="Clusters", exact=True).press("Enter")
    expect(page.get_by_role("columnheader", name="Known class")).to_be_visible()
    first = page.get_by_role("row").filter(has_text="setosa").first
    assert first.locator("th, td").all_inner_texts()[:3:2] == ["1", "setosa"]


@pytest.mark.slow
def test_every_board_takes_the_focus_and_tells_of_its_points(visit):
    page = visit("/hubs?data=eight-points")
    for address, lab in LABS.items():
        go_to(page, address)
        board = page.locator("[data-board][tabindex]:visible").first
        if lab.group == "Labs" and board.count():
            page.evaluate("document.querySelector('[data-announcer]').replaceChildren()")
            board.focus()
            keys(page, "End")
            expect_told(page, "Point 8 (")
