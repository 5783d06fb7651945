"""Treetop Trouble in progress: turns the table's decisions into the rules' actions."""

from treetop.evening.match import Match
from treetop.evening.preferences import Preferences
from treetop.evening.table import Table
from treetop.games import base
from treetop.games.base import Action, SeatAction
from treetop.games.seats import Seat, starting_with
from treetop.games.treetop.actions import (
    Close,
    Deal,
    Doubt,
    Forget,
    Help,
    Kept,
    Look,
    Move,
    Peek,
    Retract,
    Roll,
    Saw,
    Swap,
    Unsure,
    Verdict,
)
from treetop.games.treetop.game import RULES
from treetop.games.treetop.house import ANIMALS, ELEVATOR, Animal, Face
from treetop.games.treetop.robots import choose
from treetop.games.treetop.rules import State
from treetop.games.treetop.setup import Memory, Setup, evened_out
from treetop.games.treetop.views import PublicView, SeatView, needs_the_box, public_view, seat_view
from treetop.play.treetop import edits
from treetop.play.treetop.options import (
    ENDING,
    MEMORY,
    TILES,
    evening_out,
    head_starts,
    help_for,
    set_head_starts,
)
from treetop.settings import Settings
from treetop.ui.keys import seats_with_keys


class TreetopMatch(Match[State]):
    rules = RULES
    _outlasts = staticmethod(edits.outlasts)
    _viewed: tuple[State, PublicView] | None = None  # Each step asks for it several times.

    @classmethod
    def set_up(cls, common: base.Setup, preferences: Preferences, settings: Settings) -> Setup:
        chosen, keyed = preferences.get, seats_with_keys(settings.equipment)
        cardboard = [s for s in common.people if s not in keyed or chosen(TILES[s]) == "real"]
        return Setup(
            **vars(common),
            dealt=tuple(seat for seat in common.players if seat not in cardboard),
            ending=chosen(ENDING),
            die=settings.die,
            head_starts=head_starts(Table.playing(common), preferences),
            memories={s: help_for(s, preferences) if s in keyed else "off" for s in common.people},
        )

    def hand_on(self, preferences: Preferences) -> None:
        setup = self.state.setup
        changed = {action.seat for action in self.actions if isinstance(action, Help)}
        for seat in changed.intersection(setup.people):
            if setup.memory(seat) != help_for(seat, preferences):
                preferences.set(MEMORY[seat], setup.memory(seat))
        if preferences.get(evening_out(table := Table.playing(setup))) == "yes":
            starts = evened_out(setup, self.state.winners) if self.state.over else setup.head_starts
            set_head_starts(table, preferences, starts)

    @staticmethod
    def needs_a_key(seat: Seat, preferences: Preferences) -> bool:
        return preferences.get(TILES[seat]) == "dealt"

    @staticmethod
    def uses_a_key(state: State, seat: Seat) -> bool:
        return needs_the_box(state.setup, seat)

    def begin(self) -> None:
        self.deal()

    @property
    def public(self) -> PublicView:
        if self._viewed is None or self._viewed[0] is not self.state:
            self._viewed = self.state, public_view(self.state)
        return self._viewed[1]

    def deal(self) -> None:
        """Deal for every seat that waits for tiles."""
        while self.state.undealt:
            seat = self.state.undealt[0]
            mixed = len(ANIMALS) - self.state.setup.ahead(seat)
            tiles = self.chance.deal(seat, self.state.round - 1, ANIMALS[:mixed])
            self._play(Deal(seat, tiles + ANIMALS[mixed:]))
            self._make_final(len(self.actions) - 1)

    @property
    def unattended(self) -> bool:
        """Whether only robots play, so that nobody is there to press ROLL."""
        return not self.state.setup.people

    @property
    def next_roller(self) -> Seat:
        state = self.state
        return state.next_roller if state.moved else state.roller

    def callers_left_unchecked(self) -> dict[Seat, bool]:
        """Those who called beside the winner, and whether the box knows that they were right. It
        leaves out any whom it knows to be wrong."""
        closing, state = self._states[self._latest(Close) or 0], self.state
        checked = {check.seat for check in state.checks}
        tiles = {
            s: state.hands[s].tiles for s in closing.calls if s in state.hands.keys() - checked
        }
        return {seat: bool(held) for seat, held in tiles.items() if held in (None, ANIMALS)}

    def roll(self, face: Face | None = None) -> None:
        """Close the open round, roll or take the table's own die's `face`, and move if there is
        no choice."""
        self._make_final(self._latest(Roll))
        closing = self.state.phase == "swap"
        if closing:
            self._play(Close(), decision=not self.unattended)
        face = face or self.chance.roll(self.state.round - 1, self.state.setup.die)
        self._play(Roll(face), decision=not (closing or self.unattended))
        if len(self.state.destinations) == 1:
            self._play(Move(self.state.destinations[0]))

    def decide(self, seat: Seat, action: Action) -> None:
        """A seat's move, swap or call."""
        self._play(action, decision=seat not in self.state.setup.robots)

    def let_robots_finish(self) -> None:
        while isinstance(action := self.robot_action, SeatAction):
            self._play(action)

    def check_calls(self) -> None:
        self._check(Close())

    def give_verdict(self, *, right: bool) -> None:
        self._check(Verdict(self.state.unchecked[0], "right" if right else "wrong"))

    def swap(self, seat: Seat) -> None:
        """A note of this round may have come before the swap or after it, so its owner is asked."""
        self._settle(seat)  # An older save may hold a question.
        asks = seat in self.public.untold and edits.notes_in_question(self.actions, seat)
        self.decide(seat, Swap(seat))
        if asks:
            self._play(Unsure(seat))

    def note(self, seat: Seat, animal: Animal) -> None:
        for action in self._noting(seat, animal):
            self._play(action)

    def last_noted(self, seat: Seat) -> Animal | None:
        notes = (one for one in reversed(self.actions) if isinstance(one, Saw) and one.seat == seat)
        return next((note.animal for note in notes), None)

    def answer(self, seat: Seat, *, in_the_elevator: bool) -> None:
        """If the noted tile is in the elevator, its note belongs after the swap. An earlier note
        may then have been a slip or the tile that was put down, so that one becomes unknown."""
        animal, notes = self.last_noted(seat), edits.notes_in_question(self.actions, seat)
        self._settle(seat)
        if in_the_elevator and notes and animal:
            swap = edits.swap_and_what_followed(self.actions, seat)
            self._remove([*edits.last_note(self.actions, seat), *swap])
            if len(notes) > 1:
                self._play(Doubt(seat))
            self.decide(seat, Swap(seat))
            self.note(seat, animal)

    def drop_the_question(self, seat: Seat) -> tuple[Action, ...]:
        """Take back the swap. Nobody knows which tile the note was of, so that goes too."""
        removed = self._settle(seat, *edits.swap_and_what_followed(self.actions, seat))
        self._play(Doubt(seat))
        return removed

    def set_help(self, seat: Seat, level: Memory) -> None:
        """A cardboard seat without help has not been asked about its swaps, so its log is stale."""
        setup = self.state.setup
        stale = seat not in setup.dealt and setup.memory(seat) == "off"
        self.change_table(Help(seat, level), *[Forget(seat)] * stale)

    def forget(self, seat: Seat) -> None:
        self._play(Forget(seat))

    def open_view(self, seat: Seat, *, just_swapped: bool) -> None:
        """Once a dealt tile has been looked at in a later hold, only its owner can put it back."""
        if seat in self.state.setup.dealt:
            self._make_final(None if just_swapped else self._latest(Swap(seat)))
            if self.state.hands[seat].log[ELEVATOR] is None:  # The log was forgotten.
                self._play(Peek(seat))

    def close_view(self, seat: Seat) -> None:
        setup, hand = self.state.setup, self.state.hands[seat]
        if hand.tiles and setup.memory(seat) == "off" and not hand.peeked:
            self._play(Peek(seat))

    def view(
        self, seat: Seat, dialled: Animal | None = None, *, spent_a_look: bool = False
    ) -> SeatView:
        """The seat's secrets, as they would be with the dialled animal noted."""
        state = self.state
        for action in self._noting(seat, dialled) if dialled else ():
            state = state.after(action)
        return seat_view(state, seat, spent_a_look=spent_a_look)

    def spend_a_look(self, seat: Seat) -> None:
        self._play(Look(seat))

    def take_back_own(self, seat: Seat) -> tuple[Action, ...]:
        return self._remove(edits.own_deed_to_take_back(self.actions, seat))

    def take_back_note(self, seat: Seat) -> tuple[Action, ...]:
        return self._remove(edits.last_note(self.actions, seat))

    def undo(self) -> tuple[Action, ...]:
        """A waiting call is withdrawn first, whatever was swapped after it."""
        if call := edits.call_to_withdraw(self.actions, self.state.setup.people):
            return self._remove(call)
        noting = [s for s in self.public.untold if edits.notes_in_question(self.actions, s)]
        kept = [seat for seat in noting if edits.in_the_open_round(self.actions, seat, Kept)]
        undone = super().undo()
        if any(isinstance(action, Move) for action in undone):
            for seat in noting:  # A note is kept for one round only.
                self._play(Doubt(seat) if seat in kept else Kept(seat))
        return undone

    def _think(self) -> Action | None:
        state = self.state
        for seat in starting_with(state.roller, state.setup.players):
            level = state.setup.robots.get(seat)
            if level and (action := choose(seat_view(state, seat), level)):
                return action
        return None

    def _settle(self, seat: Seat, *others: int) -> tuple[Action, ...]:
        """Remove the seat's open question, with any other lines that go with it."""
        return self._remove(sorted({*others, *edits.in_the_open_round(self.actions, seat, Unsure)}))

    def _noting(self, seat: Seat, animal: Animal) -> list[Action]:
        """A corrected note gives back whatever the mistaken one had cleared, but only in the same
        round. The note of an earlier round may have been true, and a swap denied since."""
        hand = self.state.hands[seat]
        clears = hand.seeing(animal).log != hand.retracting().seeing(animal).log
        corrects = clears and not edits.noted_in_an_earlier_round(self.actions, seat)
        return [Retract(seat)] * corrects + [Saw(seat, animal)]

    def _check(self, action: Action) -> None:
        self._play(action, decision=not self.unattended)
        self.deal()
        if self.state.checks and self.state.checks[-1].tiles:
            self._make_final(len(self.actions) - 1)
