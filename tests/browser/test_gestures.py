"""A control does what it shows."""

from playwright.sync_api import expect

from tests.browser.acting import expect_address, press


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
