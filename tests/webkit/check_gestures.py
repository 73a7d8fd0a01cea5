import time

import pytest
from selenium.webdriver import Keys

from clustering import hub_cluster
from clusterlab.labs.satellite.picture import landsat
from clusterlab.shell.site import LABS
from tests.browser.acting import VIEW

SIZES = pytest.mark.parametrize("size", ["", "&present=1"], ids=["plain", "present"])
# This WebKit allows 100 changes of address in 10 seconds. Older Safari allows as many in 30.
STRICTER_LIMIT = """
const times = [];
const replaceState = history.replaceState.bind(history);
history.replaceState = (...values) => {
  if (performance.now() - times.at(-100) < 30000) throw new DOMException("", "SecurityError");
  times.push(performance.now());
  replaceState(...values);
};
"""


def points(page):
    rows = (page.setting("points") or "").split("_")
    return [[float(value) for value in row.split(",")] for row in rows if row]


@SIZES
def test_a_click_adds_a_drag_moves_and_a_button_steps(visit, size):
    page = visit(f"/hubs?data=eight-points&snap=1{size}")
    # Points 1, 5, 7 and 8 are at (1, 1), (9, 1), (5, 5) and (9, 9).
    page.click((page.point(1)[0], page.point(8)[1]))
    page.expect(lambda: points(page)[8:], [[1, 9]])
    x, y = page.point(5)[0], page.point(7)[1]
    page.drag(page.point(6), (x - 20, y), (x, y))
    page.expect(lambda: points(page)[5], [9, 5])
    page.click(page.point(7))
    page.expect(lambda: page.setting("first"), "7")
    page.press("Next hub")
    page.expect(lambda: len(page.texts("circle[data-radius]")), 2)
    assert len(points(page)) == 9


@SIZES
def test_the_cutoff_follows_its_line_and_its_slider(visit, size):
    page = visit(f"/tree?data=eight-points&criterion=distance&cutoff=7{size}")
    x, y = page.place(".knob")
    low = page.place('[data-node="14"]')[1] + 15
    page.drag((x, y), (x, y + 8), (x, low))
    page.expect(lambda: page.texts("[data-count]"), ["3"])
    page.drag(*(page.place("[aria-label=Cutoff]", across) for across in (0.7, 0.5, 0.4)))
    page.expect(lambda: page.texts("[data-count]"), ["4"])
    page.expect(lambda: 2.5 < float(page.setting("cutoff")) < 4, True)


@SIZES
def test_a_loop_makes_a_group(visit, size):
    page = visit(f"/?data=eight-points{size}")
    (left, low), right, high = page.point(1), page.point(3)[0] + 20, page.point(2)[1] - 20
    page.drag((left - 20, low + 20), (right, low + 20), (right, high), (left - 20, high))
    page.expect(lambda: page.setting("guess"), "aaa00000")


def test_present_fills_the_window_and_a_clicker_steps(visit):
    page = visit("/hubs?data=eight-points&first=7")
    page.press("Present")
    page.expect(lambda: page.setting("present"), "1")
    height = page.run("return innerHeight")
    page.expect(lambda: 0.85 < page.place(".board", down=1)[1] / height <= 1, True)
    page.type(Keys.PAGE_DOWN + Keys.RIGHT)
    page.expect(lambda: page.setting("step"), "3")
    page.type(Keys.ESCAPE)
    page.expect(lambda: page.setting("present"), None)


def test_in_present_a_click_picks_its_pixel(visit):
    page = visit("/satellite?present=1", ready="[data-map][data-hubs]")
    page.click(page.place("[data-picture]", 0.95, 0.9))
    sea = hub_cluster(landsat().table).labels[-1]
    page.expect(lambda: page.setting("pixel_cluster"), str(sea))


def test_a_homework_answer_survives_a_refresh(visit):
    page = visit("/exercises?set=7,2&as=homework&code=ab12&x=1", ready=".welcome form input")
    page.click(page.place(".welcome form input"))
    page.type("Ana Lee" + Keys.ENTER)
    page.click(page.place(".answer input"))
    page.type("6.25" + Keys.ENTER)
    page.expect(lambda: page.texts(".lines b")[:1], ["Mean = 6.25"])
    page.driver.refresh()
    page.expect(lambda: page.texts(".lines b")[:1], ["Mean = 6.25"])


def test_a_crowd_is_painted_and_every_lab_draws(visit):
    page = visit("/tree?data=blobs&size=1000")
    painted = "return arguments[0].getContext('2d').getImageData(0, 0, 900, 900).data.some(Boolean)"
    page.expect(lambda: page.run(painted, page.find(".board canvas")), True)
    for lab in LABS.values():
        assert page.faults() == []
        visit(f"/{lab.path}", f"{VIEW} :is(svg, canvas)" if lab.group == "Labs" else VIEW)
    fetched = page.run("return performance.getEntriesByType('resource').map((one) => one.name)")
    assert not any(name.endswith("/main.js") for name in fetched)  # it came with all the others


def test_the_address_is_right_after_more_changes_than_safari_allows(visit):
    page = visit("/tree?data=iris&maxclust=1")
    page.run(STRICTER_LIMIT)
    page.run("document.querySelector('[aria-label=N]').focus()")
    began = time.monotonic()
    for press in range(1, 121):
        page.type(Keys.RIGHT)
        time.sleep(max(0, began + 0.17 * press - time.monotonic()))
    assert time.monotonic() - began < 30, "The machine was too slow to reach Safari's limit."
    assert page.faults() == []
    page.expect(lambda: page.setting("maxclust"), "121")
