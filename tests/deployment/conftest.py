from contextlib import ExitStack

import pytest

from tests.deployment.running import Command


@pytest.fixture
def start(tmp_path):
    """Start the command, in an empty folder, until the test ends."""
    with ExitStack() as stack:
        yield lambda *options, **named: stack.enter_context(Command(tmp_path, *options, **named))


@pytest.fixture
def visit(browser):
    """Open an address as a new visitor. A script error is a failure."""
    faults = []
    with ExitStack() as stack:

        def open_page(address, ready="[data-board]"):
            page = stack.enter_context(browser.new_context()).new_page()
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.goto(address)
            page.wait_for_selector(ready, timeout=60_000)
            return page

        yield open_page
    assert faults == []
