"""Doing and reading things on a page as a student would."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

VIEW = "main[data-page] > div:not(.lab-heading)"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# In a page: `(await ${MODULE}("live/channel.js")).send(...)` uses the app's own copy of a module.
MODULE = """((name) => import(new URL(name, document.querySelector("[src$='/modules.js']").src)))"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    page.get_by_role("combobox", name=label).select_option(label=option)


def chosen(page, label):
    return page.get_by_role("combobox", name=label).locator("option:checked")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def point(page, number):
    return page.locator(f'[data-point="{number}"]')


def on_board(page, across, down):
    """A place on the board, as shares of its width and height."""
    box = page.locator("[data-board]").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def attributes(page, selector, name):
    return page.eval_on_selector_all(
        selector, "(all, n) => all.map((e) => e.getAttribute(n))", name
    )


def labels(page):
    return [label and int(label) for label in attributes(page, "[data-point]", "data-cluster")]


def expect_points(page, count):
    expect(page.locator("[data-point]")).to_have_count(count)


def expect_address(page, pattern):
    expect(page).to_have_url(re.compile(pattern))


def stored_points(page, count):
    """The points in the address, once the server has confirmed that many."""
    expect_address(page, rf"points=([^_&]+_){{{count - 1}}}[^_&]+(&|$)")
    text = parse_qs(urlsplit(page.url).query)["points"][0]
    return [[float(value) for value in row.split(",")] for row in text.split("_")]


def go_to(page, address, ready=VIEW):
    """Move to another page inside the app, which is far quicker than a new visit."""
    page.locator(f'header a[data-page="{address}"]').first.dispatch_event("click")
    page.wait_for_selector(f'main[data-page="{address}"]:not([inert])')
    page.wait_for_selector(ready)


def open_menu(page, name):
    """Share, Download, Tables, or a fold among the controls."""
    page.locator("summary:visible").filter(has_text=re.compile(f"^{name}")).first.click()


def download(page, label):
    open_menu(page, "Download")
    with page.expect_download() as started:
        press(page, label)
    page.keyboard.press("Escape")
    return started.value.path().read_bytes()


def settle(page):
    """Wait until every request has been answered, and the answer drawn."""
    page.evaluate(f"""async () => {{
      const {{ pending }} = await {MODULE}("live/channel.js");
      do await new Promise(requestAnimationFrame);
      while (pending().length || document.querySelector(".lab-trouble[data-busy]:not([hidden])"));
    }}""")
