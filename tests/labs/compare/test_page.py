from playwright.sync_api import expect

from clusterlab.state import link
from tests.browser.acting import PHONE, expect_address, press
from tests.own_tables import with_table


def tile(page, method):
    return page.locator(f'[data-method="{method}"]')


def test_the_first_screen_holds_every_method_and_the_controls_reach_the_link(visit):
    page = visit("/compare", ready="[data-method]")
    expect(tile(page, "ward")).to_be_in_viewport(ratio=1)
    expect(tile(page, "single").locator("[data-best]")).to_contain_text("Agreement")

    page.get_by_text("A closer look:").click()
    tile(page, "ward").click()
    expect(page.get_by_text("Heat map of Ward")).to_be_attached()
    page.get_by_role("slider", name="Clusters").press("ArrowRight")
    expect(tile(page, "ward")).to_contain_text("3 clusters")
    expect_address(page, "groups=3&compared=ward")
    press(page, "Reset the number of clusters")
    expect(tile(page, "ward")).to_contain_text("2 clusters")
    press(page, "More methods and scores")
    expect(tile(page, "median")).to_contain_text("Cophenetic")


def test_names_stay_plain_text_in_the_plots_and_a_phone_needs_no_sideways_scroll(visit):
    names = ["<b>bold</b>", "$x^2$ &amp;", "#000001 %{x}"]
    table = with_table("compare", {"name": names, "x": [1, 2, 9], "y": [1, 3, 8]}, names="name")
    page = visit(f"/compare?{link.write(table.workspace)}", ready="[data-method]", **PHONE)
    page.get_by_text("A closer look:").click()
    for plot in ("Silhouette plot", "Heat map"):
        ticks = page.locator(f'[aria-label^="{plot}"] .ytick text')
        expect(ticks).to_have_count(3)
        assert sorted(ticks.all_text_contents()) == [f"{n} {x}" for n, x in enumerate(names, 1)]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
