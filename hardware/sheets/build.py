"""Writes every sheet for both papers, and one picture of them all."""

import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from hardware.sheets import card, faceplate, partreesi
from hardware.sheets.pdf import PAPERS

HERE = Path(__file__).parent
SHEETS = {"faceplate": faceplate.draw, "controls": card.draw, "par-trees-i": partreesi.draw}


def pdf_file(sheet: str, paper: str) -> Path:
    return HERE / "pdf" / f"{sheet}-{paper}.pdf"


def raster(file: Path, dots_per_inch: int) -> Image.Image:
    command = ["pdftoppm", "-r", str(dots_per_inch), "-png", str(file)]
    return Image.open(BytesIO(subprocess.check_output(command))).convert("RGB")


def main() -> None:
    (HERE / "pdf").mkdir(exist_ok=True)
    for sheet, draw in SHEETS.items():
        page = draw()
        for paper in PAPERS:
            pdf_file(sheet, paper).write_bytes(page.pdf(paper))
    pages = [raster(pdf_file(sheet, "letter"), 240).reduce(4) for sheet in SHEETS]
    pitch = pages[0].width + 10
    preview = Image.new("RGB", (pitch * len(pages) + 10, pages[0].height + 20), "#c9e5ef")
    for number, image in enumerate(pages):
        preview.paste(image, (10 + number * pitch, 10))
    small = preview.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(HERE / "preview.png", optimize=True)


if __name__ == "__main__":
    main()
