"""A control does what it shows."""

from playwright.sync_api import expect

from tests.browser.acting import PHONE, centre, expect_address, expect_points, labels, point, press


def test_the_view_comes_back_when_a_far_point_is_undone(visit):
    page = visit("/hubs?data=eight-points")
    fitted = centre(point(page, 8))
    # As the table of points does, this changes a value to one that no gesture could reach.
    page.evaluate("""async () => {
      const { name } = performance.getEntriesByType("resource").find((r) => /channel/.test(r.name));
      (await import(name)).send("move_point", { index: 0, point: [300, 1] });
    }""")
    expect_address(page, "points=300,1")
    page.wait_for_function("document.querySelector('.ticks').textContent.includes('300')")
    press(page, "Undo")
    expect(page.locator("[data-board] .ticks")).not_to_contain_text("300")
    assert centre(point(page, 8)) == fitted


def test_a_near_miss_picks_the_first_hub_and_afterwards_adds_a_point(visit):
    page = visit("/hubs?data=eight-points")
    x, y = centre(point(page, 7))
    page.mouse.click(x + 12, y + 12)
    expect_address(page, "first=7")
    expect_points(page, 8)
    page.mouse.click(x + 12, y + 12)
    expect_points(page, 9)


def test_arrows_go_on_from_a_typed_value_and_need_no_answer_from_python(visit):
    page = visit("/tree?data=blobs&size=5001&method=single&cutoff=1")
    depth = page.get_by_role("slider", name="Depth")
    depth.press("ArrowRight")
    depth.press("ArrowRight")
    expect_address(page, "depth=4")
    expect(depth).to_have_value("4")

    press(page, "At most N")
    box = page.get_by_role("textbox", name="N, typed")
    box.fill("60")
    box.press("Enter")
    for key, value in [("ArrowRight", "61"), ("ArrowLeft", "60"), ("PageDown", "50")]:
        page.get_by_role("slider", name="N", exact=True).press(key)
        expect(box).to_have_value(value)
    expect_address(page, "maxclust=50")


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
