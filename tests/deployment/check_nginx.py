"""A lesson behind deploy/nginx.conf, in which each of two processes is killed in turn."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.acting import expect_points, on_board, open_menu, press, stored_points
from tests.deployment.proxy import nginx

HOMEWORK = "exercises?set=7,2&as=homework&code=ab12&x=1"
LINK = ".assignment-link code"
RECOVERY_MS = 40_000


class OnHubs:
    def __init__(self, visit, root):
        self.page, self.points = visit(f"{root}hubs?points=1,1_2,2_5,1"), [[1, 1], [2, 2], [5, 1]]

    def work(self):
        self.page.mouse.click(*on_board(self.page, 0.1 * len(self.points), 0.25))

    def check(self):
        count = len(self.points) + 1
        expect(self.page).to_have_url(re.compile(f"count={count}"), timeout=RECOVERY_MS)
        now = stored_points(self.page, count)
        assert now[:-1] == self.points
        self.points = now


class OnHomework:
    def __init__(self, visit, root):
        self.page, self.typed = visit(root + HOMEWORK, ".welcome form"), ""
        for label, text in {"Your name, or the code": "C9", "Mean": "5"}.items():
            self.page.get_by_label(label).fill(text)
            self.page.keyboard.press("Enter")
        expect(self.page.get_by_label("Deviation")).to_be_focused()

    def work(self):
        self.page.keyboard.type("7")
        self.typed += "7"

    def check(self):
        # Only what a server has confirmed is stored.
        stored = f"Object.values(localStorage).some((text) => text.includes('\"{self.typed}\\\\'))"
        self.page.wait_for_function(stored, timeout=RECOVERY_MS)
        expect(self.page.get_by_label("Deviation")).to_have_value(self.typed)
        expect(self.page.locator(".lines b").first).to_have_text("Mean = 5")


class Teacher:
    def __init__(self, visit, root):
        self.page, self.title = visit(f"{root}teacher", LINK), ""
        expect(self.page.locator(LINK)).to_contain_text(f"{root}exercises?")
        self.code = re.search(r"code=\w+", self.page.inner_text(LINK))[0]
        self.field = self.page.get_by_label("Title, if you like")

    def work(self):
        self.title += "w"
        self.field.fill(self.title)

    def check(self):
        titled = f"{self.code}&title={self.title}&"
        expect(self.page.locator(LINK)).to_contain_text(titled, timeout=RECOVERY_MS)
        expect(self.field).to_have_value(self.title)
        expect(self.field).to_be_focused()


def process_of(page, root, log):
    """The port of the process that this visitor's cookie leads to."""
    page.request.get(f"{root}_stcore/health")
    page.wait_for_timeout(100)
    return int(re.findall(r"health 200 .*:(\d+)", log.read_text())[-1])


@pytest.mark.parametrize("base", ["", "lab"])
def test_nobody_loses_work_when_a_process_dies_or_returns(base, start, visit, tmp_path):
    apps = [start("--base-path", base) for _ in range(2)]
    location, log = f"/{base}/".replace("//", "/"), tmp_path / "clusterlab.log"
    with nginx(tmp_path, apps, location) as proxy:
        root = proxy + location
        people = [kind(visit, root) for kind in (OnHubs, OnHomework, Teacher)]
        uploader = visit(f"{root}data", ".in-use h2")
        uploader.get_by_role("tab", name="Your own").click()

        def lesson_goes_on(meanwhile=lambda: None):
            for person in people:
                person.work()
            meanwhile()
            for person in people:
                person.check()

        lesson_goes_on()
        # Whichever process a visitor began on, they are on the second when its turn comes.
        for dying, other in (apps, apps[::-1]):
            lesson_goes_on(meanwhile=dying.kill)
            lesson_goes_on()
            dying.start()
            lesson_goes_on()
            assert {process_of(one.page, root, log) for one in people} == {other.port}

        uploader.get_by_role("tab", name="Your own").click()
        rows = b"a,b\n" + b"1234.5678,8765.4321\n" * 100_000  # over nginx's own limit of 1 MB
        table = {"name": "mine.csv", "mimeType": "text/csv", "buffer": rows}
        uploader.locator("input[type=file]").first.set_input_files(table)
        expect(uploader.locator(".in-use h2")).to_contain_text("mine.csv", timeout=60_000)
        open_menu(people[0].page, "Download")
        with people[0].page.expect_download() as download:
            press(people[0].page, "Save to a file")
        assert "points=1,1_2,2_5,1_" in download.value.path().read_text()

    for text in (log.read_text(), (tmp_path / "error.log").read_text()):
        assert not re.search(r"\?|points=|code=", text)


def test_one_address_is_spread_and_long_links_pass(start, visit, tmp_path):
    apps = [start(), start()]
    with nginx(tmp_path, apps) as proxy:
        points = "_".join(f"{n}.125,{n % 97}.0625" for n in range(3500))
        assert 50_000 < len(points) < 60_000
        page = visit(f"{proxy}/hubs?points={points}")
        expect_points(page, 3500)

        ports = Counter()
        for _ in range(40):
            page.context.clear_cookies()
            page.request.get(proxy)
            ports[process_of(page, f"{proxy}/", tmp_path / "clusterlab.log")] += 1
        assert min(ports[app.port] for app in apps) >= 5

        for app in apps:
            app.kill()
        page = page.context.browser.new_page()
        assert page.goto(proxy).status == 503
        expect(page.get_by_text("Cluster Lab is not running just now")).to_be_visible()
        page.close()


def test_a_schools_own_name_works_through_the_proxy_only(start, browser, tmp_path):
    app, school = start(), {"Host": "lab.example.org"}
    with nginx(tmp_path, [app]) as proxy, browser.new_context() as context:
        assert context.request.get(f"{proxy}/hubs", headers=school).status == 200
        assert context.request.get(f"{app.url}hubs", headers=school).status == 403


# As Community Cloud is understood to work: its page holds the app in a frame, under a prefix that
# its proxy removes, and copies the app's messages into the address.
CLOUD = """location / { default_type text/html; return 200 '<iframe width=1250 height=700></iframe>
<script>
document.querySelector("iframe").src = "/~/+" + location.pathname + location.search;
onmessage = ({data}) => data.type === "SET_QUERY_PARAM"
  && history.replaceState(null, "", location.pathname + data.queryParams);
</script>'; }
location /~/+/ {"""


def test_in_a_frame_under_a_prefix(start, visit, tmp_path):
    edits = {"location /~/+/ {": CLOUD, "http://clusterlab;": "http://clusterlab/;"}
    with nginx(tmp_path, [start()], "/~/+/", edits) as proxy:
        page = visit(f"{proxy}/hubs?points=1,1_2,2_5,1", "iframe")
        frame = page.frame_locator("iframe")
        page.mouse.click(*on_board(frame, 0.5, 0.3))
        stored_points(page, 4)
        page.reload()
        expect_points(frame, 4)
        open_menu(frame, "Share")
        expect(frame.locator(".share code")).to_contain_text(f"{proxy}/hubs?")


def test_everybody_in_a_room_reaches_one_process_and_all_move_together(start, browser, tmp_path):
    apps, log = [start(), start()], tmp_path / "clusterlab.log"

    def processes_of(room):
        for _ in range(8):
            with browser.new_context() as student:
                student.request.get(proxy)  # for a cookie of their own
                assert student.request.post(f"{proxy}/views/stay?room={room}").ok
        return {int(port) for port in re.findall(r"stay 200 .*:(\d+)$", log.read_text(), re.M)[-7:]}

    with nginx(tmp_path, apps) as proxy:
        [port] = processes_of("ABCD")
        dying, other = apps if apps[0].port == port else apps[::-1]
        dying.kill()
        assert processes_of("ABCD") == {other.port}
    assert "ABCD" not in log.read_text()
