import pytest
from playwright.sync_api import expect

from tests.browser.acting import VIEW, attributes, centre, expect_address, labels, point, press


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
    expect_address(page, r"/hubs\?data=five-points&first=4")


def test_a_choice_in_a_tie_is_followed_through_back_and_a_refresh(visit):
    page = visit("/hubs?data=eight-points&first=7&predict=1")
    page.mouse.click(*centre(point(page, 8)))
    expect_address(page, "hub_choices=8")
    press(page, "Back")
    expect(page.locator(".lab.hubs")).to_have_attribute("data-hubs", "1")
    page.reload()
    press(page, "Next hub")
    expect(page.locator(".story")).to_contain_text("we follow your choice, point 8")

    page = visit("/merges?data=eight-points&predict=1")
    page.locator("td.choice").get_by_text("1", exact=True).last.click()
    expect(page.locator(".story")).to_contain_text("Tie: 3 pairs")
    expect_address(page, "merge_choices=4,5")
    page.reload()
    expect(page.locator(".story")).to_contain_text("From point 4 to point 5: √(1² + 0²) = 1")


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
