import string

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import Error, expect

from tests.browser.acting import (
    PHONE,
    centre,
    choose,
    download,
    expect_address,
    expect_points,
    go_to,
    labels,
    on_board,
    open_menu,
    point,
    press,
    settle,
    stored_points,
)
from tests.browser.harness import Server
from tests.browser.storage import FILL, SWITCH_OFF
from tests.samples import HOSTILE, random_table


def upload(page, name, content):
    page.get_by_role("button", name="Your own").or_(
        page.get_by_role("tab", name="Your own")
    ).click()
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def data_page(visit):
    return visit("/data", ready=".in-use h2")


def test_back_and_a_refresh_on_any_page_keep_the_latest_work(visit):
    page = visit("/hubs")
    go_to(page, "tree")
    expect(page.locator("[data-dendrogram]")).to_be_visible()
    page.mouse.click(*on_board(page, 0.3, 0.2))
    latest = stored_points(page, 9)
    page.go_back()
    expect(page.get_by_role("button", name="Next hub")).to_be_visible()
    expect_points(page, 9)
    go_to(page, "start")
    expect_address(page, r"\d/\?.*points=")
    page.reload()
    go_to(page, "hubs")
    expect_points(page, 9)
    assert stored_points(page, 9) == latest


def test_a_table_too_large_for_a_link_stays_in_its_own_tab_only(visit, server):
    page = data_page(visit)
    upload(page, "mine.csv", random_table(700).to_csv(index=False).encode())
    expect_address(page, "stored=")
    go_to(page, "tree")
    choose(page, "Method", "Ward (least spread)")
    expect_address(page, "method=ward")
    before = labels(page)
    page.reload()
    expect_points(page, 700)
    assert labels(page) == before

    stranger = visit(page.url.removeprefix(server.url))
    expect(stranger.get_by_text("Open the file again").first).to_be_visible()
    expect_points(stranger, 0)
    go_to(stranger, "data")
    upload(stranger, "saved.json", download(page, "Save to a file"))
    expect_points(stranger, 700)
    assert labels(stranger) == before


@pytest.mark.slow
def test_a_table_over_2_mb_keeps_its_settings_and_is_asked_for_again(visit):
    content = random_table(50_000).to_csv(index=False).encode()
    page = data_page(visit)
    upload(page, "big.csv", content)
    expect_address(page, "stored=")
    go_to(page, "hubs")
    press(page, "Use a sample of 2,000")
    expect_points(page, 2000)
    press(page, "Next hub")
    expect_address(page, "first=1")
    page.reload()
    expect(page.get_by_text("Open the file again").first).to_be_visible()
    go_to(page, "data")
    upload(page, "renamed.csv", content)
    expect(page.get_by_text("In use: renamed.csv")).to_be_visible()
    go_to(page, "hubs")
    expect(page.locator("[data-cluster]")).to_have_count(2000)


def test_a_shared_link_restores_the_step_and_hides_controls(visit, server):
    page = visit("/hubs?data=five-points&first=3&step=2")
    open_menu(page, "Share")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    open_menu(page, "Controls to hide")
    page.get_by_label("Editing the points").check()
    expect(page.locator(".share code")).to_contain_text("hide=edit")
    student = visit(page.locator(".share code").inner_text().strip().removeprefix(server.url))
    assert labels(student) == labels(page)
    expect(student.get_by_role("button", name="Add")).to_be_hidden()
    student.mouse.click(*on_board(student, 0.5, 0.2))
    expect_points(student, 5)


def test_an_oversized_link_gets_a_message_and_a_working_page(visit):
    page = visit("/hubs?points=" + "1,1_" * 150_000)
    expect(page.get_by_text("longer than 60,000 characters")).to_be_visible()
    expect_points(page, 8)


def test_names_stay_plain_text_on_every_page(visit):
    table = pd.DataFrame(
        {"name": HOSTILE, HOSTILE[1]: [1, 3, 9, 14, 20, 33], HOSTILE[0]: [7, 1, 4, 4, 9, 2]}
    )
    page = data_page(visit)
    for title in (HOSTILE[1], HOSTILE[5]):
        upload(page, title, table.to_csv(index=False).encode())
        expect(page.get_by_text(f"In use: {title}")).to_be_visible()
    go_to(page, "tree")
    expect(page.locator("[data-board]")).to_contain_text(HOSTILE[0])
    expect(page.locator("[data-dendrogram]")).to_contain_text("<img src=x")
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert b"'=1+2" in download(page, "Clusters (CSV)")
    open_menu(page, "Tables")
    expect(page.locator(".tables")).to_contain_text(HOSTILE[0])
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_points_added_offline_outlast_a_refresh(visit, network):
    network.delay = 0
    page = visit("/hubs", at=network)
    network.cut()
    for across in (0.3, 0.4):
        page.mouse.click(*on_board(page, across, 0.2))
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    with pytest.raises(Error):
        page.reload()
    page.wait_for_url("chrome-error://*/")
    network.mend()
    page.reload()
    stored_points(page, 10)


def test_no_edit_in_the_table_of_points_undoes_another(visit, network):
    page = visit("/hubs?points=1,1_2,5_7,7", at=network)
    open_menu(page, "Tables")
    for label, keys in (("x, row 1", "3"), ("y, row 2", "4,5"), ("x, row 3", "")):
        page.get_by_label(label).fill(keys)
        page.keyboard.press("Tab")
    page.get_by_label("x, row 3").fill("8")
    page.get_by_label("x, new point").fill("6")
    page.get_by_label("y, new point").fill("0")
    page.keyboard.press("Enter")
    assert stored_points(page, 4) == [[3, 1], [2, 4.5], [8, 7], [6, 0]]
    page.get_by_label("x, row 2").fill("two")
    page.keyboard.press("Enter")
    expect(page.get_by_text("“two” is not a number.")).to_be_visible()
    expect(page.get_by_label("x, row 2")).to_have_value("2")
    page.get_by_role("button", name="Delete row 1").dblclick()
    assert stored_points(page, 3) == [[2, 4.5], [8, 7], [6, 0]]
    expect(page.get_by_label("x, row 2")).to_have_value("8")


def test_a_tap_beside_a_phones_menu_closes_it_and_adds_no_point(visit):
    page = visit("/hubs", **PHONE)
    open_menu(page, "Menu")
    page.touchscreen.tap(*on_board(page, 0.97, 0.5))
    expect(page.locator("nav details[open]")).to_have_count(0)
    open_menu(page, "Menu")
    page.get_by_role("link", name="Tree").tap()
    expect(page.locator("[data-dendrogram]")).to_be_visible()
    expect(page.locator("nav details[open]")).to_have_count(0)
    expect_points(page, 8)


@pytest.mark.slow
def test_two_tables_that_barely_compress_still_survive_a_refresh(visit):
    page, letters = data_page(visit), list(string.ascii_letters + string.digits)
    for seed in (1, 2):
        words = ["".join(row) for row in np.random.default_rng(seed).choice(letters, (4000, 510))]
        table = pd.DataFrame({"word": words, "x": range(0, 8000, 2)})
        before = page.url
        upload(page, f"words{seed}.csv", table.to_csv(index=False).encode())
        expect(page).not_to_have_url(before)
        expect_address(page, "stored=")
    page.reload()
    expect(page.get_by_text("In use: words2.csv")).to_be_visible()


def test_no_cell_can_be_typed_in_while_its_row_is_about_to_move(visit, network):
    page = visit("/hubs?points=1,1_2,5_7,7", at=network, **PHONE)
    open_menu(page, "Tables")
    page.get_by_label("x, row 2").fill("3,0")
    network.delay = 0.8
    page.get_by_role("button", name="Delete row 1").tap()
    expect(page.get_by_label("x, row 2")).to_have_value("3")  # the answer to the edit alone
    assert not page.get_by_label("x, row 2").is_editable()
    assert stored_points(page, 2) == [[3, 5], [7, 7]]
    expect(page.get_by_label("x, row 2")).to_be_editable()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("storage", ["full", "off"])
def test_without_storage_the_address_keeps_the_points_and_a_table_gets_a_warning(visit, storage):
    page = visit("/hubs")
    if storage == "full":
        page.evaluate(FILL, "sessionStorage")
    else:
        page.add_init_script(SWITCH_OFF)
        page.reload()
        expect_points(page, 8)
    page.mouse.click(*on_board(page, 0.3, 0.2))
    latest = stored_points(page, 9)
    page.reload()
    expect_points(page, 9)
    assert stored_points(page, 9) == latest
    for address in ("learn", "exercises", "class", "teacher", "data"):
        go_to(page, address)
    upload(page, "mine.csv", random_table(700).to_csv(index=False).encode())
    expect(page.get_by_text("This browser will not store your table")).to_be_visible()


def test_back_and_forward_keep_each_labs_settings_and_a_copied_tab_goes_its_own_way(visit):
    page = visit("/tree?data=eight-points&metric=cityblock&criterion=distance&cutoff=4&link=12")
    tree = page.url
    go_to(page, "hubs")
    press(page, "Next hub")
    expect_address(page, "first=1")
    page.go_back()
    expect(page.locator(".link-card")).to_be_visible()
    page.reload()
    expect(page.locator(".link-card")).to_be_visible()
    assert page.url == tree
    page.go_forward()
    expect(page.locator("[data-cluster]")).to_have_count(8)
    expect_address(page, "/hubs.*first=1")

    with page.expect_popup() as opened:  # which, like "Duplicate", copies the tab's storage
        page.evaluate("void open(location.href)")
    copy = opened.value
    expect_points(copy, 8)
    copy.mouse.click(*on_board(copy, 0.3, 0.2))
    stored_points(copy, 9)
    page.reload()
    expect_points(page, 8)


@pytest.mark.slow
def test_a_drag_and_an_upload_outlast_a_restart_of_the_server(visit):
    with Server() as server:
        page = visit("/hubs?data=eight-points&first=1&step=last", at=server)
        x, y = centre(point(page, 8))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x - 30, y + 30, steps=3)
        settle(page)
        server.stop()
        page.mouse.move(*centre(point(page, 4)), steps=3)
        server.start()
        settle(page)
        page.mouse.up()
        points = stored_points(page, 8)
        assert points[7] == pytest.approx(points[3], abs=0.2)
        press(page, "Undo")
        expect(page).to_have_url(f"{server.url}/hubs?data=eight-points&first=1&step=last")

        go_to(page, "data")
        server.stop()
        upload(page, "mine.csv", b"a,b\n1,2\n3,4\n5,9")
        server.start()
        expect(page.get_by_text("In use: mine.csv")).to_be_visible()


def test_an_answer_that_comes_during_a_slow_refresh_is_kept(visit, network):
    page = visit("/hubs?first=1", at=network)
    settle(page)
    network.delay = 0.8
    page.mouse.click(*on_board(page, 0.2, 0.1))
    page.wait_for_timeout(200)
    page.reload(wait_until="commit")
    network.delay = 0
    expect_points(page, 9)


def test_a_click_on_the_old_points_does_not_edit_the_data_that_is_on_its_way(visit, network):
    page = visit("/hubs?first=1", at=network)
    spot, network.delay = on_board(page, 0.2, 0.1), 0.8
    choose(page, "Data", "Old Faithful")
    page.mouse.click(*spot)
    settle(page)
    expect_points(page, 272)
