import pytest
from playwright.sync_api import expect

from tests.browser.acting import attributes, centre, choose, expect_address, labels, point, press


def radii(page):
    return [float(value) for value in attributes(page, "circle[data-radius]", "data-radius")]


def test_the_classroom_example_from_the_start_page(visit):
    page = visit("/")
    page.get_by_role("link", name="Next: Watch").click()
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
    press(page, "Back")
    expect(page.locator("circle[data-radius]")).to_have_count(3)
    unit = centre(point(page, 3))[0] - centre(point(page, 1))[0]
    assert float(attributes(page, "circle[data-radius]", "r")[0]) == pytest.approx(
        4.552 * unit, rel=1e-3
    )
    press(page, "Next phase")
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
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()


def test_clusters_and_circles_follow_a_point_before_it_is_let_go(visit):
    page = visit("/hubs?data=eight-points&first=1&step=last")
    x, y = centre(point(page, 8))
    page.mouse.move(*centre(point(page, 7)))
    page.mouse.down()
    page.mouse.move(x - 30, y, steps=5)
    expect(page.locator("circle[data-radius]")).to_have_count(3)
    assert labels(page)[5:] == [2, 2, 2]
