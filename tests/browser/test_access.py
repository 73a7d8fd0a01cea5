"""Every page in turn: what axe-core finds in our markup, and how it fits a small screen."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from clusterlab.shell.site import LABS
from tests.browser.acting import MODULE, VIEW, go_to, settle

AXE = """async () => {
  const { violations } = await axe.run(".app, [data-announcer]", {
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


def put_to_work(page, lab):
    """Two steps on, with a prediction asked for, and with the page's folds and last tab open."""
    if lab.address == "learn":
        page.locator('main a[href*="lesson="]').first.click()
        settle(page)
    if call := (lab.clicker or {}).get("next"):
        send = f"async (call) => (await {MODULE}('live/channel.js')).send(...call)"
        for _ in range(2):
            page.evaluate(send, [call.action, dict(call.arguments)])
    for control in (page.get_by_role("switch", name="Predict first"), page.get_by_role("tab").last):
        if control.is_visible():
            control.click()
    settle(page)
    page.eval_on_selector_all(
        f"{VIEW} details:not([data-fold]), main details.tables",
        "(folds) => folds.forEach((fold) => (fold.open = true))",
    )
    page.wait_for_timeout(300)  # for what the folds ask for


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
@pytest.mark.slow
def test_every_page_has_a_heading_fits_and_passes_axe(visit, theme, width, height):
    phone = width < 760
    page = visit(
        "/hubs",
        viewport={"width": width, "height": height},
        color_scheme=theme,
        reduced_motion="reduce",
        has_touch=phone,
        is_mobile=phone,
    )
    page.evaluate(AXE_SCRIPT)
    faults = []
    for title, lab in LABS.items():
        go_to(page, title)
        settle(page)
        page.get_by_test_id("stMain").evaluate("(main) => main.scrollTo(0, 0)")
        expect(page.get_by_role("heading", level=1)).to_have_count(1)
        if phone and title == "hubs":
            expect(page.locator("[data-board]")).to_be_in_viewport(ratio=1)
            expect(page.get_by_role("button", name="Next hub")).to_be_in_viewport(ratio=1)
            page.get_by_text("Menu", exact=True).tap(trial=True)  # nothing covers it
        if phone:
            # On the plot where Start's loops are drawn, a finger draws.
            plots = page.locator(
                ".plot:not(.guess *) > :is(svg, canvas), canvas[data-map], .js-plotly-plot"
            )
            for plot in plots.filter(visible=True).all()[:2]:
                faults += [] if swipe_scrolls(page, plot) else [f"{title}: a plot traps the scroll"]
        put_to_work(page, lab)
        faults += [f"{title}: {fault}" for fault in page.evaluate(AXE)]
        faults += [f"{title} scrolls sideways"] if page.evaluate(TOO_WIDE) else []
    assert not faults, "\n".join(faults)
    assert page.evaluate(SPINNER_SECONDS) == "0s"
