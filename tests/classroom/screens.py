"""A teacher's and the students' real browsers, for the tests and the guide's pictures."""

import re

from playwright.sync_api import expect

from tests.browser.acting import press

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def start_class(page, *lessons, exercises=(), survey=""):
    """On the Class page. Returns the code."""
    for name in lessons:
        page.locator(f".start input[value='{name}']").check()
    if exercises:
        page.locator(".start summary").click()
    for key in exercises:
        page.locator(f".start input[value='{key}']").check()
    page.get_by_label("Cluster the class").select_option(survey)
    press(page, "Start the class")
    return page.locator(".lobby .code").inner_text()


def join(page, code, name):
    page.get_by_label("Code").fill(code)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".student .strip")).to_contain_text(name)
    return page


def turn_to(teacher, stop, *students):
    """`stop` is a place in the list of steps, or its title."""
    chosen = {"index": stop} if isinstance(stop, int) else {"value": stop}
    steps = teacher.get_by_label("Step", exact=True)
    steps.select_option(**chosen)
    title = steps.input_value()
    for student in students:
        expect(student.locator(".strip b")).to_have_text(title, timeout=40_000)


def tap(student, point):
    student.get_by_role("button", name=f"Point {point}", exact=True).click()


def expect_count(teacher, count):
    expect(teacher.locator(".count")).to_have_text(re.compile(f"^{count}\\b"), timeout=40_000)
