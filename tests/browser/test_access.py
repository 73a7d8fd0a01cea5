"""Every page in turn: what axe-core finds in our markup, and how it fits a small screen."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.acting import go_to, point, press

READY = {
    "Start": ".lab.start [data-point]",
    "Hubs": ".lab.hubs [data-point]",
    "First hub": "[data-start]",
    "Scaling": ".lab.scaling [data-point]",
    "Merges": ".lab.merges td",
    "Tree": "[data-count]",
    "Compare": "[data-method]",
    "Satellite": ".kinds button",
    "Exercises": ".answer",
    "Data": ".st-key-shelf img",
    "Teacher": ".st-key-assignment-link",
}
AXE = """async () => {
  const { violations } = await axe.run(".lab, .lab-trouble, .stHtml, [data-announcer]", {
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`));
}"""
SPINNER_SECONDS = """() => {
  const trouble = document.querySelector(".lab-trouble");
  trouble.dataset.busy = "";
  return getComputedStyle(trouble, "::before").animationDuration;
}"""
TOO_WIDE = """() => [document.documentElement, document.querySelector('[data-testid="stMain"]')]
  .some((frame) => frame.scrollWidth > frame.clientWidth)"""


def group_and_reveal(page):
    point(page, 1).click(force=True)
    press(page, "Compare with the algorithm")
    page.wait_for_selector(".verdict .sentence")


def place_two_hubs(page):
    point(page, 7).click(force=True)
    page.wait_for_selector('[data-hubs="1"]')
    press(page, "Next hub")
    page.wait_for_selector("td.beyond")
    page.locator("[data-board]").press("Enter")


def predict_a_merge(page):
    page.get_by_text("Predict first").click()
    page.locator("td.choice button").last.click()
    page.wait_for_selector('[data-tone="wrong"]')


def select_a_link(page):
    press(page, "Inconsistency")
    page.locator('[data-node="15"]').dispatch_event("click")
    page.wait_for_selector(".link-card dd")


def select_a_cluster(page):
    page.locator(".kinds button").first.click()
    page.get_by_text("The clusters as a table").click()
    page.wait_for_selector(".folded-table td")


def solve_a_step(page):
    press(page, "6. Reading a tree")
    page.get_by_text("The dendrogram as a table").click()
    expect(page.locator(".folded-table tbody tr").first).to_contain_text("point")
    press(page, "Show the solution")
    page.wait_for_selector(".worked li")


def open_a_lesson(page):
    page.get_by_role("tab", name="Lessons").click()
    page.wait_for_selector(".run-sheet")


AT_WORK = {
    "Start": group_and_reveal,
    "Hubs": place_two_hubs,
    "Merges": predict_a_merge,
    "Tree": select_a_link,
    "Satellite": select_a_cluster,
    "Exercises": solve_a_step,
    "Teacher": open_a_lesson,
}


def swipe_scrolls(page, plot):
    """Whether a finger that sets off upwards from an empty part of a plot moves the page."""
    main = page.get_by_test_id("stMain")
    plot.evaluate("(plot) => plot.scrollIntoView({ block: 'end' })")
    main.evaluate("(main) => main.scrollBy(0, -30)")
    before, box = main.evaluate("(main) => main.scrollTop"), plot.bounding_box()
    x, y = box["x"] + 0.3 * box["width"], box["y"] + 0.2 * box["height"]
    touch = page.context.new_cdp_session(page)
    for kind, rise in (("Start", 0), ("Move", 25), ("Move", 50), ("Move", 50.5), ("Cancel", None)):
        fingers = [] if rise is None else [{"x": x, "y": y - rise}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    page.evaluate("new Promise(requestAnimationFrame)")
    return main.evaluate("(main) => main.scrollTop") > before


@pytest.mark.parametrize(
    ("theme", "width", "height"), [("light", 1366, 768), ("dark", 360, 740)], ids=["light", "dark"]
)
def test_every_page_has_a_heading_fits_and_passes_axe(visit, theme, width, height):
    phone = width < 760
    page = visit(
        "/",
        viewport={"width": width, "height": height},
        color_scheme=theme,
        reduced_motion="reduce",
        has_touch=phone,
        is_mobile=phone,
    )
    page.evaluate(AXE_SCRIPT)
    faults = []
    for title, ready in READY.items():
        go_to(page, title, ready)
        if title == "Compare":
            page.get_by_text("A closer look:").click()
            page.wait_for_selector(".st-key-heat-map .annotation")
        page.get_by_test_id("stMain").evaluate("(main) => main.scrollTo(0, 0)")
        expect(page.get_by_role("heading", level=1)).to_have_count(1)
        if phone and title == "Hubs":
            expect(page.locator("[data-board]")).to_be_in_viewport(ratio=1)
            expect(page.get_by_role("button", name="Next hub")).to_be_in_viewport(ratio=1)
            # Questions, Share and Download leave the list of pages within reach.
            page.get_by_test_id("stExpandSidebarButton").tap(trial=True)
        if phone:
            # On the plot where Start's loops are drawn, a finger draws.
            plots = page.locator(
                ".plot:not(.guess *) > :is(svg, canvas), canvas[data-map], .js-plotly-plot"
            )
            for plot in plots.filter(visible=True).all()[:2]:
                faults += [] if swipe_scrolls(page, plot) else [f"{title}: a plot traps the scroll"]
        if title in AT_WORK:
            if not phone:  # once is enough, and axe is slow
                faults += [f"{title}, as it opens: {fault}" for fault in page.evaluate(AXE)]
            AT_WORK[title](page)
        faults += [f"{title}: {fault}" for fault in page.evaluate(AXE)]
        faults += [f"{title} scrolls sideways"] if page.evaluate(TOO_WIDE) else []
    assert not faults, "\n".join(faults)
    assert page.evaluate(SPINNER_SECONDS) == "0s"
