"""Dice, with symbols or with pips, in the air or at rest."""

from functools import cache

from PIL import Image

from treetop.games.seats import Seat
from treetop.games.treetop.house import Face
from treetop.ui.canvas import DARK, Canvas
from treetop.ui.frame import screen
from treetop.ui.screens.parts import prompt, title
from treetop.ui.words import FACE_NAMES, Words, say

#: The die's flight: its turn in degrees, and how far it is above its resting place.
TUMBLE = ((20, 13), (65, 7), (110, -3), (150, 5), (172, 0))

_MIDDLE = 54
# The places of the pips, on a grid of nine in reading order.
PIP_PLACES = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}
PIP_PLACES[6] = (0, 2, 3, 5, 6, 8)


@cache
def die_image(face: Face | int, size: int) -> Image.Image:
    die = Canvas({})
    die.fill(0, 0, size, size, radius=5)
    if isinstance(face, str):
        die.sprite(face, size // 2 - 16, size // 2 - 16, ink=DARK)
    else:
        pip, width, pitch = ("pip", 10, 15) if size > 40 else ("pip-small", 7, 11)
        corner = (size - width) // 2 - pitch
        for place in PIP_PLACES[face]:
            die.sprite(pip, corner + place % 3 * pitch, corner + place // 3 * pitch, ink=DARK)
    return die.image.crop((0, 0, size, size))


def _heading(canvas: Canvas, seat: Seat | None) -> None:
    title(canvas, canvas.name(seat) if seat else say("Plain die"))


@screen
def tumbling(canvas: Canvas, seat: Seat | None, face: Face | int, moment: int) -> None:
    _heading(canvas, seat)
    turn, height = TUMBLE[moment]
    die = die_image(face, 39).rotate(turn, Image.Resampling.NEAREST, expand=True)
    canvas.stamp(die, None, _MIDDLE - height - die.height // 2)


@screen
def rolled(
    canvas: Canvas, seat: Seat | None, face: Face | int, action: Words | None = None
) -> None:
    _heading(canvas, seat)
    canvas.stamp(die_image(face, 52), None, _MIDDLE - 26)
    if isinstance(face, str):
        canvas.text(FACE_NAMES[face], 88, most=2)
    else:
        canvas.text(str(face), 90, scale=2)
    if action:
        prompt(canvas, action)


@screen
def unrolled(canvas: Canvas, seat: Seat | None, action: Words) -> None:
    _heading(canvas, seat)
    canvas.outline(6, _MIDDLE - 26, 52, 52, radius=3)
    canvas.sprite("unknown", None, _MIDDLE - 20, scale=2)
    prompt(canvas, action)
