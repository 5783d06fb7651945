"""A one-page vector PDF, drawn in millimetres with y down. It has no date, so builds repeat."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import cos, radians, sin

Point = tuple[float, float]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
#: What is drawn on: it leaves at least 10 mm of margin on either paper.
WIDTH, HEIGHT = 190, 258
POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Style:
    fill: str | None = None
    line: str | None = None
    weight: float = 0.4
    dashed: bool = False


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3) + 0.0:g}" for value in values)


def _rgb(colour: str) -> str:
    return _numbers(*(channel / 255 for channel in bytes.fromhex(colour[1:])))


def _literal(text: str) -> str:
    return f"<{text.encode('cp1252').hex()}>"


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    step = 5 if radius > 3 else 15
    angles = map(radians, range(start, end + 1, step))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


class Page:
    def __init__(self, title: str) -> None:
        self.title = title
        self._operators = ["1 J 1 j"]

    def _paint(self, path: str, style: Style) -> None:
        if style.fill:
            self._operators.append(f"{_rgb(style.fill)} rg")
        if style.line:
            dash = "[1 1]" if style.dashed else "[]"
            self._operators.append(f"{_rgb(style.line)} RG {style.weight:g} w {dash} 0 d")
        self._operators += [path, "B" if style.fill and style.line else "f" if style.fill else "S"]

    @staticmethod
    def _path(points: Sequence[Point]) -> str:
        return " ".join(f"{_numbers(*p)} {'l' if n else 'm'}" for n, p in enumerate(points))

    def line(self, points: Sequence[Point], colour: str, weight: float = 0.4) -> None:
        self._paint(self._path(points), Style(line=colour, weight=weight))

    def polygon(self, points: Sequence[Point], style: Style) -> None:
        self._paint(self._path(points) + " h", style)

    def circle(self, x: float, y: float, diameter: float, style: Style) -> None:
        self.polygon(arc(x, y, diameter / 2), style)

    def box(self, x: float, y: float, w: float, h: float, style: Style, radius: float = 0) -> None:
        if not radius:
            self._paint(f"{_numbers(x, y, w, h)} re", style)
            return
        left, top, right, bottom = x + radius, y + radius, x + w - radius, y + h - radius
        corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
        arcs = (arc(*corner, radius, 90 * n, 90 * n + 90) for n, corner in enumerate(corners))
        self.polygon([point for points in arcs for point in points], style)

    def boxes(self, boxes: Sequence[tuple[float, float, float, float]], colour: str) -> None:
        """Filled as one shape, so that no seams show between them."""
        self._paint(" ".join(f"{_numbers(*box)} re" for box in boxes), Style(colour))

    def text(self, x: float, y: float, text: str, colour: str, size: float, bold: bool) -> None:
        """Helvetica, which every reader has, from the left end of its baseline."""
        font = f"/{'Bold' if bold else 'Plain'} {size:g} Tf"
        where = f"1 0 0 -1 {_numbers(x, y)} Tm"
        self._operators.append(f"BT {_rgb(colour)} rg {font} {where} {_literal(text)} Tj ET")

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0) -> Iterator[None]:
        """Moves the origin, and turns clockwise about it."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        self._operators.append(f"q {_numbers(c, s, -s, c, x, y)} cm")
        yield
        self._operators.append("Q")

    @contextmanager
    def within(self, points: Sequence[Point]) -> Iterator[None]:
        self._operators.append(f"q {self._path(points)} h W n")
        yield
        self._operators.append("Q")

    def content(self, paper: str) -> bytes:
        width, height = PAPERS[paper]
        scale = f"{POINTS_PER_MM:.6f} 0 0 {POINTS_PER_MM:.6f} 0 0 cm"
        centre = f"1 0 0 -1 {_numbers((width - WIDTH) / 2, (height + HEIGHT) / 2)} cm"
        return "\n".join([scale, centre, *self._operators]).encode()

    def pdf(self, paper: str) -> bytes:
        stream = zlib.compress(self.content(paper), 9)
        size = _numbers(*(mm * POINTS_PER_MM for mm in PAPERS[paper]))
        font = b"<< /Type /Font /Subtype /Type1 /BaseFont /%b /Encoding /WinAnsiEncoding >>"
        objects = [
            b"<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
            b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size}] /Contents 4 0 R "
            "/Resources << /Font << /Plain 5 0 R /Bold 6 0 R >> >> >>".encode(),
            b"<< /Length %d /Filter /FlateDecode >>\nstream\n%b\nendstream" % (len(stream), stream),
            font % b"Helvetica",
            font % b"Helvetica-Bold",
            f"<< /Title {_literal(self.title)} >>".encode(),
        ]
        body, table = b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n", b"0000000000 65535 f \n"
        for number, content in enumerate(objects, 1):
            table += b"%010d 00000 n \n" % len(body)
            body += b"%d 0 obj\n%b\nendobj\n" % (number, content)
        count = len(objects) + 1
        trailer = b"trailer\n<< /Size %d /Root 1 0 R /Info 7 0 R >>\n" % count
        return body + b"xref\n0 %d\n%b%bstartxref\n%d\n%%%%EOF\n" % (
            count,
            table,
            trailer,
            len(body),
        )
