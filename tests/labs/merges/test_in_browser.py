import pytest
from playwright.sync_api import expect

from tests.browser.acting import attributes, centre, press


def test_merges_step_both_ways_light_up_and_flip(visit):
    page = visit("/merges?method=single")
    press(page, "Next merge")
    expect(page.get_by_text("Merge 2 of 7")).to_be_visible()
    expect(page.locator(".joining .half")).to_have_count(2)
    page.locator("td[data-worked]").hover()
    assert attributes(page, "[data-point][data-lit]", "data-point") == ["1", "2", "3"]
    page.get_by_role("button", name="6 and 7: 1.41").press("Enter")
    expect(page.locator(".worked")).to_contain_text("From point 6 to point 7: √(1² + 1²) ≈ 1.414")
    expect(page.get_by_role("button", name="6 and 7: 1.41")).to_be_focused()
    press(page, "End")
    leaves = page.locator(".names text")
    expect(page.locator(".targets .link")).to_have_count(7)
    before = leaves.all_text_contents()
    page.mouse.click(*centre(page.locator('[data-node="9"]')))
    expect(leaves).not_to_have_text(before)
    assert sorted(leaves.all_text_contents()) == sorted(before)
    press(page, "Back")
    expect(page.get_by_text("Merge 7 of 7")).to_be_visible()


@pytest.mark.parametrize("more", ["", "&present=1"])
def test_the_us_cities_table_is_whole_at_every_step(visit, more):
    page = visit(f"/merges?data=us-cities{more}")
    for merge in range(1, 10):
        expect(page.get_by_text(f"Merge {merge} of 9")).to_be_visible()
        for part in (".distances table", ".worked", "[data-dendrogram]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        press(page, "Next merge")
