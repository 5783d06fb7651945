"""Measures the finished PDF files as Poppler draws them."""

import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from hardware.sheets.build import SHEETS, pdf_file, raster
from hardware.sheets.pdf import HEIGHT, PAPERS, WIDTH

_DOTS = 10  # to the millimetre
_MARGIN = 9  # mm that a home printer may leave blank


def _words_collide(file: Path) -> bool:
    listing = subprocess.check_output(["pdftotext", "-bbox", file, "-"], text=True)
    found = re.findall(r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)"', listing)
    return any(
        a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
        for a, b in combinations([list(map(float, box)) for box in found], 2)
    )


def _faults(file: Path, width: float, height: float) -> Iterator[str]:
    ink = raster(file, 254).convert("L").point(lambda grey: 255 * (grey < 200))
    if abs(ink.width - width * _DOTS) > 2 or abs(ink.height - height * _DOTS) > 2:
        yield "the paper has the wrong size"
    left, top, right, bottom = ink.getbbox() or (0, 0, 0, 0)
    if min(left, top, ink.width - right, ink.height - bottom) < _MARGIN * _DOTS:
        yield "it prints too near the edge"
    y, end = (height + HEIGHT) / 2 - 2, (width - WIDTH) / 2 + 55
    left, _, right, _ = ink.crop((0, y * _DOTS, end * _DOTS, y * _DOTS + 2)).getbbox() or (0,) * 4
    if abs((right - left) / _DOTS - 50) > 0.35:
        yield f"the 50 mm bar is {(right - left) / _DOTS} mm long"
    if _words_collide(file):
        yield "words overlap"


def main() -> int:
    failed = False
    for sheet in SHEETS:
        for paper, size in PAPERS.items():
            faults = list(_faults(pdf_file(sheet, paper), *size))
            print("FAIL" if faults else "ok  ", f"{sheet}-{paper}", "; ".join(faults))
            failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
