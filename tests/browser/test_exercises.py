from playwright.sync_api import expect

from tests.browser.acting import PHONE, centre, point, press
from tests.browser.harness import Server

HOMEWORK = "/exercises?set=7,2&as=homework&code=ab12&title=%3Ci%3EWeek+3&x=1"
NAME = "<img src=x> **B7**"


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_practice_by_touch_gives_a_hint_and_then_the_working(visit):
    page = visit("/exercises?variant=6-1", **PHONE)
    page.locator('[data-tap="1"]').tap()
    expect(point(page, 1)).to_have_attribute("data-cluster", "1")
    press(page, "Check")
    expect(page.locator('[data-tone="wrong"]')).to_contain_text("too many clusters")
    press(page, "Show the solution")
    expect(page.locator(".worked")).to_contain_text("That leaves")
    press(page, "Next step")
    expect(page.locator('[data-state="shown"]')).to_have_count(1)


def test_homework_survives_a_refresh_and_asks_a_returning_visitor_first(visit):
    page = visit(HOMEWORK, ready=".welcome form")
    type_in(page, "Your name, or the code", NAME)
    type_in(page, "Mean", "6,25")
    expect(page.get_by_label("Deviation")).to_be_focused()
    page.reload()
    expect(page.locator(".lines b").first).to_have_text("Mean = 6,25")
    expect(page.locator(".desk h1")).to_have_text("<i>Week 3")

    address, later = page.url, page.context.new_page()
    page.close()
    later.goto(address)
    offer = later.get_by_role("button", name=f"Continue as {NAME}")
    expect(offer).to_be_visible()
    assert "6,25" not in later.content()
    press(later, "Start clean")
    type_in(later, "Your name, or the code", "C9")
    expect(later.get_by_label("Mean")).to_have_value("")
    press(later, "Leave")
    offer.click()  # starting clean lost nobody's work
    expect(later.locator(".lines b").first).to_have_text("Mean = 6,25")

    press(later, "Hand in")
    with later.expect_download() as download:
        press(later, "Download my work")
    assert "6,25" in download.value.path().read_text(encoding="utf-8")


def test_answers_given_while_the_server_restarts_are_kept(visit):
    with Server() as server:
        page = visit(HOMEWORK, ready=".welcome form", at=server)
        type_in(page, "Your name, or the code", "C9")
        type_in(page, "Mean", "5")
        expect(page.get_by_label("Deviation")).to_be_focused()
        server.stop()
        page.keyboard.type("2.5\n")
        server.start()
        expect(page.locator(".lines b")).to_have_text(
            ["Mean = 5", "Deviation = 2.5"], timeout=40000
        )


def test_predicting_on_the_board_and_in_the_table(visit):
    page = visit("/hubs?data=eight-points&first=1&predict=1")
    page.mouse.click(*centre(point(page, 8)))
    expect(page.locator(".lab.hubs")).to_have_attribute("data-hubs", "2")
    page = visit("/merges?points=0_10_1_30&predict=1")
    page.locator("td.choice").get_by_text("1", exact=True).click()
    expect(page.locator('[data-tone="right"]')).to_contain_text("1 and 3 merged")
