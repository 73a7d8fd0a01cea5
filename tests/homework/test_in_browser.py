import re

import pytest
from playwright.sync_api import expect

from clusterlab.exercises.paper import hand_in
from clusterlab.homework import printing
from tests.browser.harness import Server
from tests.homework.class_work import HOMEWORK, solved, without_halving
from tests.samples import HOSTILE

LINK = ".assignment-link code"


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path().read_text(encoding="utf-8")


def test_on_a_slow_network_a_file_holds_what_was_just_pasted_and_the_draft_lasts(visit, network):
    page = visit("/teacher", ready=LINK, at=network)
    open_tab(page, "Print")
    page.get_by_label("an earlier link").fill(f"/exercises?{HOMEWORK.query}")
    page.get_by_label("Class list").fill("Lee\tAna\t10B\nWu\tBo\t10B")
    assert downloaded(page, "Worksheets") == printing.worksheets(HOMEWORK, ["Lee Ana", "Wu Bo"])
    page.get_by_role("button", name="Lee").click()
    page.get_by_role("button", name="Lee").click()
    expect(page.locator(".names li")).to_have_text(["Ana Lee", "Bo Wu"])

    network.cut()
    page.get_by_label("Class list").focus()
    page.keyboard.press("Control+End")
    page.keyboard.type("\nCy")
    network.delay = 0
    page.goto("about:blank")
    network.mend()
    page.goto(f"{network.url}/teacher")
    expect(page.locator(".papers")).to_contain_text(HOMEWORK.code)
    assert "Ana" not in page.url
    keys = printing.answer_keys(HOMEWORK, ["Ana Lee", "Bo Wu", "Cy"])
    assert downloaded(page, "Answer keys") == keys


def test_dropped_files_are_marked_and_their_words_stay_text(visit):
    works = [without_halving(solved(name)) for name in HOSTILE[:3]]
    texts = [*map(hand_in.write, works), "an essay"]
    files = [
        {"name": f"**{n}**.html", "mimeType": "text/html", "buffer": text.encode()}
        for n, text in enumerate(texts)
    ]
    page = visit("/teacher", ready=LINK)
    open_tab(page, "Mark")
    page.locator("input[type=file]").set_input_files(files)
    expect(page.locator(".mistakes li")).to_have_text(["Did not halve R 3"])
    expect(page.locator(".left-out li")).to_contain_text(["**3**.html"])
    expect(page.locator(".reading h3")).to_have_text(sorted(HOSTILE[:3], key=HOMEWORK.identity))
    page.get_by_label("Class list").fill("Absent")
    sheet = downloaded(page, "CSV")
    assert "\n'=1+2,6,8," in sheet
    assert "\nAbsent,," in sheet

    page.get_by_role("group", name="Score for =1+2").get_by_role("button", name="1").click()
    page.get_by_role("textbox", name="Comment for =1+2").fill("Say why.")
    page.reload()
    expect(page.get_by_role("textbox", name="Comment for =1+2")).to_have_value("Say why.")
    expect(page.locator(".marks")).to_contain_text("6/8 +1")
    assert ",1,Say why.," in downloaded(page, "CSV")


@pytest.mark.slow
def test_links_keep_to_a_sub_path(visit):
    with Server("app.py", "--server.baseUrlPath", "lab") as server:
        page = visit("/lab/teacher", ready=LINK, at=server)
        expect(page.locator(LINK)).to_contain_text(f"{server.url}/lab/exercises?set=")
        open_tab(page, "Lessons")
        with page.context.expect_page() as opening:
            page.locator(".lesson-row").get_by_role("link", name="Present").first.click()
        expect(opening.value.locator("[data-presenting] .player")).to_be_visible()
        assert opening.value.url.startswith(f"{server.url}/lab")


def test_a_hand_in_reads_after_the_browser_saved_it(browser, tmp_path):
    work = solved(HOSTILE[0]).with_sheet("1", explanation="Zoë\n李 > 1")
    (path := tmp_path / "work.html").write_text(hand_in.write(work), encoding="utf-8")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        single_file = page.context.new_cdp_session(page).send("Page.captureSnapshot")["data"]
        assert hand_in.read(page.content().encode()) == hand_in.read(single_file.encode()) == work


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_page_breaks(browser, paper):
    with browser.new_page() as page:

        def pages(html):
            page.set_content(html)
            return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))

        assert pages(printing.worksheets(HOMEWORK, ["A", "B"])) == 2 * len(HOMEWORK.exercises)
        short = HOMEWORK.model_copy(update={"exercises": ("3",)})  # two would fit on one page
        assert pages(printing.answer_keys(short, ["A", "B", "C"])) == 3
