import numpy as np
from playwright.sync_api import expect

from clustering import kmeans, kmeans_steps
from clusterlab.state.space import Space
from tests.browser.acting import PHONE, centre, expect_address, labels, on_board, point, press
from tests.visiting import opened

STILL = {"reduced_motion": "reduce"}


def ring(page, number):
    return page.get_by_role("button", name=f"Centre {number}, at")


def in_the_address(page):
    workspace = opened("k-means", page.url.partition("?")[2])
    return Space.of(workspace).points, np.reshape(workspace.settings.centres, (-1, 2))


def test_centres_are_stepped_dragged_and_moved_by_key(visit):
    page = visit("/k-means?data=eight-points", **STILL)
    press(page, "Join the nearest")
    press(page, "Move the centres")
    expect(ring(page, 1)).to_have_accessible_name("Centre 1, at (2.25, 2.25)")
    expect(page.locator("[aria-current=step]")).to_contain_text("mean")
    ring(page, 3).click()
    expect(page.locator(".mean")).to_contain_text("Centre 3 has 2 points")

    page.mouse.move(*centre(ring(page, 3)))
    page.mouse.down()
    page.mouse.move(*centre(point(page, 7)), steps=4)
    expect(point(page, 7)).to_have_attribute("data-cluster", "3")  # before the hand lets go
    page.mouse.up()
    expect_address(page, "centres=")
    points, start = in_the_address(page)
    np.testing.assert_allclose(start, [(2.25, 2.25), (7.5, 7.5), (5, 5)], atol=0.11)
    assert labels(page) == next(kmeans_steps(points, start)).labels.tolist()

    before = page.url
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+ArrowUp")
    expect(page).not_to_have_url(before)
    assert in_the_address(page)[1][1, 1] > 7.5
    press(page, "To the end")
    expect_address(page, "k_step=last")
    assert labels(page) == kmeans(*in_the_address(page)).labels.tolist()
    press(page, "Try 20 random starts")
    for part in ("[data-board]", ".outcome .chart", ".endings > :last-child"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_centres_are_placed_and_a_verdict_shares_the_screen_with_the_board(visit):
    page = visit("/k-means?data=eight-points&k=2&predict=1", **PHONE, **STILL)
    press(page, "Place my own")
    for number, at in enumerate((2, 6), 1):
        expect(page.locator(".sentence")).to_contain_text(f"centre {number} of 2")
        page.locator("[data-board]").scroll_into_view_if_needed()
        page.touchscreen.tap(*centre(point(page, at)))
    press(page, "Join the nearest")
    expect(page.locator(".prompt-line")).to_contain_text("move to")
    page.touchscreen.tap(*on_board(page, 0.2, 0.1))
    expect(page.locator(".verdict-line")).to_contain_text("Not there")
    for part in ("[data-board]", ".prompt-line", ".verdict-line"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-point]")).to_have_count(8)


def test_taps_that_outrun_a_slow_network_place_centres_and_add_no_points(visit, network):
    page = visit("/k-means?data=eight-points&k=2", at=network, **STILL)
    places = [on_board(page, 0.3, 0.3), on_board(page, 0.7, 0.5)]
    page.get_by_role("button", name="Place my own").click()
    for place in places:
        page.mouse.click(*place)
    expect(page.locator(".sentence")).to_contain_text("where you put them")
    expect(page.locator("[data-point]")).to_have_count(8)
