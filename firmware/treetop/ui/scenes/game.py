"""What playing either game has in common: pace, undo, the table's own die, and the win."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from treetop.controls import Button
from treetop.games.seats import Seat
from treetop.games.treetop.house import Face
from treetop.play.partreesi import PartreesiMatch
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui.frame import Screen
from treetop.ui.scenes import refusals
from treetop.ui.scenes.scene import Outcome, RefusedError, Scene
from treetop.ui.scenes.timing import RollGuard, Show
from treetop.ui.scenes.win import Win
from treetop.ui.screens import dice
from treetop.ui.words import say

M = TypeVar("M", TreetopMatch, PartreesiMatch)
F = TypeVar("F", bound=Face | int)

COMPUTER_PAUSE = 1.1
AFTER_UNDO_PAUSE = 2.5  # time to press BACK again before a computer plays on


class FacePicker(Generic[F]):
    """Takes the face that the table's own die shows."""

    def __init__(self, seat: Seat, faces: Sequence[F]) -> None:
        self._seat = seat
        self._faces = list(dict.fromkeys(faces))
        self._index: int | None = None

    def press(self, button: Button) -> F | None:
        """Returns the face once ROLL confirms it."""
        if button == "roll" and self._index is not None:
            return self._faces[self._index]
        if button not in ("up", "down"):
            raise RefusedError(refusals.PICK_A_FACE)
        step = 1 if button == "up" else -1
        self._index = (min(step, 0) if self._index is None else self._index + step) % len(
            self._faces
        )
        return None

    def screen(self) -> Screen:
        if self._index is None:
            return dice.lone_die(self._seat, None, say("▲▼ Your die"))
        return dice.lone_die(self._seat, self._faces[self._index], say("▲▼ then ⚄"))


class GameScene(Scene, Generic[M]):
    def __init__(self, table: Table, match: M, now: float, quiet: float) -> None:
        self._table = table
        self._match: M = match
        self._show = Show(now, table.preferences.stretch)
        self._guard = RollGuard(self._show, now, quiet)
        self._computer_acted_at = now

    @abstractmethod
    def _computer_is_due(self) -> bool: ...

    @abstractmethod
    def _play_computer(self, now: float) -> None: ...

    def tick(self, now: float) -> Outcome:
        if self._show.playing(now):
            return None
        if self._match.state.over:
            return Win(self._table, self._match, now)
        pause = COMPUTER_PAUSE * self._show.stretch
        rested = now >= max(self._show.ends_at, self._computer_acted_at) + pause
        if rested and self._computer_is_due():
            self._computer_acted_at = now
            self._play_computer(now)
        return None

    def busy(self, now: float) -> bool:
        return not self._guard.ready(now) or self._match.state.over or self._computer_is_due()

    def _undone(self, anything: bool, now: float) -> None:
        if not anything:
            raise RefusedError(refusals.NOTHING_TO_UNDO)
        self._computer_acted_at = now + AFTER_UNDO_PAUSE - COMPUTER_PAUSE
        if self._show.playing(now):
            self._show.stop(now)
