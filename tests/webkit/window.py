"""A WebKit window, worked with a real pointer and keyboard."""

from urllib.parse import parse_qsl, urlsplit

from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

WATCH = """
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
"""
# WebKit's boxes may leave out Present's magnification. The view fills its parent, which is not
# magnified, so their widths give the factor without the help of the code that is under test.
BOX = """
const [element] = arguments;
const view = element.closest("main[data-page] > .lab");
const width = (one) => one.getBoundingClientRect().width;
const parent = document.querySelector("main[data-page]");
const room = width(parent) - 2 * parseFloat(getComputedStyle(parent).paddingLeft);
const factor = view?.closest("[data-presenting]") ? room / width(view) : 1;
const box = element.getBoundingClientRect();
return [box.left, box.top, box.width, box.height].map((length) => length * factor);
"""


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.run = driver.execute_script

    def open(self, path, ready="[data-point]"):
        self.driver.get(self.url + path)
        self.run(WATCH)
        self.find(ready)
        self.find('[data-test-script-state="notRunning"]')
        return self

    def faults(self):
        # That one only says that a resize was put off until the next frame.
        found = self.run("return window.faults ?? []")
        return [fault for fault in found if not fault.startswith("ResizeObserver loop")]

    def expect(self, read, wanted):
        try:
            WebDriverWait(self.driver, 15, 0.1).until(lambda _: read() == wanted)
        except TimeoutException:
            assert read() == wanted

    def find(self, selector, by=By.CSS_SELECTOR):
        return WebDriverWait(self.driver, 60, 0.1).until(lambda d: d.find_element(by, selector))

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def setting(self, name):
        """A value in the address, which changes once Python has confirmed it."""
        return dict(parse_qsl(urlsplit(self.run("return location.href")).query)).get(name)

    def place(self, selector, across=0.5, down=0.5, by=By.CSS_SELECTOR):
        left, top, width, height = self.run(BOX, self.find(selector, by))
        return left + across * width, top + down * height

    def point(self, number):
        return self.place(f'[data-point="{number}"]')

    def drag(self, start, *onward):
        chain = ActionChains(self.driver, duration=0)
        pointer = chain.w3c_actions.pointer_action
        pointer.move_to_location(*map(round, start)).pointer_down()
        for place in onward:
            pointer.move_to_location(*map(round, place)).pause(0.05)
        pointer.pointer_up()
        chain.perform()

    def click(self, place):
        self.drag(place)

    def press(self, name):
        self.click(self.place(f'//button[normalize-space()="{name}"]', by=By.XPATH))

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()
