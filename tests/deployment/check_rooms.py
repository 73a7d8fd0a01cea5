"""A live class over plain http in classroom mode, and behind nginx while its process is killed."""

from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.browser.acting import press
from tests.browser.harness import FLAGS, find_browser
from tests.classroom.screens import expect_count, join, start_class, tap, turn_to
from tests.deployment.proxy import nginx

FIRST, SECOND = "The hub algorithm · step 2", "The hub algorithm · step 3"


def holds(app, code):
    try:
        return urlopen(Request(f"{app.url}views/door?room={code}", b"")).status == 200
    except OSError:
        return False


def test_a_class_needs_no_secure_context(start, browser):
    """The browser finds the classroom's name on this machine, as a school's name server would."""
    app = start("--classroom", "lab.test")
    rules = "--host-resolver-rules=MAP lab.test 127.0.0.1"
    school = browser.browser_type.launch(executable_path=find_browser(), args=[*FLAGS, rules])
    try:
        teacher, student = school.new_page(), school.new_page()
        teacher.goto(f"{app.url}class")
        code = start_class(teacher, "hubs")
        address = teacher.inner_text(".lobby .address")
        assert address == f"lab.test:{app.port}/go"
        student.goto(f"http://{address}")
        assert not student.evaluate("isSecureContext")
        turn_to(teacher, FIRST, join(student, code, "Ana"))
        tap(student, 8)
        expect_count(teacher, "1 of 1")
    finally:
        school.close()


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
