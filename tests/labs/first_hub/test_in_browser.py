import pytest
from playwright.sync_api import expect

from tests.browser.acting import (
    centre,
    expect_address,
    point,
    press,
)


def test_outcomes_follow_a_drag_and_a_picture_opens_its_run(visit):
    page = visit("/first-hub")
    expect(page.locator("[data-outcomes]")).to_have_text("3")
    x, y = centre(point(page, 2))
    page.mouse.move(*centre(point(page, 3)))
    page.mouse.down()
    page.mouse.move(x + 10, y + 20, steps=4)
    expect(page.locator("[data-outcomes]")).to_have_text("1")
    page.mouse.up()
    press(page, "Undo")
    expect(page.locator("[data-outcomes]")).to_have_text("3")
    press(page, "From point 4")
    expect_address(page, r"/hubs\?data=five-points.*first=4")


@pytest.mark.parametrize("present", ["", "&present=1"])
def test_no_card_is_cut_off_and_a_tap_shows_a_points_run(visit, present):
    page = visit(f"/first-hub?points=1,1_1,2_2,1_8,1_9,1_6,6_5,5_9,9_5,1{present}")
    expect(page.locator("[data-outcomes]")).to_have_text("4")
    for card in page.locator("[data-start]").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    page.mouse.click(*centre(point(page, 9)))
    expect(page.locator("[data-start][data-lit]")).to_have_text("From point 9")
    page.locator("[data-start]").first.focus()
    page.keyboard.press("Enter")
    expect_address(page, "/hubs.*first=1")
