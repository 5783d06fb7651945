"""A card of a guided game."""

from treetop.controls import Button
from treetop.ui.canvas import Canvas
from treetop.ui.frame import screen
from treetop.ui.screens.parts import picture
from treetop.ui.words import BUTTON_SYMBOLS, Words, say


@screen
def card(canvas: Canvas, icon: str, words: Words, button: Button, hold: bool) -> None:
    """A picture, a sentence, and the button to press, large enough to need no reading."""
    picture(canvas, icon, 22)
    canvas.text(words, 48, most=5)
    canvas.outline(0, 103, 64, 25, radius=3)
    canvas.text(BUTTON_SYMBOLS[button], 107 if hold else 108, x=3, room=18, scale=2)
    if hold:  # A bar under the button, as under a long note.
        canvas.fill(4, 123, 16, 2)
    canvas.text(say("Hold") if hold else say("Press"), 112, x=21, room=41)
