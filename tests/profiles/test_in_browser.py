from playwright.sync_api import expect

from tests.browser.acting import expect_address


def test_a_cluster_is_named_lit_and_recut_from_the_panels(visit):
    page = visit("/tree?data=penguins&standardize=1&method=ward&maxclust=3")
    page.get_by_text("What is each cluster?").click()
    page.get_by_label("Name of cluster 3").fill("Big <b>ones")
    page.keyboard.press("Enter")
    expect(page.locator(".cluster-keys")).to_contain_text("3 Big <b>ones")
    page.get_by_label("Light up cluster 3").click()
    expect(page.locator("[data-board] [data-point][data-lit]")).to_have_count(123)
    assert page.evaluate("window.Plotly") is None

    page.get_by_text("How many clusters?").click()
    curve = page.locator(".how-many .plot").first
    expect(page.get_by_text("2 clusters stand out")).to_be_visible()
    curve.click(position={"x": curve.bounding_box()["width"] * 0.2, "y": 40})
    expect_address(page, "maxclust=2")
    expect(page.get_by_label("Name of cluster 1")).to_have_value("Big <b>ones")
    page.get_by_text("Box plots").click()
    expect(page.locator(".profiles .statistics .boxlayer").first).to_be_attached()
    page.get_by_label("Name of cluster 2").fill("Half typed")
    page.reload()
    expect(page.locator(".cluster-keys")).to_contain_text("2 Half typed")
