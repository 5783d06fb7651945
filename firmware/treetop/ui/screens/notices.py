"""What is laid over another screen for a moment."""

from treetop.games.seats import Seat
from treetop.ui.canvas import DARK, HEIGHT, LINE, WIDTH, Canvas
from treetop.ui.frame import screen
from treetop.ui.screens.parts import picture, title
from treetop.ui.words import Words, say


@screen
def banner(canvas: Canvas, icon: str, words: Words) -> None:
    """Why a press did nothing, or a reminder."""
    count = len(canvas.lines(words, 4, WIDTH - 4))
    top = HEIGHT - 27 - LINE * count
    canvas.fill(0, min(top - 2, 66), WIDTH, HEIGHT, DARK)
    canvas.fill(0, top, WIDTH, HEIGHT - top, radius=3)
    canvas.sprite(icon, None, top + 3, ink=DARK)
    canvas.text(words, top + 26, most=count, x=2, room=WIDTH - 4, ink=DARK)


@screen
def taken_back(canvas: Canvas, icon: str, seat: Seat, what: Words) -> None:
    canvas.fill(0, 0, WIDTH, HEIGHT, DARK)
    title(canvas, say("Taken back"))
    canvas.sprite("undo", None, 17)
    picture(canvas, icon, 64)
    canvas.text(what, 90, most=2)
    canvas.text(canvas.name(seat), 114)


@screen
def unsaved_mark(canvas: Canvas) -> None:
    canvas.fill(WIDTH - 10, 0, 10, 11, DARK)
    canvas.sprite("unsaved", WIDTH - 9, 0)
