"""Loads the pictures and the font, which are drawn as text in `art/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image

_ART = Path(__file__).with_name("art")
_SHEETS = ("animals", "dice", "icons", "marks", "pictures", "pieces", "seats")
_PIXELS = bytes.maketrans(b".#", b"\x00\xff")


@cache
def sheet(name: str) -> dict[str, list[str]]:
    """The rows of each picture in one file, by name."""
    pictures = {}
    for block in (_ART / f"{name}.txt").read_text(encoding="utf-8").split("\n= ")[1:]:
        title, *rows = block.splitlines()
        pictures[title] = [row for row in rows if row.startswith((".", "#"))]
    return pictures


def bitmap(rows: Sequence[str]) -> Image.Image:
    pixels = "".join(rows).encode().translate(_PIXELS)
    return Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8")


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


@cache
def sprite(name: str, scale: int = 1) -> Image.Image:
    for pictures in map(sheet, _SHEETS):
        if name in pictures:
            return enlarged(bitmap(pictures[name]), scale)
    raise KeyError(f"there is no picture called {name!r}")
