"""Players tap their seats, UP and DOWN add and remove computers, and ROLL starts the game."""

from treetop.controls import Gesture
from treetop.games.records import GAMES
from treetop.games.seats import Seat, clockwise_from
from treetop.play.preferences import GAME, PLAYER
from treetop.play.table import Table
from treetop.ui.frame import Frame
from treetop.ui.scenes import refusals
from treetop.ui.scenes.scene import Outcome, RefusedError, Scene
from treetop.ui.screens import menus


class Join(Scene):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._game = table.preferences.get(GAME)
        self._seats = tuple(table.settings.seats)
        self._people: list[Seat] = []

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        players, computers = self._players(), list(self._table.computers(self._seats))
        if gesture.seat and gesture.seat not in self._people:
            self._people.append(gesture.seat)  # A long press joins too: small fingers linger.
            self._table.preferences.set(PLAYER[gesture.seat], "person")
        elif gesture.button == "back":
            if not self._people:
                return "games"
            self._people.pop()
        elif gesture.button == "up" and len(players) < len(self._seats):
            free = [seat for seat in self._seats if seat not in players]
            self._table.preferences.set(PLAYER[free[-1]], "easy")
        elif gesture.button == "down" and computers:
            self._table.preferences.set(PLAYER[computers[0]], "person")
        elif not self._enough():
            raise RefusedError(refusals.TWO_PLAYERS if players else refusals.JOIN_FIRST)
        elif gesture.button == "roll":
            self._table.start(self._game, clockwise_from(players[0], players))
            return "play"
        else:
            raise RefusedError(refusals.ALREADY_IN)
        return None

    def frame(self, now: float) -> Frame:
        computers = tuple(self._table.computers(self._seats))
        screen = menus.joining(self._seats, tuple(self._people), computers, self._enough())
        return Frame(screen, seats=self._players())

    def _players(self) -> list[Seat]:
        return [*self._people, *self._table.computers(self._seats)]

    def _enough(self) -> bool:
        return len(self._players()) >= GAMES[self._game].fewest_players
