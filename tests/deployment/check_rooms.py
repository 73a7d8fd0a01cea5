"""A live class over plain http in classroom mode, and behind nginx while its process is killed."""

from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.classroom.screens import expect_count, join, press, start_class, tap, turn_to
from tests.deployment.proxy import nginx

FIRST, SECOND = "The hub algorithm 2", "The hub algorithm 3"


def holds(app, code):
    try:
        return urlopen(Request(f"{app.url}views/door?room={code}", b"")).status == 200
    except OSError:
        return False


def test_a_class_outlasts_its_process_and_moves_back_with_it(start, visit, tmp_path):
    apps = [start(), start()]
    with nginx(tmp_path, apps) as root:
        teacher = visit(f"{root}/class", ".start .tick")
        code = start_class(teacher, "hubs")
        students = [join(visit(f"{root}/go", ".join"), code, name) for name in ("Ana", "Bo", "Cy")]
        turn_to(teacher, FIRST, *students)
        tap(students[0], 1)
        expect_count(teacher, "1 of 3")
        students.pop(0).close()  # so that only the teacher's browser has this answer

        (home,) = [app for app in apps if holds(app, code)]
        home.kill()
        tap(students[0], 2)
        expect_count(teacher, "2 of 3")
        students.append(join(visit(f"{root}/go", ".join"), code, "Late"))

        home.start()
        turn_to(teacher, SECOND, *students)
        assert holds(home, code)
        turn_to(teacher, FIRST, *students)
        tap(students[-1], 8)
        expect_count(teacher, "3 of 4")
        press(teacher, "Show answers")
        expect(teacher.locator(".vote-rings i")).to_have_count(3)
    assert not any("Traceback" in app.output for app in apps)
