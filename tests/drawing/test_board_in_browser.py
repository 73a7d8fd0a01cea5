import numpy as np
import pytest
from playwright.sync_api import expect

from clusterlab.drawing.board.scene import board_scene
from clusterlab.state.space import Space
from tests.browser.acting import (
    MODULE,
    PHONE,
    centre,
    expect_address,
    expect_points,
    go_to,
    on_board,
    open_menu,
    point,
    press,
    stored_points,
)
from tests.browser.harness import Server
from tests.cases import EIGHT
from tests.visiting import opened


def use(page, tool):
    open_menu(page, "More")
    press(page, tool)


def test_twenty_fast_clicks_give_twenty_points_that_survive_a_refresh(visit):
    page = visit("/hubs?data=empty")
    places = [on_board(page, 0.2 + 0.035 * k, 0.3 + 0.1 * (k % 4)) for k in range(20)]
    history = page.evaluate("history.length")
    for place in places:
        page.mouse.click(*place)
    assert len(stored_points(page, 20)) == 20
    assert centre(point(page, 20)) == pytest.approx(places[-1], abs=3)
    assert page.evaluate("history.length") == history
    page.reload()
    expect_points(page, 20)


def test_snap_drag_delete_clear_undo_and_redo(visit):
    page = visit("/hubs")
    open_menu(page, "More")
    press(page, "Snap")
    page.keyboard.press("Escape")
    (x1, y1), (x3, _) = centre(point(page, 1)), centre(point(page, 3))
    unit = x3 - x1
    page.mouse.move(*centre(point(page, 6)))
    page.mouse.down()
    page.mouse.move(x1 + 2.2 * unit, y1 - 6.9 * unit, steps=6)
    page.mouse.up()
    expect_address(page, "_3,8_")
    use(page, "Delete")
    page.mouse.click(*centre(point(page, 1)))
    assert stored_points(page, 7) == [*EIGHT[1:5], [3, 8], *EIGHT[6:]]
    use(page, "Clear")
    expect_points(page, 0)
    for _ in range(3):
        press(page, "Undo")
    expect_address(page, r"data=eight-points&example=1&snap=1$")
    use(page, "Redo")
    assert stored_points(page, 8)[5] == [3, 8]


def test_a_spray_is_one_undo_step_and_the_points_follow_to_the_tree(visit):
    page = visit("/hubs?data=empty")
    use(page, "Spray")
    page.mouse.move(*on_board(page, 0.5, 0.5))
    page.mouse.down()
    expect(point(page, 12)).to_be_attached()
    page.mouse.up()
    count = page.locator("[data-point]").count()
    go_to(page, "tree")
    expect(page.locator("[data-dendrogram]")).to_be_visible()
    assert len(stored_points(page, count)) == count
    press(page, "Undo")
    expect_points(page, 0)


def test_the_axes_have_one_scale_when_zoomed_and_when_squashed(visit):
    page = visit("/hubs")
    fitted = centre(point(page, 8))
    press(page, "Zoom out")
    (x1, y1), (x8, y8) = centre(point(page, 1)), centre(point(page, 8))
    assert x8 - x1 == pytest.approx(y1 - y8, abs=0.1)
    assert x8 < fitted[0]
    press(page, "Zoom to fit")
    assert centre(point(page, 8)) == pytest.approx(fitted)

    page = visit("/hubs?data=eight-points-stretched")
    assert centre(point(page, 1))[0] == pytest.approx(centre(point(page, 8))[0], abs=0.1)
    expect(page.get_by_role("button", name="Add", exact=True)).to_be_hidden()


def test_a_point_added_on_standardized_axes_is_stored_in_the_tables_units(visit):
    page = visit("/hubs?data=eight-points-stretched&standardize=1")
    page.mouse.click(centre(point(page, 7))[0], centre(point(page, 8))[1])
    assert stored_points(page, 9)[-1] == pytest.approx([5, 900_000], rel=0.02)


def test_on_a_phone_a_tap_adds_and_a_finger_drags(visit):
    page = visit("/hubs?data=five-points&first=1&step=2", **PHONE)
    page.touchscreen.tap(*on_board(page, 0.5, 0.2))
    assert len(stored_points(page, 6)) == 6
    x, y = centre(point(page, 3))
    touch = page.context.new_cdp_session(page)
    for kind, rise in (("Start", 0), ("Move", 20), ("Move", 60), ("End", None)):
        fingers = [] if rise is None else [{"x": x, "y": y + rise}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    expect_address(page, r"_5,-\d")
    assert centre(point(page, 3)) == pytest.approx((x, y + 60), abs=3)
    page.touchscreen.tap(*centre(point(page, 3)))
    page.get_by_role("button", name="Delete point").tap()
    expect_points(page, 5)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_work_goes_on_through_a_server_restart(visit):
    with Server() as server:
        page = visit("/hubs?data=empty", at=server)
        page.mouse.click(*on_board(page, 0.3, 0.5))
        before = stored_points(page, 1)
        place = on_board(page, 0.7, 0.5)
        server.stop()
        page.mouse.click(*place)
        expect(page.get_by_text("The connection is lost")).to_be_visible()
        server.start()
        assert stored_points(page, 2)[:1] == before
        expect(page.get_by_text("The connection is lost")).to_be_hidden()


def test_the_view_comes_back_when_a_far_point_is_undone(visit):
    page = visit("/hubs?data=eight-points")
    fitted = centre(point(page, 8))
    # As the table of points does, this changes a value to one that no gesture could reach.
    page.evaluate(
        f"async (to) => (await {MODULE}('live/channel.js')).send('move_point', to)",
        {"index": 0, "point": [300, 1]},
    )
    expect_address(page, "points=300,1")
    page.wait_for_function("document.querySelector('.ticks').textContent.includes('300')")
    press(page, "Undo")
    expect(page.locator("[data-board] .ticks")).not_to_contain_text("300")
    assert centre(point(page, 8)) == fitted


def test_points_that_coincide_show_their_number(visit):
    page = visit("/hubs?data=personality")
    counts = page.locator(".numbers text", has_text="×").all_text_contents()
    spots = Space.of(opened("hubs", "data=personality"))
    board = board_scene(spots, opened("hubs", "data=personality"))
    sizes = np.unique(board.places, axis=0, return_counts=True)[1]
    assert sorted(int(text[1:]) for text in counts) == sorted(sizes[sizes > 1])
