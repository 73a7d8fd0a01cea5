from playwright.sync_api import expect

from tests.browser.acting import (
    PHONE,
    centre,
    expect_address,
    labels,
    point,
    press,
)


def test_a_lasso_and_taps_make_groups_that_meet_the_algorithms(visit):
    page = visit("/")
    x, y = centre(point(page, 1))
    page.mouse.move(x - 30, y + 25)
    page.mouse.down()
    for corner in ((x + 80, y + 25), (x + 80, y - 80), (x - 30, y - 80)):
        page.mouse.move(*corner, steps=3)
    page.mouse.up()
    for group in ((4, 5), (6, 7, 8)):
        for number in group:
            page.mouse.click(*centre(point(page, number)))
        press(page, "Next group")
    assert labels(page) == [1, 1, 1, 2, 2, 3, 3, 3]
    press(page, "Compare with the algorithm")
    expect(page.locator(".sentence")).to_contain_text("made 4: {1,2,3} {4,5} {6,7} {8}")
    page.get_by_role("button", name="See how it works").click()
    expect(page.get_by_role("heading", name="Close is a number")).to_be_visible()
    press(page, "Show me")
    expect(page.locator(".telling .verdict")).to_contain_text("right triangle")
    page.goto(page.url.split("learn")[0])
    page.get_by_role("link", name="Carry on").click()
    expect_address(page, "lesson=groups&step=3")


def test_on_a_phone_a_loop_may_begin_upwards_at_the_side_of_a_group(visit):
    page = visit("/", **PHONE)
    (left, low), (right, _), (_, high) = (centre(point(page, number)) for number in (1, 3, 2))
    corners = [(right + 50, low + 20), (right + 50, low - 20), (right + 50, high - 30)]
    corners += [(left - 20, high - 30), (left - 20, low + 20)]
    touch = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(corners):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_address(page, "guess=aaa0")
    assert labels(page) == [1, 1, 1, *[None] * 5]
