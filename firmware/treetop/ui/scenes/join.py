"""Players tap their seats, and ROLL starts the game."""

from treetop.controls import Gesture
from treetop.games.seats import Seat, clockwise_from
from treetop.play.table import Table
from treetop.ui.frame import Frame
from treetop.ui.scenes import refusals
from treetop.ui.scenes.scene import Outcome, RefusedError, Scene
from treetop.ui.screens import menus


class Join(Scene):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._joined: list[Seat] = []

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        if gesture.seat in self._joined:
            raise RefusedError(refusals.ALREADY_IN)
        if gesture.seat:  # A long press joins too: small fingers linger.
            self._joined.append(gesture.seat)
        elif gesture.button == "back":
            if not self._joined:
                return "games"
            self._joined.pop()
        elif not self._joined:
            raise RefusedError(refusals.JOIN_FIRST)
        elif gesture.button == "roll":
            self._table.start(clockwise_from(self._joined[0], self._joined))
            return "play"
        else:
            raise RefusedError(refusals.ALREADY_IN)
        return None

    def frame(self, now: float) -> Frame:
        joined = tuple(self._joined)
        return Frame(
            menus.joining(tuple(self._table.settings.seats), joined, bool(joined)), (), joined
        )
