import shutil

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.harness import Server
from tests.webkit.window import Window


@pytest.fixture(scope="session")
def window():
    path = shutil.which("WebKitWebDriver")
    if path is None:
        pytest.fail("WebKitWebDriver was not found. On Debian: apt install webkit2gtk-driver")
    with Server() as server, WebKitGTK(WebKitGTKOptions(), WebKitGTKService(path)) as driver:
        driver.set_window_size(1400, 860)
        yield Window(driver, server.url)


@pytest.fixture
def visit(window):
    """Open a page. A script error is a failure."""
    yield window.open
    assert window.faults() == []
