from playwright.sync_api import expect

from tests.browser.acting import attributes, centre, press


def test_merges_step_both_ways_light_up_and_flip(visit):
    page = visit("/merges?method=single")
    press(page, "Next merge")
    expect(page.get_by_text("Merge 2 of 7")).to_be_visible()
    page.locator("td.farthest").hover()
    assert attributes(page, "[data-point][data-lit]", "data-point") == ["1", "2", "3"]
    press(page, "End")
    leaves = page.locator(".names text")
    expect(page.locator(".targets .link")).to_have_count(7)
    before = leaves.all_text_contents()
    page.mouse.click(*centre(page.locator('[data-node="9"]')))
    expect(leaves).not_to_have_text(before)
    assert sorted(leaves.all_text_contents()) == sorted(before)
    press(page, "Back")
    expect(page.get_by_text("Merge 7 of 7")).to_be_visible()
