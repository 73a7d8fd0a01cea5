"""Whatever fails, a visitor gets a plain sentence and keeps their work."""

import re
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from clusterlab.live.session import FAILED
from tests.browser.acting import expect_points, go_to, on_board, open_menu, press, stored_points
from tests.deployment.running import LARGE_JOB, PYTHON, wait_until

BOARD = "hubs?points=1,1_2,2_5,1"


@pytest.fixture
def app(start):
    return start(program=(PYTHON, Path(__file__).with_name("faulty.py")))


def expect_sentence(page, words):
    expect(page.get_by_text(words)).to_be_visible()
    assert not re.search(r"secret|Traceback|Error|\.py\b|site-packages", page.inner_text("body"))


def test_a_frame_a_scene_and_a_download_that_raise(app, visit, tmp_path):
    page = visit(app.url + BOARD)
    page.mouse.click(*on_board(page, 0.5, 0.3))
    stored_points(page, 4)

    for count, part in enumerate(("scene", "frame")):
        (tmp_path / part).touch()
        page.mouse.click(*on_board(page, 0.7 + count / 10, 0.3))
        expect_sentence(page, FAILED)
        (tmp_path / part).unlink()
        page.mouse.click(*on_board(page, 0.7 + count / 10, 0.5))
        stored_points(page, 6 + 2 * count)
        expect(page.get_by_text(FAILED)).to_be_hidden()

    (tmp_path / "download").touch()
    open_menu(page, "Download")
    press(page, "Save to a file")
    expect_sentence(page, FAILED)

    (tmp_path / "scene").touch()
    page.reload()
    expect_sentence(page, FAILED)
    stored_points(page, 8)
    go_to(page, "tree")
    expect_points(page, 8)
    (tmp_path / "scene").unlink()
    go_to(page, "hubs")
    expect_points(page, 8)
    assert "OSError: secret" in app.output  # for whoever runs the server


def test_missing_pages_and_files(app, visit):
    page = visit(app.url + BOARD)
    for path in ("nowhere", "hubs/7", "no/such/page", "join"):
        assert page.goto(app.url + path).status == 404
        expect_sentence(page, "There is no page at this address")
    for path in ("media/none.csv", "static/js/none.js", "views/none/none.js", "app/static/none"):
        answer = page.request.get(app.url + path)
        assert not re.search(r"Traceback|\.py\b|site-packages", answer.text())


@pytest.mark.parametrize("deaths", [1, 2])
def test_a_worker_that_dies_in_mid_job(start, visit, deaths):
    app = start()
    page, killed = visit(app.url + BOARD), set()

    def workers():
        children = psutil.Process(app.process.pid).children()
        return [one for one in children if one not in killed and "popen" in str(one.cmdline())]

    page.goto(app.url + LARGE_JOB)
    for _ in range(deaths):
        wait_until(workers)
        killed.add(worker := workers()[0])
        worker.kill()
    if deaths == 2:
        expect_sentence(page, "The server could not finish this")
        page.reload()
    page.wait_for_selector("[data-board]", timeout=60_000)
    assert "size=3000" in page.url
    assert deaths == 2 or app.output.endswith("Press Ctrl+C to stop.\n")
