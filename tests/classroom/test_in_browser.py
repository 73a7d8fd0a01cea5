"""A whole class in real browsers, through a cut connection and a restart of the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import press
from tests.browser.harness import Server
from tests.browser.network import Network
from tests.classroom.screens import PHONE, expect_count, join, start_class, tap, turn_to

MARKUP = "<img src=x onerror=alert(1)>"
TAP = "The hub algorithm · step 2"


@pytest.mark.slow
def test_a_class_from_the_code_to_the_mark_sheet(visit):
    with Server() as server:
        network = Network(server.port, delay=0.1)
        teacher = visit("/teacher", ready="[role=tab]", at=server)
        teacher.get_by_role("tab", name="Lessons").click()
        teacher.locator(".lesson-row").nth(1).get_by_role("link", name="Live class").click()
        teacher.on("dialog", lambda dialog: dialog.accept())
        code = start_class(teacher)
        ana = visit("/go", ready=".join", at=network, **PHONE)
        ana.get_by_label("Code").fill("AAAAAA")
        ana.get_by_label("Your name").fill("Ana")
        press(ana, "Join")
        expect(ana.locator(".join")).to_contain_text("No class has that code")
        join(ana, code.lower(), "Ana")
        turn_to(teacher, TAP, ana)
        late = join(visit("/go", ready=".join", at=server), code, MARKUP)
        tap(late, 8)
        expect_count(teacher, "1 of 2")
        expect(teacher.locator(".roster li")).to_contain_text(["Ana", MARKUP])

        network.cut()
        tap(ana, 1)
        server.stop()
        server.start()
        late.reload()
        network.mend()
        expect_count(teacher, "2 of 2")
        teacher.reload()
        press(teacher, "Present")
        expect(teacher.locator(".roster")).to_be_hidden()
        teacher.keyboard.press("PageDown")
        expect(teacher.locator(".vote-rings i")).to_have_count(2)
        expect(late.locator(".verdict")).to_contain_text("Your answer is in")
        teacher.keyboard.press("PageDown")
        expect(late.locator(".verdict")).to_have_attribute("data-tone", "right")
        expect(ana.locator(".verdict")).to_have_attribute("data-tone", "wrong")

        late.get_by_role("link", name="Learn").click()
        expect(late.get_by_role("link", name="Back to the class")).to_be_visible()
        teacher.locator(".more > summary").click()
        press(teacher, "Add to the class")
        teacher.locator(".adding summary").click()
        teacher.get_by_label("7. One coefficient").check()
        press(teacher, "Add")
        turn_to(teacher, "Exercises", ana, late)
        late.get_by_label("Mean").fill("1")
        press(late, "Check")
        expect(late.locator("[data-tone=wrong]")).to_be_visible()
        late.reload()
        expect(late.get_by_label("Mean")).to_have_value("1")

        network.cut()
        ana.get_by_label("Mean").fill("12.5")
        address = ana.url
        ana.goto("about:blank")
        network.mend()
        ana.goto(address)
        expect(ana.get_by_label("Mean")).to_have_value("12.5")
        press(teacher, "Pause")
        expect(ana.get_by_role("heading", name="Paused")).to_be_visible()

        teacher.locator(".more > summary").click()
        press(teacher, "End the class")
        expect(teacher.get_by_role("tab", name="Lessons", selected=True)).to_be_visible()
        teacher.get_by_role("tab", name="Mark").click()
        expect(teacher.locator(".marks td").filter(has_text=MARKUP)).to_have_count(1)
        expect(ana.get_by_role("heading", name="The class has ended.")).to_be_visible()
        stored = "!Object.keys(localStorage).some((key) => key.startsWith('cluster-lab-class'))"
        for page in (teacher, ana):
            page.wait_for_function(stored)
        network.close()
