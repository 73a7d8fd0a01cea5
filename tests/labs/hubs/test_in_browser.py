import pytest
from playwright.sync_api import expect

from tests.browser.acting import (
    PHONE,
    attributes,
    centre,
    choose,
    expect_address,
    expect_points,
    labels,
    point,
    press,
)

CIRCLES_FIT = """() => {
  const frame = document.querySelector("[data-board] .axis").getBoundingClientRect();
  return [...document.querySelectorAll("circle[data-radius]")].every((circle) => {
    const { left, right, top, bottom } = circle.getBoundingClientRect();
    return left > frame.left && right < frame.right && top > frame.top && bottom < frame.bottom;
  });
}"""
# What was set in motion, whether or not it has ended by the time that a test looks.
WATCH = """() => {
  window.moved = new Set();
  const note = ({ target, propertyName }) => moved.add(`${target.tagName} ${propertyName}`);
  document.querySelector("[data-board]").addEventListener("transitionrun", note);
}"""


def radii(page):
    return [float(value) for value in attributes(page, "circle[data-radius]", "data-radius")]


def test_the_classroom_example(visit):
    page = visit("/hubs", reduced_motion="reduce")
    expect(page.get_by_role("button", name="Next hub")).to_be_visible()
    expect(point(page, 8)).to_be_visible()
    assert labels(page) == [None] * 8
    page.mouse.click(*centre(page.locator(".numbers text").first))  # the number counts too
    expect_address(page, "first=1")
    for _ in range(5):  # more than there are, and faster than the server answers
        page.get_by_role("button", name="Next hub").dispatch_event("click")
    expect(page.get_by_role("button", name="Next hub")).to_be_disabled()
    assert labels(page) == [1, 1, 1, 3, 3, 4, 4, 2]
    assert radii(page) == pytest.approx([3.690355937] * 4)
    expect(page.locator(".tags text", has_text="R ≈ 3.690")).to_be_visible()
    assert page.evaluate(CIRCLES_FIT)
    assert page.evaluate("document.getAnimations().length") == 0
    press(page, "Back")
    expect(page.locator("circle[data-radius]")).to_have_count(3)
    unit = centre(point(page, 3))[0] - centre(point(page, 1))[0]
    assert float(attributes(page, "circle[data-radius]", "r")[0]) == pytest.approx(
        4.552 * unit, rel=1e-3
    )
    press(page, "Next rule")
    expect(page.locator(".rules [aria-current]")).to_contain_text("farthest")
    press(page, "Reset")
    expect(page.locator("[data-cluster]")).to_have_count(0)


def test_play_runs_to_the_end_from_a_first_hub_chosen_in_the_list(visit):
    page = visit("/hubs?data=five-points")
    choose(page, "First hub", "Point 3")
    expect_address(page, "first=3")
    press(page, "Play")
    expect_address(page, "step=last")
    assert labels(page) == [3, 3, 1, 2, 2]
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)


def test_clusters_and_circles_follow_a_point_before_it_is_let_go(visit):
    page = visit("/hubs?data=eight-points&first=1&step=last")
    x, y = centre(point(page, 8))
    page.mouse.move(*centre(point(page, 7)))
    page.mouse.down()
    page.mouse.move(x - 30, y, steps=5)
    expect(page.locator("circle[data-radius]")).to_have_count(3)
    assert labels(page)[5:] == [2, 2, 2]


def test_a_near_miss_picks_the_first_hub_and_afterwards_adds_a_point(visit):
    page = visit("/hubs?data=eight-points")
    x, y = centre(point(page, 7))
    page.mouse.click(x + 12, y + 12)
    expect_address(page, "first=7")
    expect_points(page, 8)
    page.mouse.click(x + 12, y + 12)
    expect_points(page, 9)


def test_a_choice_in_a_tie_is_followed_through_back_and_a_refresh(visit):
    page = visit("/hubs?data=eight-points&first=7&predict=1", **PHONE)
    expect(page.locator(".prompt-line")).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(*centre(point(page, 8)))
    expect_address(page, "hub_choices=8")
    for shown in (".prompt-line", "[data-board]", ".verdict-line"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    press(page, "Back")
    expect(page.locator(".lab.hubs")).to_have_attribute("data-hubs", "1")
    page.reload()
    press(page, "Next hub")
    page.locator(".ties summary").click()
    expect(page.get_by_text("we follow your choice, point 8")).to_be_visible()


def test_a_step_moves_into_place_and_a_drag_does_not(visit):
    page = visit("/hubs?data=eight-points&first=1")
    page.evaluate(WATCH)
    press(page, "Next hub")
    page.wait_for_function("['circle r', 'path d', 'path fill'].every((one) => moved.has(one))")
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate(CIRCLES_FIT)
    page.evaluate("moved.clear()")
    x, y = centre(point(page, 8))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y + 10, steps=4)
    page.mouse.up()
    expect_address(page, "points=")
    assert page.evaluate("[...moved]") == []


def test_the_view_follows_circles_that_an_edit_pushes_out_of_it(visit):
    page = visit("/hubs?data=eight-points&first=1&step=last", reduced_motion="reduce")
    box = page.locator("[data-board]").bounding_box()
    page.mouse.click(box["x"] + 70, box["y"] + 20)
    expect_address(page, "points=")
    assert radii(page) != pytest.approx([3.690355937] * 4)
    page.wait_for_function(CIRCLES_FIT)


def test_a_distance_is_selected_on_the_board_in_the_table_and_by_keys(visit):
    page = visit("/hubs?data=eight-points&first=1&step=last")
    working, sides = page.locator(".measured"), page.locator(".tags .side")
    for number in (2, 7):
        page.mouse.click(*centre(point(page, number)))
    expect(working).to_contain_text("√((5 − 1)² + (5 − 2)²) = √(4² + 3²) = 5")
    expect(sides).to_have_text(["5", "4", "3"])
    expect(page.locator("td[data-measured]")).to_have_text("5.000")
    page.get_by_role("cell", name="4.243").click()
    expect(sides).to_have_text(["4.243", "3", "3"])
    page.locator("[data-board]").focus()
    for key in ("Enter", "Escape", "End", "Enter", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-announcer]")).to_contain_text("From point 8 to point 1")
    page.keyboard.press("Escape")
    expect(working).to_be_hidden()
    expect_points(page, 8)


@pytest.mark.parametrize("present", ["", "&present=1"])
def test_the_tables_last_row_is_on_a_small_screen_at_every_step(visit, present):
    page = visit(f"/hubs?data=eight-points&first=7&measure=1,8{present}")
    for hubs in (2, 3, 4):
        press(page, "Next hub")
        expect(page.locator(".lab.hubs")).to_have_attribute("data-hubs", str(hubs))
        for shown in (".figures tbody tr:last-child", ".measured"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)
