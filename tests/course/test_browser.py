import pytest
from playwright.sync_api import expect

from clusterlab.course.lesson import Tap
from clusterlab.course.lessons import LESSONS
from clusterlab.course.playing import Play
from clusterlab.shell.site import LABS
from tests.browser.acting import PHONE, centre, expect_address, go_to, point, press

STEPS = LESSONS["hubs"].steps
TAP = next(n for n, step in enumerate(STEPS, 1) if isinstance(step.task, Tap))
FITS = """(e) => { const b = e.getBoundingClientRect();
  return b.left >= 0 && b.right <= innerWidth && b.top >= 0 && b.bottom <= innerHeight }"""


def test_a_step_by_touch_on_a_slow_network_and_through_a_refresh(visit, network):
    page = visit(f"/learn?lesson=hubs&step={TAP}", at=network, **PHONE)
    right = Play(STEPS[TAP - 1], LABS).solution
    page.touchscreen.tap(*centre(point(page, 2)))
    expect(page.locator('.verdict[data-tone="wrong"]')).to_be_visible()
    page.touchscreen.tap(*centre(point(page, right)))
    expect(page.locator('.verdict[data-tone="right"]')).to_be_visible()
    assert all(
        page.locator(one).evaluate(FITS) for one in (".prompt", ".telling .verdict", "[data-board]")
    )
    page.locator(".term").first.tap()
    expect(page.locator(".meaning:not(:empty)")).to_be_visible()

    network.cut()  # the next step is here already
    press(page, "Next")
    expect(page.locator(".player > .head h1")).to_have_text(STEPS[TAP].headline)
    network.mend()
    expect_address(page, f"step={TAP + 1}")
    network.delay = 0
    page.reload()
    press(page, "Back")
    expect(page.locator('.verdict[data-tone="right"]')).to_be_visible()


def test_progress_outlasts_the_browser_but_the_next_visitor_is_asked(visit):
    page = visit("/learn", ready=".contents a")
    page.get_by_role("link", name="Start the first lesson").click()
    press(page, "Show me")
    expect(page.locator(".strip [data-passed]")).to_have_count(1)
    go_to(page, "hubs")
    expect_address(page, "/hubs\\?data=eight-points&example=1$")
    page.go_back()
    expect(page.locator(".telling .verdict")).to_be_visible()
    page.go_back()
    expect(page.locator(".contents [data-passed]")).to_have_count(1)

    address, later = page.url, page.context.new_page()
    page.close()
    later.goto(address)
    expect(later.get_by_text("Is it yours?")).to_be_visible()
    expect(later.locator(".contents [data-passed]")).to_have_count(0)
    press(later, "Continue")
    expect(later.locator(".contents [data-passed]")).to_have_count(1)
    press(later, "Leave")
    expect(later.locator(".contents [data-passed]")).to_have_count(0)


@pytest.mark.slow
def test_every_step_draws_with_a_clicker_and_fits_the_projector(visit):
    page = visit("/learn?lesson=groups&present=1", ready=".stage .lab[data-focus]")
    for name, lesson in LESSONS.items():
        for step in lesson.steps:
            expect(page.locator(".player > .head h1")).to_have_text(step.headline)
            expect(page.locator(".stage :is(.plot, canvas, table):visible").first).to_be_visible()
            page.keyboard.press("PageDown")
            expect(page.locator(".telling .verdict")).to_be_visible()
            assert page.locator(".telling .verdict").evaluate(FITS), (name, step.headline)
            page.keyboard.press("PageDown")
        page.locator(".recap a").first.click()
