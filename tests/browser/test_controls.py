"""The row of controls above a live view."""

import pytest
from playwright.sync_api import expect

from clusterlab.controls import data
from clusterlab.shell.site import LABS
from tests.browser.acting import (
    MODULE,
    PHONE,
    VIEW,
    choose,
    chosen,
    expect_address,
    expect_points,
    go_to,
    on_board,
    open_menu,
    press,
)


def test_the_controls_show_the_link_change_the_work_and_outlast_a_visit_to_another_page(visit):
    page = visit("/tree?data=iris&method=complete&metric=chebychev")
    expect(chosen(page, "Method")).to_have_text("Complete (farthest pair)")
    open_menu(page, "Metric: Chebychev")
    choose(page, "Metric", "Minkowski")
    power = page.get_by_role("textbox", name="Power p")
    power.fill("2,5")
    power.press("Enter")
    expect_address(page, r"p=2\.5")
    power.fill("99")
    power.press("Enter")
    expect(page.get_by_text("less than or equal to 10")).to_be_visible()
    expect(power).to_have_value("2.5")
    page.get_by_role("switch", name="Standardize").click()
    expect(power).to_be_hidden()

    go_to(page, "merges", ".merges td")
    expect(chosen(page, "Data")).to_have_text("Iris flowers")
    go_to(page, "tree")
    expect(chosen(page, "Method")).to_have_text("Complete (farthest pair)")
    expect(page.get_by_role("switch", name="Standardize")).to_be_checked()


def test_columns_are_ticked_and_the_last_one_cannot_be_lost(visit):
    page = visit("/hubs?data=iris")
    open_menu(page, "Columns: 4 of 4")
    choose(page, "Across", "petal length (cm)")  # which was up, so the two swap
    expect(chosen(page, "Up")).to_have_text("sepal length (cm)")
    press(page, "None")
    expect(page.get_by_text("Tick at least one")).to_be_visible()
    page.keyboard.press("Escape")
    open_menu(page, "Columns: 4 of 4")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(4)
    press(page, "None")
    page.get_by_role("checkbox", name="petal length").click()
    page.get_by_role("checkbox", name="petal width").click()
    expect_address(page, "columns=3,4")


def test_own_points_are_named_and_closing_a_panel_adds_none(visit):
    page = visit("/hubs")
    page.get_by_label("About Standardize").click()
    page.mouse.click(*on_board(page, 0.3, 0.3))
    expect(page.get_by_text("Subtract each column")).to_be_hidden()
    page.mouse.click(*on_board(page, 0.3, 0.5))
    expect(chosen(page, "Data")).to_have_text("Your points")
    expect_points(page, 9)
    choose(page, "Data", "Eight points")
    expect_points(page, 8)
    press(page, "Undo")
    expect(chosen(page, "Data")).to_have_text("Your points")


def test_an_arrow_key_loads_no_data_and_new_data_stops_play(visit):
    page = visit("/hubs?data=ruspini&first=1")
    press(page, "Play")
    page.get_by_role("combobox", name="Data").press("ArrowDown")
    expect(chosen(page, "Data")).to_contain_text("Ruspini")
    page.keyboard.press("Escape")
    choose(page, "Data", "Five points")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_enabled()


def test_a_panel_stays_on_a_phones_screen_when_its_label_grows(visit):
    page = visit("/merges", ready=".merges td", **PHONE)
    open_menu(page, "Metric")
    choose(page, "Metric", "Minkowski")
    expect(page.get_by_role("textbox", name="Power p")).to_be_in_viewport(ratio=1)


def test_a_slow_answer_does_not_take_back_a_later_choice(visit):
    page, held = visit("/tree"), []
    page.route("**/views/scene", lambda route, _request: held.append(route))
    with page.expect_request("**/views/scene"):
        choose(page, "Method", "Median")
    choose(page, "Method", "Centroid")
    with page.expect_request("**/views/scene"):
        held[0].continue_()
    expect_address(page, "method=median")
    expect(chosen(page, "Method")).to_have_text("Centroid")
    held[1].continue_()
    expect_address(page, "method=centroid")


def test_every_labs_data_and_standardize_reach_its_address(visit):
    page = visit("/hubs?data=ruspini")
    for address, lab in LABS.items():
        if data.data in lab.controls:
            go_to(page, address)
            expect(chosen(page, "Data"), address).to_contain_text("Ruspini")
            expect_address(page, f"/{lab.path}.*data=ruspini")
            if data.standardize in lab.controls:
                page.get_by_role("switch", name="Standardize").click()
                expect_address(page, f"/{lab.path}.*standardize=1")


@pytest.mark.slow
def test_a_lab_with_too_many_rows_says_so_and_its_offer_works(visit):
    page = visit("/hubs?data=landsat", ready=VIEW)
    too_many = page.get_by_text("a page takes up to 20,000").filter(visible=True)
    for address, lab in LABS.items():
        if data.data not in lab.controls:
            continue
        go_to(page, address)
        if address == "merges":  # which takes its own small sample
            expect(page.get_by_text("sample of 12 of 122,848 rows")).to_be_visible()
            continue
        expect(too_many.first, address).to_be_visible()
        press(page, "Use a sample of 2,000")
        expect_address(page, "sample=2000")
        expect(too_many, address).to_have_count(0)
        page.evaluate(
            f"{MODULE}('live/channel.js').then((it) => it.send('change', {{sample: null}}))"
        )


def test_a_refusal_goes_when_the_student_types_and_returns_if_it_is_earned_again(visit):
    page = visit("/hubs")
    open_menu(page, "Tables")
    cell, notice = page.get_by_label("x, row 2"), page.locator(".notices .notice")
    for _ in range(2):
        cell.fill("two")
        expect(notice).to_be_hidden()
        cell.press("Enter")
        expect(notice).to_contain_text("“two”")
        expect(cell).not_to_have_value("two")
