import numpy as np
from playwright.sync_api import expect

from clustering import dbscan
from clusterlab.state.space import Space
from tests.browser.acting import PHONE, attributes, centre, expect_address, labels, point, press
from tests.visiting import opened

SLIDE = """(slider, eps) => {
  slider.value = eps;
  slider.dispatchEvent(new Event("input"));
}"""


def test_eps_slides_without_the_server_and_draws_the_engines_clusters(visit, network):
    for query, stops in {
        "data=unequal-blobs&min_points=5": (0.05, 0.2, 0.33, 0.5, 0.9, 1.8),
        "data=iris&columns=1,2": (0.1, 0.2, 0.3),  # full of ties, and of shared border points
    }.items():
        page, workspace = visit(f"/density?{query}", at=network), opened("density", query)
        network.cut()
        for eps in stops:
            page.get_by_role("slider", name="Radius ε").evaluate(SLIDE, eps)
            result = dbscan(Space.of(workspace).points, eps, workspace.settings.min_points)
            assert [label or 0 for label in labels(page)] == result.labels.tolist()
            forms = np.where(result.core, None, np.where(result.border, "hollow", "cross"))
            assert attributes(page, "[data-point]", "data-form") == forms.tolist()
        network.mend()
        expect_address(page, f"eps={eps}")


def test_on_a_phone_a_point_is_counted_and_a_cluster_grows_beside_its_words(visit):
    page = visit("/density?data=eight-points&eps=1.2&min_points=3", **PHONE)
    sentence = page.locator(".sentence")
    page.touchscreen.tap(*centre(point(page, 2)))
    expect(sentence).to_contain_text("so it is a border point")
    expect(page.locator("[data-board] text", has_text="2 points")).to_be_visible()
    expect(sentence).to_be_in_viewport(ratio=1)
    press(page, "Grow the clusters")
    expect(sentence).to_contain_text("starts cluster 1")
    assert [label or 0 for label in labels(page)] == [1, 0, 0, 0, 0, 0, 0, 0]
    press(page, "Next step")
    expect(sentence).to_contain_text("complete, with 3 points")
    press(page, "Play")
    page.wait_for_timeout(1000)  # long enough for a Play that did not stop to begin again
    expect(page.locator('[data-kind="noise"]')).to_have_text("5")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
