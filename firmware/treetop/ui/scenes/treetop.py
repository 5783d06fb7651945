"""What each button does during a game of Treetop Trouble."""

import math

from treetop.controls import Gesture
from treetop.games.seats import Seat
from treetop.games.treetop.actions import Call, Move, SeatAction, Swap
from treetop.games.treetop.house import FLOORS, Face
from treetop.games.treetop.views import TableView
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui import sounds
from treetop.ui.frame import Frame
from treetop.ui.scenes import refusals
from treetop.ui.scenes import treetop_frames as frames
from treetop.ui.scenes.game import FacePicker, GameScene
from treetop.ui.scenes.peek import Peek
from treetop.ui.scenes.scene import Outcome, RefusedError
from treetop.ui.screens import treetop as screens
from treetop.ui.screens.notices import reminder
from treetop.ui.words import SHAPES, say

QUIET_SECONDS = 1.5
WHO_SECONDS = 3.0
AFTER_PEEK_SECONDS = 0.4

_WHAT_COMES_FIRST = {
    "roll": refusals.ROLL_FIRST,
    "move": refusals.MOVE_FIRST,
    "swap": refusals.ALREADY_MOVED,
    "verdict": refusals.VERDICT_FIRST,
}


class TreetopScene(GameScene[TreetopMatch]):
    def __init__(self, table: Table, match: TreetopMatch, now: float) -> None:
        super().__init__(table, match, now, QUIET_SECONDS)
        match.deal()  # in case a fault came between a wrong call and its deal
        self._peek: Peek | None = None
        self._picker: FacePicker[Face] | None = None
        self._cursor: int | None = None  # the floor chosen on a star
        self._asking_until = -math.inf

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        self._guard.count(gesture, now)
        view = self._match.table
        if view.phase == "won":
            raise RefusedError(refusals.WAIT)
        if gesture.seat:
            return self._seat(view, gesture, gesture.seat, now)
        if self._peek:
            self._peek.press(gesture.button)
            return None
        if gesture.crowded:
            raise RefusedError(refusals.LET_GO)
        if gesture.button in ("roll", "back") and gesture.since < self._guard.calm_at:
            raise RefusedError(refusals.WAIT)
        if self._picker and gesture.button == "back":
            self._picker = None
        elif self._picker:
            if face := self._picker.press(gesture.button):
                self._throw(view, now, face)
        elif gesture.button == "home":
            self._require(view, "swap")
            self._asking_until = now + WHO_SECONDS
        elif now < self._asking_until:
            self._asking_until = -math.inf  # Any other button is the answer "nobody".
        elif gesture.button == "back":
            return self._undo(view, now)
        elif view.phase == "move" and view.roller in view.setup.computers:
            raise RefusedError(refusals.COMPUTERS_TURN)
        elif gesture.button == "roll":
            self._roll(view, now)
        else:
            self._choose(view, 1 if gesture.button == "up" else -1, now)
        return None

    def release(self, seat: Seat, now: float) -> Outcome:
        peek = self._peek
        if peek is None or peek.seat != seat:
            return None
        self._peek, self._guard.calm_at = None, now + AFTER_PEEK_SECONDS
        peek.close()
        view = self._match.table
        if view.phase == "swap" and seat not in view.swapped and not peek.dialled:
            return reminder(say("Tap {seat} to swap", seat=SHAPES[seat]))
        return None

    def tick(self, now: float) -> Outcome:
        if self._peek:
            self._peek.tick(now)
        return super().tick(now)

    def frame(self, now: float) -> Frame:
        view = self._match.table
        ready = self._guard.ready(now)
        frame = self._show.frame(now) or frames.resting(
            view, self._cursor or view.floor, ready, now
        )
        if self._peek:
            return self._peek.over(frame)
        if self._picker:
            return Frame(self._picker.screen(), frame.floors, (self._match.next_roller,))
        if now < self._asking_until:
            return frame._replace(screen=screens.asking_who(view.setup.people))
        return frame

    def _computer_is_due(self) -> bool:
        return self._match.unattended or self._match.computer_action is not None

    def _play_computer(self, now: float) -> None:
        match self._match.computer_action:
            case Move(floor):
                self._move(self._match.table, floor, now)
            case SeatAction(seat) as action:
                self._decide(seat, action, now)
            case None:
                self._close_round(now)

    def _seat(self, view: TableView, gesture: Gesture, seat: Seat, now: float) -> Outcome:
        if seat not in view.setup.players:
            raise RefusedError(refusals.NOT_PLAYING)
        if seat in view.setup.computers:
            raise RefusedError(refusals.COMPUTERS_SEAT)
        self._picker = None  # The round is still open, so a late swap or look is in time.
        if gesture.since < self._asking_until:
            self._call(view, seat, now)
        elif gesture.kind == "hold":
            if gesture.crowded or self._peek:
                raise RefusedError(refusals.ONE_AT_A_TIME)
            self._peek = Peek(self._match, seat, self._table.luck, now)
        elif view.phase == "roll":
            raise RefusedError(refusals.HOLD_TO_LOOK)
        else:
            self._require(view, "swap")
            if seat in view.swapped:
                raise RefusedError(refusals.ALREADY_SWAPPED)
            self._decide(seat, Swap(seat), now)
        return None

    def _call(self, view: TableView, seat: Seat, now: float) -> None:
        self._asking_until = -math.inf
        self._require(view, "swap")
        if seat in view.calls:
            raise RefusedError(refusals.ALREADY_CALLED)
        self._decide(seat, Call(seat), now)

    def _decide(self, seat: Seat, action: SeatAction, now: float) -> None:
        self._match.decide(seat, action)
        self.cue = sounds.Cue(now, sounds.SWAP if isinstance(action, Swap) else sounds.HOME)

    def _roll(self, view: TableView, now: float) -> None:
        if view.phase == "move" and self._cursor:
            self._move(view, self._cursor, now)
            return
        if (
            not self._show.playing(now)
            and view.face != "star"
            and view.phase in ("move", "verdict")
        ):
            self._require(view, "swap")
        self._guard.refuse_if_early()
        if view.phase == "move":
            self._move(view, view.floor, now)
        else:
            self._close_round(now)

    def _close_round(self, now: float) -> None:
        calls = self._match.state.calls
        self._match.let_computers_finish()
        view = self._match.table
        if view.calls != calls:
            return  # A computer has just called, and the table may want to answer that.
        if view.calls:
            self._match.check_calls()
            self._show.play(frames.checking(self._match.table.checks, view.floor), now)
        elif view.setup.own_die and self._match.next_roller in view.setup.people:
            self._picker = FacePicker(self._match.next_roller, view.setup.die)
        else:
            self._throw(view, now)

    def _throw(self, view: TableView, now: float, face: Face | None = None) -> None:
        self._picker = None
        self._match.roll(face)
        rolled = self._match.table
        assert rolled.face
        self._show.play(frames.rolling(rolled, rolled.face, view.floor), now)

    def _choose(self, view: TableView, direction: int, now: float) -> None:
        if view.phase == "verdict":
            if self._show.playing(now):
                raise RefusedError(refusals.WAIT)
            self._match.give_verdict(right=direction > 0)
            checks = self._match.table.checks[len(view.checks) :]
            self._show.play(frames.checking(checks, view.floor), now)
            return
        self._require(view, "move")
        if view.face != "star":
            self._move(view, max(view.destinations, key=lambda floor: floor * direction), now)
        elif (cursor := (self._cursor or view.floor) + direction) in FLOORS:
            self._cursor = cursor
            self._show.stop(now)
        else:
            raise RefusedError(refusals.NO_FLOOR_THERE)

    def _move(self, view: TableView, floor: int, now: float) -> None:
        assert view.face
        self._cursor = None
        self._match.decide(view.roller, Move(floor))
        self._show.play(frames.travel(self._match.table, view.face, view.floor), now)

    def _undo(self, view: TableView, now: float) -> Outcome:
        actions = self._match.undo()
        self._undone(bool(actions), now)
        self._cursor = None
        return frames.undone(actions, view)

    @staticmethod
    def _require(view: TableView, phase: str) -> None:
        if view.phase != phase:
            raise RefusedError(_WHAT_COMES_FIRST[view.phase])
