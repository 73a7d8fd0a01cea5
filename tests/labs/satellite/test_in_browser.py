from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from clustering import hub_cluster
from clusterlab.labs.satellite.moving import move_hubs
from clusterlab.labs.satellite.picture import landsat
from tests.browser.acting import centre, expect_address, press

MAP = "[data-map][data-hubs]"


def painted(page, canvas=MAP):
    """The map's colours, one row a pixel."""
    colours = page.locator(canvas).evaluate(
        "(c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.join()"
    )
    return np.array(colours.split(","), dtype=int).reshape(-1, 4)[:, :3]


def test_the_map_follows_a_drag_and_a_click_selects_a_cluster(visit):
    page, scene = visit("/satellite", ready=MAP), landsat()
    slider = page.get_by_role("slider", name="Hubs")
    page.mouse.move(*centre(slider))
    page.mouse.down()
    page.mouse.move(centre(slider)[0] - 150, centre(slider)[1], steps=3)
    hubs = int(slider.input_value())
    result = hub_cluster(scene.table, n_hubs=hubs)
    labels = result.labels
    means = np.array([scene.table[labels == k + 1].mean(axis=0) for k in range(hubs)])
    assert hubs > 10
    assert np.array_equal(painted(page), scene.on_screen(means)[labels - 1])
    page.mouse.up()
    expect_address(page, f"pixel_hubs={hubs}")
    expect(page.locator("[data-moved]")).to_have_attribute("data-centres", str(hubs))
    moved = move_hubs(scene.table, np.array(result.hubs))
    assert np.array_equal(painted(page, "[data-moved]"), scene.on_screen(moved.means)[moved.labels])

    press(page, "R stops at 10")
    expect(page.locator("[data-moved]")).to_have_attribute("data-centres", "10")
    picture = page.locator("[data-picture]")
    box = picture.bounding_box()
    picture.click(position={"x": 0.95 * box["width"], "y": 0.9 * box["height"]})
    labels = hub_cluster(scene.table).labels
    sea = labels == labels[-1]
    expect(page.locator(".map")).to_contain_text(f"Cluster {labels[-1]}: {sea.mean():.1%}")
    expect_address(page, "moved_cluster=")
    press(page, "Show all")
    page.locator(f'.map .kinds [value="{labels[-1]}"]').click()
    expect(page.locator(".chosen .value")).to_have_text(
        [f"{m:.1f}" for m in scene.table[sea].mean(axis=0)]
    )
    colours = painted(page)
    assert np.array_equal((colours == colours[-1]).all(axis=1), sea)


def test_a_photo_of_one_colour_replaces_the_scene_until_a_refresh(visit):
    page, file = visit("/satellite", ready=MAP), BytesIO()
    Image.new("RGB", (3, 2), "red").save(file, "png")
    photo = {"name": "red.png", "mimeType": "image/png", "buffer": file.getvalue()}
    page.set_input_files("input[type=file]", photo)
    expect(page.get_by_text("only one colour").first).to_be_visible()
    assert painted(page).tolist() == painted(page, "[data-moved]").tolist() == [[255, 0, 0]] * 6
    page.reload()
    expect(page.locator(MAP)).to_have_attribute("data-hubs", "10")
