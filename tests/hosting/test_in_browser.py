"""The app inside Streamlit's page: each reach in JavaScript and CSS, and a first visit."""

import re

from playwright.sync_api import expect

from clusterlab.folders import ROOT
from clusterlab.shell.site import LABS
from tests.browser.acting import expect_address, expect_points, go_to, on_board, stored_points

IS_FADED = """(app) => {
  for (let one = app; one; one = one.parentElement)
    if (getComputedStyle(one).opacity < 1) return true;
}"""


def fetched(page):
    return page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")


def test_every_module_comes_in_one_file_and_no_icon_font_comes(visit):
    page = visit("/hubs")
    for address in LABS:
        go_to(page, address)
    names = [name.rpartition("/")[2] for name in fetched(page) if "/views/" in name]
    assert {name for name in names if name.endswith(".js")} - {"plotly.js"} == {"modules.js"}
    assert not [name for name in fetched(page) if "MaterialSymbols" in name]
    assert not [name for name in fetched(page) if "/hubs/_stcore" in name]


def test_of_streamlits_page_only_the_menu_shows_and_it_changes_the_theme(visit):
    page = visit("/hubs?points=1,1_2,2_5,1")
    styles = (ROOT / "clusterlab/hosting/reaches.css").read_text()
    for part in set(re.findall(r'data-testid="(\w+)"', styles)) - {"stStatusWidget"}:
        expect(page.get_by_test_id(part)).to_have_count(1)
    assert page.locator(".app").bounding_box()["y"] == 0

    go_to(page, "tree")
    ink = page.locator(".app").evaluate("(app) => getComputedStyle(app).color")
    page.get_by_test_id("stMainMenu").get_by_role("button").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator(".app")).not_to_have_css("color", ink)
    page.keyboard.press("Escape")
    page.wait_for_timeout(300)  # for Streamlit's rerun, which must not bring its own page back
    expect_address(page, r"/tree\?.*points=1,1_2,2_5,1")
    expect(page).to_have_title(re.compile("^Tree"))
    expect_points(page, 3)

    page.go_back()
    expect(page.locator("main[data-page]")).to_have_attribute("data-page", "hubs")
    expect_address(page, r"/hubs\?.*points=1,1_2,2_5,1")


def test_streamlits_dialog_never_shows_while_the_connection_is_lost(visit, network):
    network.delay = 0
    page = visit("/hubs?points=1,1_2,2_5,1", at=network)
    page.clock.install()
    network.cut()
    page.mouse.click(*on_board(page, 0.5, 0.3))
    for _ in range(20):  # Streamlit shows it after several tries
        page.clock.fast_forward(10_000)
        page.wait_for_timeout(50)
        assert page.get_by_role("dialog").count() == 0
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    expect(page.get_by_test_id("stStatusWidget")).to_be_hidden()
    page.wait_for_timeout(700)  # after which Streamlit fades what it takes for out of date
    assert not page.locator(".app").evaluate(IS_FADED)
    network.mend()
    page.clock.fast_forward(70_000)
    stored_points(page, 4)
    page.wait_for_timeout(500)  # for Streamlit's own return
    page.mouse.click(*on_board(page, 0.7, 0.3))
    stored_points(page, 5)
    expect(page).to_have_title(re.compile("^Hubs"))


def hold(page, address, held):
    """The next request for that address goes into `held`, unanswered."""
    page.route(address, lambda route, _request: held.append(route), times=1)


def test_a_page_loads_after_a_drop_of_four_seconds_at_any_stage(browser, network):
    """Each page is held at one of its requests, and all lose the connection together."""
    network.delay = 0
    stages = ["modules.js", "styles.css", "js/index.", "BidiComponent", "host-config", "/scene"]
    held, pages = [], [browser.new_page() for _ in stages]
    for page, stage in zip(pages, stages, strict=True):
        hold(page, re.compile(re.escape(stage)), held)
        with page.expect_request(lambda request, stage=stage: stage in request.url):
            page.goto(f"{network.url}/hubs?data=eight-points", wait_until="commit")
    network.cut()
    pages[0].wait_for_timeout(100)
    for route in held:
        route.abort()
    pages[0].wait_for_timeout(4000)
    network.mend()
    for page, stage in zip(pages, stages, strict=True):
        expect(page.locator("[data-point]"), stage).to_have_count(8, timeout=30_000)
        expect(page.get_by_text("Error")).to_have_count(0)
        page.close()


def test_a_scene_follows_its_job_and_a_slow_action_does_not_hold_the_page(visit):
    page = visit("/hubs?data=blobs&size=5000&seed=8")
    with page.expect_request("**/views/wait"):
        page.locator('nav a[data-page="tree"]').first.dispatch_event("click")
    page.wait_for_selector("[data-count]")
    expect(page.locator(".lab-trouble")).to_be_hidden()

    held = []
    go_to(page, "hubs")
    hold(page, "**/views/scene", held)
    page.get_by_role("switch", name="Standardize").click()
    go_to(page, "data")
    expect(page.get_by_text("Working…")).to_be_visible()
    held[0].continue_()
    go_to(page, "hubs")
    expect_address(page, "standardize=1")
