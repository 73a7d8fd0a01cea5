"""The Data page in a browser."""

from playwright.sync_api import expect

from tests.visiting import Visitor

READY = ".in-use h2"
MARKS = "Class 9\nStudent ID,Name,maths,art\n00123,Anna,9,8\n00456,Anna,absent,7\n00789,Bo,5,6\n"
MARKS += "00790,Cy,4,1\nTotal,,18,22"


def paste(page, text):
    page.get_by_role("tab", name="Your own").click()
    page.get_by_label("Or paste").fill(text)
    page.get_by_role("button", name="Read the pasted table").click()


def upload(page, name, content):
    page.get_by_role("tab", name="Your own").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_click_changes_a_part_and_the_work_outlasts_a_refresh(visit):
    page = visit("/data", ready=READY)
    summary = page.locator(".in-use .summary")
    paste(page, MARKS)
    expect(summary).to_have_text("4 rows, clustered on 2 of 4 columns.")
    page.get_by_label("Cluster on: maths").uncheck()
    page.get_by_label("Use the row of Total").check()
    expect(summary).to_have_text("5 rows, clustered on 1 of 4 columns.")
    page.get_by_role("button", name="Undo").click()
    expect(summary).to_have_text("4 rows, clustered on 1 of 4 columns.")

    page.get_by_role("button", name="None").click()
    page.get_by_label("Cluster on: maths").check()
    expect(page.locator("[data-missing][data-part=clustered]")).to_have_text("absent")
    expect(page.get_by_label("Cluster on: art")).not_to_be_checked()

    page.get_by_role("tab", name="Real data").click()
    page.get_by_role("button", name="Iris").click()
    page.wait_for_url("**/data?data=iris*")
    page.reload()
    expect(page.get_by_label("Or paste")).to_have_value(MARKS)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("cell", name="00123")).to_be_visible()


def test_an_upload_outlasts_a_cut_connection_and_a_saved_file_goes_to_its_page(visit, network):
    page = visit("/data", ready=READY, at=network)
    network.cut()
    upload(page, "mine.csv", MARKS.encode())
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    network.mend()
    expect(page.locator(READY)).to_have_text("In use: mine.csv")
    saved = (
        Visitor("hubs", "data=five-points&hide=data").download("workspace.clusterlab.json").decode()
    )
    upload(page, "work.json", saved.encode())
    expect(page.locator("[data-point]")).to_have_count(5)
