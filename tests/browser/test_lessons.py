import pytest
from playwright.sync_api import expect

from tests.browser.acting import VIEW, expect_address, press


def test_a_question_is_one_click_and_its_answer_waits(visit):
    page = visit("/hubs?data=iris")
    page.get_by_role("button", name="Questions").click()
    press(page, "Does R always shrink as hubs are added?")
    expect(page.locator("circle[data-radius]")).to_have_count(4)
    assert "R grows" not in page.locator(".question").inner_text()
    page.get_by_text("Show the answer").click()
    assert "R grows" in page.locator(".question").inner_text()


@pytest.mark.parametrize("path", ["", "hubs", "first-hub", "scaling", "merges", "tree", "compare"])
def test_a_page_with_too_many_rows_says_so_and_its_offer_works(visit, path):
    page = visit(f"/{path}?data=landsat", ready=VIEW)
    if path == "merges":  # which takes its own small sample
        expect(page.get_by_text("sample of 12 of 122,848 rows")).to_be_visible()
        return
    expect(page.get_by_text("a page takes up to 20,000").first).to_be_visible()
    press(page, "Use a sample of 2,000")
    expect_address(page, "sample=2000")
    expect(page.get_by_text("a page takes up to 20,000")).to_have_count(0)
