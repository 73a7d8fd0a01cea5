"""The first three lessons on a phone, by touch alone, with the slips that a student makes."""

from playwright.sync_api import expect

from tests.browser.acting import PHONE, centre, point, press


def begin(page, headline):
    page.locator(".player > .foot > :last-child").tap()
    expect(page.get_by_role("heading", name=headline)).to_be_visible()
    settle(page)


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.wait_for_function("document.getAnimations().length === 0")


def tap(page, *numbers):
    for number in numbers:
        page.touchscreen.tap(*centre(point(page, number)))


def told(page, tone, words):
    """The picture, the question and the verdict are on screen together."""
    verdict = page.locator(f'.telling .verdict[data-tone="{tone}"]')
    expect(verdict).to_contain_text(words)
    for shown in (verdict, page.locator(".telling .prompt"), page.locator("[data-board]")):
        expect(shown).to_be_in_viewport(ratio=0.99)
    settle(page)


def type_number(page, text):
    page.locator(".telling input").fill(text)
    press(page, "Check")


def test_groups(visit):
    page = visit("/learn?lesson=groups&step=2", **PHONE)
    tap(page, 1, 2, 3)
    press(page, "These are my groups")
    told(page, "wrong", "still grey")
    press(page, "Next group")
    tap(page, 4, 5)
    press(page, "These are my groups")
    told(page, "right", "found 4 clusters")
    begin(page, "Close is a number")
    tap(page, 3, 4)
    told(page, "wrong", "in line")
    tap(page, 2, 7)
    told(page, "right", "4 across and 3 up")
    begin(page, "Your turn to measure")
    expect(page.locator(".tags .side")).to_have_text(["?", "3", "4"])
    type_number(page, "25")
    told(page, "wrong", "square root")
    type_number(page, "5")
    told(page, "right", "more squares")


def test_hubs_and_the_first_hub_on_slow_wifi(visit, network):
    page = visit("/learn?lesson=hubs&step=1", at=network, **PHONE)
    tap(page, 6)
    told(page, "right", "only hub")
    begin(page, "The farthest point is next")
    tap(page, 2)
    told(page, "wrong", "7.071")
    tap(page, 8)
    told(page, "right", "8.062")
    begin(page, "Points change sides")
    tap(page, 7)
    told(page, "wrong", "so it stays")

    page = visit("/learn?lesson=hubs&step=8", at=network, **PHONE)
    (left, low), (right, high) = centre(point(page, 1)), centre(point(page, 2))
    for place in ((left - 30, low), (right + 30, high), (right, low + 5), (right + 28, low)):
        page.touchscreen.tap(*place)
    told(page, "right", "Three hubs")

    page = visit("/learn?lesson=first-hub&step=3", at=network, **PHONE)
    tap(page, 4)
    press(page, "Next hub")
    told(page, "right", "{1,2} {3,4,5}")
    begin(page, "Find another ending")
    tap(page, 2)
    told(page, "wrong", "same clusters")
    tap(page, 3)
    told(page, "right", "3 outcomes")
