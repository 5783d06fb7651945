"""A game is won: the party, and the offer of a rematch."""

from collections.abc import Iterator

from treetop.controls import Gesture
from treetop.games.seats import starting_with
from treetop.games.treetop.house import FLOORS
from treetop.play.par import solo_par
from treetop.play.table import AnyMatch, Table
from treetop.ui import sounds
from treetop.ui.frame import Frame
from treetop.ui.scenes import refusals
from treetop.ui.scenes.scene import Outcome, RefusedError, Scene
from treetop.ui.scenes.timing import Beat, RollGuard, Show
from treetop.ui.screens.win import party

_BEATS = 16


class Win(Scene):
    def __init__(self, table: Table, match: AnyMatch, now: float) -> None:
        self._table = table
        self._match = match
        self._winners = match.state.winners
        self._result = (match.state.round, solo_par(match.state.setup))
        self._show = Show(now, table.preferences.stretch)
        self._show.play(self._dance(), now)
        self.cue = sounds.Cue(now, sounds.WIN)
        self._guard = RollGuard(self._show, now, quiet=1.0)

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        self._guard.count(gesture, now)
        match gesture.button:
            case "roll":
                self._guard.refuse_if_early()
                players = self._match.state.setup.players
                self._table.start(
                    self._match.state.setup.game, starting_with(players[1 % len(players)], players)
                )
                return "play"
            case "home":
                return "menu"
            case "back":  # The table may have given the wrong verdict.
                if not self._match.undo():
                    raise RefusedError(refusals.NOTHING_TO_UNDO)
                return "play"
        raise RefusedError(refusals.GAME_OVER)

    def busy(self, now: float) -> bool:
        return not self._guard.ready(now)

    def frame(self, now: float) -> Frame:
        resting = party(self._winners, *self._result, 0, self._guard.ready(now))
        return self._show.frame(now) or Frame(resting, FLOORS, self._winners)

    def _dance(self) -> Iterator[Beat]:
        for beat in range(_BEATS):
            screen = party(self._winners, *self._result, beat, ready=False)
            yield Beat(0.2, Frame(screen, FLOORS[: beat % 6], self._winners * (beat % 2)))
