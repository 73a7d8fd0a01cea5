import string

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from tests.app.workspaces import HOSTILE, random_table
from tests.browser.acting import (
    choose,
    expect_address,
    expect_points,
    labels,
    on_board,
    press,
    stored_points,
)


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def upload(page, name, content, which=0):
    page.get_by_role("tab", name="Your own").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").nth(which).set_input_files(file)


def data_page(visit):
    return visit("/data", ready="text=In use:")


def download(page, label):
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        press(page, label)
    return started.value.path().read_bytes()


def test_a_download_outlasts_the_reruns_of_other_visitors(visit):
    page, other = visit("/hubs"), visit("/tree")
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        press(page, "Save to a file")
    for _ in range(2):
        other.get_by_text("Tables:").click()
        expect(other.get_by_role("tab", name="Points")).to_be_visible()
        other.get_by_text("Tables:").click()
        expect(other.get_by_role("tab", name="Points")).to_be_hidden()
    assert page.request.get(started.value.url).ok


def test_back_and_a_refresh_on_any_page_keep_the_latest_work(visit):
    page = visit("/hubs")
    go(page, "Tree")
    expect(page.locator("[data-dendrogram]")).to_be_visible()
    page.mouse.click(*on_board(page, 0.3, 0.2))
    latest = stored_points(page, 9)
    page.go_back()
    expect(page.get_by_role("button", name="Next hub")).to_be_visible()
    expect_points(page, 9)
    go(page, "Start")
    expect_address(page, r"\d/\?.*points=")
    page.reload()
    go(page, "Hubs")
    expect_points(page, 9)
    assert stored_points(page, 9) == latest


def test_a_table_too_large_for_a_link_stays_in_its_own_tab_only(visit, server):
    page = data_page(visit)
    upload(page, "mine.csv", random_table(700).to_csv(index=False).encode())
    expect_address(page, "stored=")
    go(page, "Tree")
    choose(page, "Method", "Ward (least spread)")
    expect_address(page, "method=ward")
    before = labels(page)
    page.reload()
    expect_points(page, 700)
    assert labels(page) == before

    stranger = visit(page.url.removeprefix(server.url))
    expect(stranger.get_by_text("Open the file again").first).to_be_visible()
    expect_points(stranger, 0)
    go(stranger, "Data")
    upload(stranger, "saved.json", download(page, "Save to a file"), which=1)
    expect_points(stranger, 700)
    assert labels(stranger) == before


def test_a_table_over_2_mb_keeps_its_settings_and_is_asked_for_again(visit):
    content = random_table(50_000).to_csv(index=False).encode()
    page = data_page(visit)
    upload(page, "big.csv", content)
    expect_address(page, "stored=")
    go(page, "Hubs")
    press(page, "Use a sample of 2,000")
    expect_points(page, 2000)
    press(page, "Next hub")
    expect_address(page, "first=1")
    page.reload()
    expect(page.get_by_text("Open the file again").first).to_be_visible()
    go(page, "Data")
    upload(page, "renamed.csv", content)
    expect(page.get_by_text("In use: renamed.csv")).to_be_visible()
    go(page, "Hubs")
    expect(page.locator("[data-cluster]")).to_have_count(2000)


def test_a_shared_link_restores_the_step_and_hides_controls(visit, server):
    page = visit("/hubs?data=five-points&first=3&step=2")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.get_by_role("combobox", name="Controls to hide").click()
    page.get_by_role("option", name="Editing the points").click()
    expect(page.locator("code")).to_contain_text("hide=edit")
    student = visit(page.locator("code").inner_text().strip().removeprefix(server.url))
    assert labels(student) == labels(page)
    expect(student.get_by_role("button", name="Spray")).to_be_hidden()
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
    go(page, "Tree")
    expect(page.locator("[data-board]")).to_contain_text(HOSTILE[0])
    expect(page.locator("[data-dendrogram]")).to_contain_text("<img src=x")
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert b"'=1+2" in download(page, "Clusters (CSV)")
    page.keyboard.press("Escape")
    page.get_by_text("Tables:").click()
    page.get_by_test_id("stDataFrame").hover()
    expect(page.get_by_role("button", name="Search")).to_be_visible()
    expect(page.get_by_role("button", name="Download as CSV")).to_be_hidden()


def test_points_that_a_question_replaced_come_back_even_after_a_refresh(visit):
    page = visit("/hubs?points=1,1_2,5_7,7")
    page.get_by_role("button", name="Questions").click()
    press(page, "Does R always shrink as hubs are added?")
    expect_address(page, "question=")
    page.reload()
    expect_points(page, 8)
    press(page, "Undo")
    assert stored_points(page, 3) == [[1, 1], [2, 5], [7, 7]]


def test_a_satellite_link_does_not_carry_the_table(visit):
    page = visit("/satellite?points=1,1_2,5_7,7&pixel_hubs=20", ready=".satellite")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("code")).to_contain_text("pixel_hubs=20")
    expect(page.locator("code")).not_to_contain_text("points=")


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
