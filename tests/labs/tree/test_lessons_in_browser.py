"""The steps of the tree lessons that are done by hand, on a phone."""

from playwright.sync_api import expect

from tests.browser.acting import PHONE, centre, press

READY = ".stage-box > .lab"


def expect_verdict(page, tone):
    expect(page.locator(".telling .verdict")).to_have_attribute("data-tone", tone)


def tap_link(page, node):
    page.touchscreen.tap(*centre(page.locator(f'[data-node="{node}"]')))


def test_links_are_selected_and_flipped_and_the_line_is_dragged(visit):
    page = visit("/learn?lesson=inconsistency&step=2", ready=READY, **PHONE)
    for node, tone in ((11, "wrong"), (9, "right")):
        tap_link(page, node)
        expect_verdict(page, tone)
    press(page, "Next")
    box = page.locator(".telling form input")
    expect(box).to_be_visible()
    tap_link(page, 7)  # which must not take away the link that the question is about
    box.fill("1.15")
    box.press("Enter")
    expect(page.locator(".telling .verdict")).to_contain_text("1.153 deviations")

    page = visit("/learn?lesson=merges&step=7", ready=READY, reduced_motion="reduce", **PHONE)
    for node, tone in ((6, "wrong"), (8, "right")):
        tap_link(page, node)
        expect_verdict(page, tone)

    page = visit("/learn?lesson=cuts&step=1", ready=READY, **PHONE)
    for under, tone in ((15, "wrong"), (14, "right")):
        x, y = centre(page.locator(".knob"))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, centre(page.locator(f'[data-node="{under}"]'))[1] + 10, steps=3)
        page.mouse.up()
        expect_verdict(page, tone)
