"""Redraws docs/images/simulator.png: the simulator in the middle of a game."""

import io
import os
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Playwright, ViewportSize, sync_playwright

from treetop.mock import MockBox
from treetop.settings import Settings
from treetop.simulator.background import serve_in_background

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "images" / "simulator.png"
LAPTOP: ViewportSize = {"width": 1280, "height": 720}

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_OFFLINE_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def launch_chromium(playwright: Playwright) -> Browser:
    """The Chromium that is installed on this computer. The browser tests use it too."""
    path = os.environ.get("TREETOP_CHROMIUM") or next(
        filter(None, map(shutil.which, _BROWSERS)), ""
    )
    if not path:
        raise FileNotFoundError("Chromium is not on PATH. Install it, or set TREETOP_CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=_OFFLINE_FLAGS)


def mid_game() -> MockBox:
    """Round 3 of a game for three, with Red's log half filled."""
    box = MockBox(seed=1)
    deal = ("fox", "cricket", "dove", "mouse", "marten", "squirrel")
    box.start_treetop("yellow", "green", "red", rolls=("stop", "two", "one"), deals={"red": deal})
    for way in ((), (), ("up",)):
        box.roll()
        box.tap(*way)
        box.settle()
        box.tap("red")
    box.press("red")
    box.wait(2)
    return box


def main() -> None:
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        serve_in_background(mid_game, Settings()) as url,
    ):
        page = browser.new_page(viewport=LAPTOP, reduced_motion="reduce")
        page.goto(url)
        page.locator("footer [data-when=connected]").wait_for()
        page.locator("[data-latch=red]").click()
        page.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
    print(PICTURE)


if __name__ == "__main__":
    main()
