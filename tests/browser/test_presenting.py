import pytest
from playwright.sync_api import expect

from clustering import hub_cluster
from clusterlab.labs.satellite.picture import landsat
from clusterlab.shell.site import LABS
from tests.browser.acting import VIEW, centre, expect_address, go_to, open_menu, point, press


def fits(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_in_viewport(ratio=1)


def test_a_clicker_steps_the_hubs_and_a_click_lands_on_its_magnified_point(visit):
    page = visit("/hubs?data=eight-points")
    fits(page, "[data-board]", ".transport")
    size = point(page, 7).bounding_box()["width"]
    press(page, "Present")
    expect(page.get_by_role("combobox", name="Data")).to_be_hidden()
    expect(page.get_by_role("button", name="Exit")).to_be_visible()
    assert point(page, 7).bounding_box()["width"] > 1.3 * size
    fits(page, "[data-board]", ".transport")

    page.mouse.click(*centre(point(page, 7)))
    press(page, "Next hub")
    for key, hubs in [("Space", 3), ("PageDown", 4), ("PageUp", 3), ("ArrowLeft", 2)]:
        page.keyboard.press(key)
        expect(page.locator(".lab.hubs")).to_have_attribute("data-hubs", str(hubs))
    expect_address(page, "first=7&step=2&present=1")
    for key, rule in [
        ("ArrowDown", "farthest"),
        ("ArrowDown", "reassign"),
        ("ArrowUp", "farthest"),
    ]:
        page.keyboard.press(key)
        expect_address(page, f"step=3&phase={rule}")
    page.keyboard.press("ArrowUp")
    expect_address(page, "step=2&present=1")

    page.reload()
    open_menu(page, "Share")
    expect(page.locator(".share code")).to_contain_text("first=7&step=2")
    expect(page.locator(".share code")).not_to_contain_text("present")
    press(page, "Exit")
    expect(page.get_by_role("combobox", name="Data")).to_be_visible()


def test_a_clicker_takes_the_tree_through_its_cuts(visit):
    page = visit("/tree?data=eight-points&criterion=distance&cutoff=7&present=1")
    fits(page, "[data-board]", ".branches", "[aria-label=Cutoff]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-count]")).to_have_text("3")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Present")).to_be_visible()
    fits(page, "[data-board]", ".branches", "[aria-label=Cutoff]")


def test_after_a_click_in_a_list_the_arrows_still_step_and_a_pixel_is_where_it_shows(visit):
    page = visit("/merges?points=0_10_1_30&predict=1&present=1")
    page.locator("td.choice").get_by_text("30", exact=True).click()
    expect(page.locator('[data-tone="wrong"]')).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect_address(page, "merges=1")

    page = visit("/satellite?present=1", ready="[data-map][data-hubs]")
    box = page.locator("[data-picture]").bounding_box()
    page.mouse.click(box["x"] + 0.95 * box["width"], box["y"] + 0.9 * box["height"])
    expect_address(page, f"pixel_cluster={hub_cluster(landsat().table).labels[-1]}")
    page.keyboard.press("ArrowRight")
    expect_address(page, "pixel_hubs=11")


@pytest.mark.slow
def test_every_lab_fits_a_projector_and_answers_a_clicker(visit):
    page = visit("/hubs?present=1")
    too_wide = """(view) => view.closest('[data-testid="stMain"]').scrollWidth > innerWidth"""
    for address, lab in LABS.items():
        if lab.group == "Labs" and lab.clicker:
            go_to(page, address)
            expect_address(page, f"/{address}.*present=1")
            expect(page.get_by_role("button", name="Exit"), address).to_be_in_viewport(ratio=1)
            plot = page.locator(f"{VIEW} :is(.plot, canvas):visible").first
            expect(plot, address).to_be_in_viewport(ratio=0.99)
            assert not page.locator(".app").evaluate(too_wide), address
            before = page.url
            page.keyboard.press("PageDown")
            expect(page, address).not_to_have_url(before)
