"""Makes the pictures of the teacher's guide: `python -m tools.guide_pictures`.

The teacher and one student are real browsers. The other students' answers are made up here.
"""

import json
import os
from io import BytesIO
from itertools import count
from typing import Any
from urllib.request import urlopen

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.paper import hand_in
from tests.browser.acting import press
from tests.browser.harness import FLAGS, ROOT, Server, find_browser
from tests.classroom.screens import PHONE, expect_count, join, start_class, tap, turn_to
from tests.homework.class_work import solved, without_halving

TAPS = "88188281881"
LOOPS = ["aaabbccc"] * 5 + ["aaabbccd"] * 3 + ["aaabbbbb"] * 2 + ["aaabbbbc"]
_SETTLE_MS = 1200


class MadeUp:
    """A student with no browser."""

    def __init__(self, url: str, key: str, name: str) -> None:
        self._url, self._session, self._numbers = url, None, count(1)
        self.do(begin={"query": ""}, join_class={"key": key, "name": name})

    def do(self, **actions: dict[str, Any]) -> None:
        requests = [
            {"number": next(self._numbers), "page": "class", "name": name, "arguments": arguments}
            for name, arguments in actions.items()
        ]
        message = {"session": self._session, "page": "class", "requests": requests}
        with urlopen(f"{self._url}/views/scene", json.dumps(message).encode()) as reply:
            self._session = json.loads(reply.readline())["session"]


def save(page: Page, name: str, width: int = 900) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(_SETTLE_MS)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.thumbnail((width, 2000), Image.Resampling.LANCZOS)
    picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def live_class(url: str, teacher: Page, student: Page) -> None:
    teacher.goto(f"{url}/class")
    code = start_class(teacher, "groups", "hubs")
    student.goto(f"{url}/go")
    join(student, code, "Desk 1")
    with urlopen(f"{url}/views/door?room={code}", b"") as reply:
        key = reply.read().decode()
    others = [MadeUp(url, key, f"Desk {number}") for number in range(2, len(TAPS) + 2)]
    press(teacher, "Present")
    expect_count(teacher, len(others) + 1)
    save(teacher, "class-join")

    turn_to(teacher, "What is a cluster? · step 2", student)
    for other, guess in zip(others, LOOPS, strict=True):
        other.do(follow={}, change={"guess": guess}, answer_step={})
    press(teacher, "Show answers")
    save(teacher, "class-wall")

    teacher.keyboard.press("Escape")
    turn_to(teacher, "The hub algorithm · step 2", student)
    for other, point in zip(others, TAPS, strict=True):
        other.do(follow={}, answer_step={"text": point})
    tap(student, 8)
    press(teacher, "Show answers")
    save(teacher, "class-teacher")
    save(student, "class-phone", 260)


def marking(url: str, teacher: Page) -> None:
    homework = Assignment(exercises=("1", "3"), homework=True, code="hubs", title="Hubs")
    works = [solved(f"Desk {number}", homework) for number in (1, 2, 3)]
    words = "R says when to stop. Without it, every point would end up as a hub."
    works[0] = without_halving(works[0]).with_sheet("1", explanation=words)
    files: Any = [
        {"name": hand_in.file_name(w), "mimeType": "text/html", "buffer": hand_in.write(w).encode()}
        for w in works
    ]
    teacher.goto(f"{url}/teacher")
    teacher.get_by_role("tab", name="Mark").click()
    teacher.locator("input[type=file]").set_input_files(files)
    teacher.get_by_role("group", name="Score for Desk 1").get_by_role("button", name="2").click()
    comment = teacher.get_by_role("textbox", name="Comment for Desk 1")
    comment.fill("Well put. Remember to halve the mean.")
    teacher.locator(".results").evaluate("(one) => one.scrollIntoView()")
    teacher.mouse.wheel(0, -70)
    save(teacher, "marking")


def main() -> None:
    os.environ["CLUSTERLAB_ADDRESS"] = "http://lab.example.org"  # only shown, and never visited
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        teacher = browser.new_page(viewport={"width": 1280, "height": 720})
        phone: Any = PHONE
        live_class(server.url, teacher, browser.new_page(**phone))
        marking(server.url, teacher)


if __name__ == "__main__":
    main()
