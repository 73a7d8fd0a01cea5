import pytest
from playwright.sync_api import expect

from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.paper import hand_in
from clusterlab.exercises.work import Work
from tests.browser.acting import PHONE, point, press
from tests.browser.harness import Server
from tests.browser.storage import FILL
from tests.state.test_format_1 import KEPT

HOMEWORK = "/exercises?set=7,2&as=homework&code=ab12&title=%3Ci%3EWeek+3&x=1"
NAME = "<img src=x> **B7**"


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_practice_by_touch_gives_a_hint_and_then_the_working(visit):
    page = visit("/exercises?variant=6-1", **PHONE)
    page.locator('[data-tap="1"]').tap()
    expect(point(page, 1)).to_have_attribute("data-cluster", "1")
    press(page, "Check")
    expect(page.locator('[data-tone="wrong"]')).to_contain_text("too many clusters")
    press(page, "Show the solution")
    expect(page.locator(".worked")).to_contain_text("That leaves")
    press(page, "Next step")
    expect(page.locator('[data-state="shown"]')).to_have_count(1)


def test_homework_survives_a_refresh_and_asks_a_returning_visitor_first(visit):
    page = visit(HOMEWORK, ready=".welcome form")
    type_in(page, "Your name, or the code", NAME)
    type_in(page, "Mean", "6,25")
    expect(page.get_by_label("Deviation")).to_be_focused()
    page.reload()
    expect(page.locator(".lines b").first).to_have_text("Mean = 6,25")
    expect(page.locator(".desk h1")).to_have_text("<i>Week 3")

    address, later = page.url, page.context.new_page()
    page.close()
    later.goto(address)
    offer = later.get_by_role("button", name=f"Continue as {NAME}")
    expect(offer).to_be_visible()
    assert "6,25" not in later.content()
    press(later, "Start clean")
    type_in(later, "Your name, or the code", "C9")
    expect(later.get_by_label("Mean")).to_have_value("")
    press(later, "Leave")
    offer.click()  # starting clean lost nobody's work
    expect(later.locator(".lines b").first).to_have_text("Mean = 6,25")

    press(later, "Hand in")
    with later.expect_download() as download:
        press(later, "Download my work")
    assert "6,25" in download.value.path().read_text(encoding="utf-8")


@pytest.mark.slow
def test_answers_given_while_the_server_restarts_are_kept(visit):
    with Server() as server:
        page = visit(HOMEWORK, ready=".welcome form", at=server)
        type_in(page, "Your name, or the code", "C9")
        type_in(page, "Mean", "5")
        expect(page.get_by_label("Deviation")).to_be_focused()
        server.stop()
        page.keyboard.type("2.5\n")
        server.start()
        expect(page.locator(".lines b")).to_have_text(
            ["Mean = 5", "Deviation = 2.5"], timeout=40000
        )


EXPLANATION = "The wide column decides nearly every distance, so the other hardly counts."


def begin(visit, network):
    page = visit(HOMEWORK, ready=".welcome form", at=network)
    type_in(page, "Your name, or the code", "C9")
    expect(page.get_by_label("Mean")).to_be_visible()
    return page


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.get_by_role("button", name="Continue as C9")).to_be_visible()
    return tab


def test_keys_typed_before_the_next_question_arrives_go_to_it(visit, network):
    page = begin(visit, network)
    network.delay = 0.6
    page.get_by_label("Mean").focus()
    page.keyboard.type("6.25\n2.5\n0.7\nIt is high", delay=20)
    answers = ["Mean = 6.25", "Deviation = 2.5", "Coefficient = 0.7"]
    expect(page.locator(".lines b")).to_have_text(answers)
    expect(page.locator("textarea")).to_have_value("It is high")


def test_two_tabs_never_undo_each_other_and_then_fall_silent(visit, network):
    network.delay = 0.15
    page = begin(visit, network)
    follower, stale = another_tab(page), another_tab(page)
    press(follower, "Continue as C9")
    expect(follower.get_by_label("Mean")).to_be_visible()
    for label in ("Mean", "Deviation", "Coefficient"):
        type_in(page, label, "1")
    page.locator("textarea").press_sequentially(EXPLANATION[:40], delay=25)
    follower.locator("textarea").focus()
    follower.keyboard.press("End")
    follower.keyboard.type(EXPLANATION[40:], delay=10)
    press(stale, "Continue as C9")
    for tab in (stale, follower, page):
        expect(tab.locator("textarea")).to_have_value(EXPLANATION)
    page.wait_for_timeout(700)
    posts = []
    page.context.on("request", lambda request: posts.append(request.url))
    page.wait_for_timeout(700)
    assert posts == []
    press(page, "Hand in")
    with page.expect_download() as download:
        press(page, "Download my work")
    assert EXPLANATION in download.value.path().read_text(encoding="utf-8")

    elsewhere = visit("/exercises", ready=".sheet")
    press(elsewhere, "Print")
    elsewhere.locator(".desk input[type=file]").set_input_files(download.value.path())
    expect(elsewhere.get_by_text("C9 ·")).to_be_visible()
    elsewhere.locator("nav.tabs button").first.click()
    expect(elsewhere.locator("textarea")).to_have_value(EXPLANATION)


def test_what_is_typed_offline_outlasts_the_tab(visit, network):
    network.delay = 0
    page = begin(visit, network)
    network.cut()
    page.get_by_label("Mean").press_sequentially("1234.5678", delay=150)
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    network.mend()
    address, later = page.url, page.context.new_page()
    network.cut()
    page.keyboard.type("9")
    page.close()
    network.mend()
    later.goto(address)
    press(later, "Continue as C9")
    expect(later.get_by_label("Mean")).to_have_value("1234.56789")


def test_a_variant_stays_through_a_refresh_before_its_first_answer(visit):
    page = visit("/exercises?variant=7-645637", ready=".sheet")
    page.reload()
    expect(page.get_by_label("Variant")).to_have_value("7-645637")


def test_practice_typed_ahead_goes_on_after_a_right_answer_and_stops_at_a_wrong_one(visit, network):
    mean, deviation, _ = (step.question for step in steps_of(Work(seed=645637), "7"))
    mean, deviation = (one.form.write(one.solution)[0] for one in (mean, deviation))
    page = visit("/exercises?variant=7-645637", ready=".sheet", at=network)
    page.get_by_label("Mean").focus()
    page.keyboard.type(f"{mean}\n\n{deviation}\n99\n7")
    expect(page.locator('[data-tone="wrong"]')).to_be_visible()
    expect(page.locator('.lines [data-state="right"]')).to_have_count(2)
    expect(page.get_by_label("Coefficient")).to_have_value("99")
    expect(page.get_by_label("Coefficient")).to_be_focused()


def test_a_refresh_keeps_the_answers_that_a_full_storage_refused(visit, network):
    network.delay = 0
    page = begin(visit, network)
    page.evaluate(FILL, "localStorage")
    type_in(page, "Mean", "6.25")
    expect(page.get_by_label("Deviation")).to_be_focused()
    page.reload()
    expect(page.locator(".lines b").first).to_have_text("Mean = 6.25")


def test_answers_that_format_1_stored_are_offered_and_come_back(visit):
    work = hand_in.read((KEPT / "hand-in.html").read_bytes())
    text = work.model_dump_json(exclude_defaults=True)
    record = {"id": work.id, "link": work.link, "heading": "Homework", "name": work.name}
    page = visit(f"/exercises?{work.link}", ready=".welcome form")
    page.evaluate(
        "(one) => localStorage.setItem(`cluster-lab-work:${one.id}`, JSON.stringify(one))",
        record | {"done": "10 of 10", "when": 1, "text": text},
    )
    page.reload()
    page.get_by_role("button", name=f"Continue as {work.name}").click()
    page.locator("nav.tabs button").last.click()
    with page.expect_download() as download:
        press(page, "Download my work")
    assert hand_in.read(download.value.path().read_bytes()).sheets == work.sheets
