"""Renders every screen to docs/gallery. The tests compare the firmware with those pictures."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from tools.tour import TOURS
from treetop.mock import MockBox
from treetop.ui import alerts, font
from treetop.ui.bitmaps import enlarged
from treetop.ui.canvas import HEIGHT, WIDTH, Canvas
from treetop.ui.findings import DisplayFault
from treetop.ui.frame import Screen
from treetop.ui.scenes import refusals
from treetop.ui.screens.notices import problem, unsaved_mark
from treetop.ui.screens.selftest import display_fault

GALLERY = Path(__file__).parents[1] / "docs" / "gallery"
SHEETS = (*TOURS, "notices")

_COLUMNS, _GAP, _CAPTION = 6, 8, 24
_PALETTE = [0, 0, 0, 235, 245, 255, 58, 74, 62, 220, 210, 160]  # dark, lit, mount, caption

Shots = Iterator[tuple[str, Image.Image]]


def _toured(name: str, misfits: set[str]) -> Shots:
    with MockBox(seed=1) as box:
        for caption in TOURS[name](box):
            yield caption, box.screen.image
        misfits.update(box.misfits)
        for crash in box.crashes:
            raise crash


def _notices(misfits: set[str]) -> Shots:
    notices = {name: value for name, value in vars(refusals).items() if isinstance(value, Screen)}
    notices |= {f"disk: {trouble}": alert for trouble, alert in alerts.NOT_SAVED.items()}
    notices |= {"set aside": alerts.SET_ASIDE, "not saved": unsaved_mark(), "oops": alerts.OOPS}
    notices["bad settings"] = problem(
        "unknown key 'pins.rol'; did you mean 'roll'?", in_settings=True
    )
    notices["no pins"] = problem("the GPIO library lgpio is missing", in_settings=False)
    notices["no driver"] = display_fault(DisplayFault(answers=True))
    for name, notice in notices.items():
        canvas = Canvas({})
        notice.draw(canvas)
        misfits.update(canvas.misfits)
        yield name.replace("_", " ").capitalize(), canvas.image


def _mounted(shots: Iterable[tuple[str, Image.Image]]) -> Image.Image:
    shots = list(shots)
    across, down = WIDTH + _GAP, HEIGHT + _CAPTION + _GAP // 2
    rows = -(-len(shots) // _COLUMNS)
    sheet = Image.new("P", (_COLUMNS * across + _GAP, rows * down + _GAP), 2)
    sheet.putpalette(_PALETTE)
    for index, (caption, image) in enumerate(shots):
        x, y = _GAP + index % _COLUMNS * across, _GAP + index // _COLUMNS * down
        sheet.paste(0, (x - 1, y - 1, x + WIDTH + 1, y + HEIGHT + 1))
        sheet.paste(1, (x, y), image)
        for number, line in enumerate(font.wrapped(caption, across - 2)):
            sheet.paste(3, (x, y + HEIGHT + 3 + 9 * number), font.rendered(line))
    return enlarged(sheet, 2)


def render(name: str) -> tuple[Image.Image, set[str]]:
    """One sheet of the gallery, and any text on it that did not fit."""
    misfits: set[str] = set()
    return _mounted(_toured(name, misfits) if name in TOURS else _notices(misfits)), misfits


def main() -> None:
    GALLERY.mkdir(parents=True, exist_ok=True)
    for name in SHEETS:
        sheet, misfits = render(name)
        sheet.save(GALLERY / f"{name}.png", optimize=True)
        for text in sorted(misfits):
            print(f"{name}: does not fit: {text}")


if __name__ == "__main__":
    main()
