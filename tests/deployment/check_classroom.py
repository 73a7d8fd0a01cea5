"""`--classroom` on a laptop of our own making: a network namespace with a cable to this one."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from clusterlab.shell.site import LABS
from tests.browser.acting import VIEW, on_board, open_menu, press, stored_points
from tests.deployment.running import COMMAND

LAPTOP = "10.213.77.2"


def ip(line):
    subprocess.run(["ip", *line.split()], check=True)


@pytest.fixture
def laptop():
    name = f"lab{os.getpid()}"
    ip(f"netns add {name}")
    ip(f"-n {name} link set lo up")
    yield name
    ip(f"netns delete {name}")


def test_with_no_network_it_says_so(laptop, start):
    app = start("--classroom", program=("ip", "netns", "exec", laptop, COMMAND))
    assert "No classroom network was found" in app.output
    assert "Students join" not in app.output


def test_students_join_over_plain_http(laptop, start, visit):
    ip(f"-n {laptop} link add wg0 type veth peer name docker0")
    ip(f"link add {laptop} type veth peer name eth0 netns {laptop}")
    ip(f"address add 10.213.77.1/30 dev {laptop}")
    ip(f"link set {laptop} up")
    for device, address in {"wg0": "10.8.0.2", "docker0": "172.17.0.1", "eth0": LAPTOP}.items():
        ip(f"-n {laptop} address add {address}/30 dev {device}")
        ip(f"-n {laptop} link set {device} up")
    app = start("--classroom", program=("ip", "netns", "exec", laptop, COMMAND))
    root = f"http://{LAPTOP}:{app.port}/"
    assert f"Students join at {root}" in app.output
    assert "--classroom 10.8.0.2" in app.output

    page = visit(f"{root}join", "svg")
    expect(page.locator(".address")).to_have_text(root.rstrip("/"))
    for address in LABS:
        page.goto(root + address.replace("start", ""))
        page.wait_for_selector(VIEW)
        expect(page.get_by_text("Something went wrong")).to_have_count(0)

    page = visit(f"{root}hubs?data=empty")
    assert not page.evaluate("isSecureContext")
    page.mouse.click(*on_board(page, 0.5, 0.5))
    stored_points(page, 1)
    open_menu(page, "Share")
    link = page.locator(".share code")
    expect(link).to_contain_text(root)
    press(page, "Copy the link")
    copied = link.inner_text()
    page.goto(f"{root}data")
    page.get_by_role("tab", name="Your own").click()
    page.get_by_label("Or paste a table").press("Control+v")
    expect(page.get_by_label("Or paste a table")).to_have_value(copied)
    table = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"a,b\n1,2\n3,5\n8,1\n"}
    page.locator("input[type=file]").first.set_input_files(table)
    expect(page.locator(".in-use h2")).to_contain_text("mine.csv")


def test_a_teacher_on_localhost_shares_the_rooms_address(start, visit):
    root = "http://teacher.example:8501/"
    app = start(env={"CLUSTERLAB_ADDRESS": root})  # as --classroom sets it
    page = visit(f"{app.url}hubs")
    open_menu(page, "Share")
    expect(page.locator(".share code")).to_contain_text(f"{root}hubs?")
    page.goto(f"{app.url}teacher")
    expect(page.locator(".assignment-link code")).to_contain_text(f"{root}exercises?")
    page.get_by_role("tab", name="Lessons").click()
    expect(page.get_by_role("link", name="Show this app's address")).to_have_attribute(
        "href", f"{root}join"
    )
