"""Record the README's animation from the real app: `python -m benchmarks.animation`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import opened
from tests.browser.harness import FLAGS, ROOT, Server, find_browser

_SIZE = (960, 540)


class Film:
    def __init__(self) -> None:
        self.frames: list[tuple[Image.Image, int]] = []

    def take(self, page: Page, milliseconds: int) -> None:
        page.wait_for_timeout(250 if milliseconds < 500 else 900)  # a step moves into place
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        self.frames.append((picture.resize(_SIZE, Image.Resampling.LANCZOS), milliseconds))

    def drag(self, page: Page, selector: str, across: float, down: float, frames: int) -> None:
        box = page.locator(selector).first.bounding_box()
        assert box is not None
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        for frame in range(1, frames + 1):
            page.mouse.move(x + across * frame / frames, y + down * frame / frames)
            self.take(page, 130)
        page.mouse.up()
        self.take(page, 1200)


def main() -> None:
    film = Film()
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        with opened(browser, f"{server.url}/learn?lesson=hubs&step=2") as page:
            film.take(page, 2200)
            for point in (6, 8):
                page.get_by_role("button", name=f"Point {point}").click()
                film.take(page, 2400)
        with opened(browser, f"{server.url}/hubs?data=eight-points&first=1") as page:
            for _ in range(3):
                film.take(page, 1300)
                page.get_by_role("button", name="Next hub").click()
            film.take(page, 1500)
            film.drag(page, '[data-point="7"]', -130, 130, 8)
        with opened(
            browser, f"{server.url}/tree?data=ruspini&criterion=distance&cutoff=95"
        ) as page:
            film.take(page, 900)
            film.drag(page, ".knob", 0, 250, 12)
    pictures, times = zip(*film.frames, strict=True)
    first, *rest = (picture.quantize(255, Image.Quantize.MEDIANCUT) for picture in pictures)
    target = ROOT / "docs" / "images" / "lesson.gif"
    first.save(target, save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    main()
