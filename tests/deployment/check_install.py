"""The installed command starts the whole app, whatever surrounds it."""

import subprocess
import tomllib
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect

from clusterlab.folders import ROOT
from tests.browser.acting import expect_points
from tests.deployment.running import COMMAND, ENVIRONMENT, LARGE_JOB, wait_until

SOMEBODY_ELSES = """
[server]
address = "0.0.0.0"
baseUrlPath = "elsewhere"
[browser]
gatherUsageStats = true
[theme.light]
textColor = "#ff0000"
"""


def test_it_adds_two_names_and_knows_its_version():
    [record] = ENVIRONMENT.glob("lib/python3.??/site-packages/cluster_lab-*.dist-info/RECORD")
    names = {line.split("/")[0] for line in record.read_text().splitlines()}
    assert names - {"..", record.parent.name} == {"clustering", "clusterlab"}
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert subprocess.check_output([COMMAND, "--version"], text=True) == f"clusterlab {version}\n"


def test_it_runs_in_another_apps_folder_and_stops_quietly(start, visit, tmp_path):
    for name, text in {
        ".streamlit/config.toml": SOMEBODY_ELSES,
        "pages/hubs.py": "raise SystemExit",
        "numpy.py": "raise SystemExit",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    theirs = {"STREAMLIT_SERVER_ADDRESS": "0.0.0.0", "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "true"}
    app = start(env={"HOME": str(tmp_path), **theirs})
    server = psutil.Process(app.process.pid)
    listening = [one.laddr for one in server.net_connections() if one.status == "LISTEN"]
    assert listening == [("127.0.0.1", app.port)]

    page = visit(f"{app.url}hubs?data=iris")
    assert page.request.get(app.url, headers={"Host": "other.example"}).status == 403
    expect_points(page, 150)
    theme = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())["theme"]
    ink = tuple(bytes.fromhex(theme["light"]["textColor"][1:]))
    expect(page.locator(".stApp")).to_have_css("color", f"rgb{ink}")
    asked = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert {urlsplit(address).hostname for address in asked} == {"localhost"}

    page.goto(f"{app.url}teacher")
    page.get_by_role("tab", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Worksheets").click()
    assert "<svg" in download.value.path().read_text(encoding="utf-8")  # from a template

    page.goto(app.url + LARGE_JOB)
    page.wait_for_selector("[data-board]", timeout=60_000)
    children = server.children()
    assert children
    assert app.press_ctrl_c() == 0
    wait_until(lambda: not any(map(_is_alive, children)), 10)
    assert app.output == f"Cluster Lab is running at {app.url}\nPress Ctrl+C to stop.\n"


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
