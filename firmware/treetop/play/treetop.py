"""Treetop Trouble in progress: turns the table's decisions into the rules' actions."""

from collections.abc import Sequence

from treetop.games.base import Action
from treetop.games.seats import Seat
from treetop.games.treetop.actions import Call, Close, Deal, Forget, Move, Roll, Saw, Swap, Verdict
from treetop.games.treetop.house import ANIMALS, Animal
from treetop.games.treetop.rules import State
from treetop.games.treetop.views import SeatView, TableView, seat_view, table_view
from treetop.play.match import Match


class TreetopMatch(Match[State]):
    @property
    def table(self) -> TableView:
        return table_view(self.state)

    def deal(self) -> None:
        """Deal for every seat that waits for tiles."""
        while self.state.undealt:
            seat = self.state.undealt[0]
            self._play(Deal(seat, self.chance.deal(seat, self.state.round - 1, ANIMALS)))

    def roll(self) -> None:
        """Close the open round, roll, and move if there is no choice."""
        self._make_final(self._latest(Roll))
        closing = self.state.phase == "swap"
        if closing:
            self._play(Close(), decision=True)
        face = self.chance.roll(self.state.round - 1, self.state.setup.die)
        self._play(Roll(face), decision=not closing)
        if len(self.state.destinations) == 1:
            self._play(Move(self.state.destinations[0]))

    def move(self, floor: int) -> None:
        self._play(Move(floor), decision=True)

    def swap(self, seat: Seat) -> None:
        self._play(Swap(seat), decision=True)

    def call(self, seat: Seat) -> None:
        self._play(Call(seat), decision=True)

    def check_calls(self) -> None:
        self._check(Close())

    def give_verdict(self, *, right: bool) -> None:
        self._check(Verdict(self.state.unchecked[0], "right" if right else "wrong"))

    def note(self, seat: Seat, animal: Animal) -> None:
        self._play(Saw(seat, animal))

    def forget(self, seat: Seat) -> None:
        self._play(Forget(seat))

    def look(self, seat: Seat) -> SeatView:
        """The seat's secrets. A dealt tile that has been seen can no longer be put back."""
        if seat in self.state.setup.dealt:
            self._make_final(self._latest(Swap(seat)))
        return seat_view(self.state, seat)

    def undo(self) -> tuple[Action, ...]:
        """A waiting call is withdrawn first, whatever was swapped after it."""
        call = self._latest(*map(Call, self.state.calls)) if self.state.calls else None
        return super().undo() if call is None else self._remove([call])

    def _outlasts(self, action: Action, undone: Sequence[Action]) -> bool:
        if isinstance(action, Saw):  # A note stays for as long as its tile stays in the elevator.
            return Swap(action.seat) not in undone and Verdict(action.seat, "wrong") not in undone
        return isinstance(action, Forget)

    def _check(self, action: Action) -> None:
        settled = len(self.state.checks)
        self._play(action, decision=True)
        self.deal()
        if any(check.tiles for check in self.state.checks[settled:]):
            self._make_final(len(self.actions) - 1)
