"""Leafs through the scores."""

from treetop.controls import Gesture
from treetop.play.scores import COMPUTERS, scores_at
from treetop.play.table import Table
from treetop.ui.frame import Frame
from treetop.ui.scenes import refusals
from treetop.ui.scenes.scene import Outcome, RefusedError, Scene
from treetop.ui.screens import scores as screens
from treetop.ui.words import GAME_NAMES, say


class ScoresScene(Scene):
    def __init__(self, table: Table) -> None:
        scores, seats = scores_at(table.saves), list(table.settings.seats)
        self._index = 0
        self._pages = [
            screens.by_seat(
                GAME_NAMES[game], say("Wins"), [(who, wins[who]) for who in (*seats, COMPUTERS)]
            )
            for game, wins in scores.wins.items()
        ]
        solo = [(seat, scores.best_solo.get(seat)) for seat in seats]
        self._pages.append(screens.by_seat(say("Alone"), say("Fewest rounds"), solo))
        for die in (scores.symbols, scores.pips):
            rows = [(face, die.rolled[face], die.fair.get(face, 0)) for face in die.faces]
            self._pages.append(screens.tally(rows))

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        if gesture.button == "back":
            return "menu"
        if gesture.button not in ("up", "down", "roll"):
            raise RefusedError(refusals.USE_THE_MENU)
        self._index = (self._index + (-1 if gesture.button == "up" else 1)) % len(self._pages)
        return None

    def frame(self, now: float) -> Frame:
        return Frame(self._pages[self._index])
