from playwright.sync_api import expect

from tests.browser.acting import centre, expect_address, labels, point, press

# Where a point is drawn in each frame, from a press of the main button until it has come to rest.
PATH = """async () => {
  const point = document.querySelector('[data-point="1"]');
  const places = [];
  document.querySelector('[data-piece="next"]').click();
  for (const end = performance.now() + 1500; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    places.push(Math.round(point.getBoundingClientRect().x));
  }
  return places;
}"""


def test_the_one_plot_moves_through_its_stages(visit):
    page = visit("/scaling")
    raw = labels(page)
    path = page.evaluate(PATH)
    assert len(set(path)) > 2
    assert path == sorted(path)
    assert abs(centre(point(page, 1))[0] - centre(point(page, 2))[0]) < 1

    page.emulate_media(reduced_motion="reduce")
    assert len(set(page.evaluate(PATH))) == 1
    assert labels(page) == raw
    press(page, "Divide by the deviation")
    expect_address(page, "stage=standardized")
    assert len(set(labels(page))) == 5
    page.mouse.click(*centre(point(page, 3)))
    expect(page.get_by_text("Standardizing Caddow")).to_be_visible()


def test_the_units_slider_reclusters_before_it_is_let_go(visit):
    page = visit("/scaling?attribute=2")
    slider = page.get_by_role("slider", name="Times")
    box = slider.bounding_box()
    page.mouse.move(*centre(slider))
    page.mouse.down()
    page.mouse.move(box["x"] + 8 + (box["width"] - 16) / 12, centre(slider)[1], steps=5)
    expect(page.locator(".sentence")).to_contain_text("no column decides alone")
    page.mouse.up()
    expect(page.locator(".pane:visible")).to_have_count(2)
    press(page, "Show the same for a tree")
    expect(page.locator(".pane:visible")).to_have_count(4)
