"""The loop that joins everything: pins, gestures, scene, saving, frame, panel."""

from collections.abc import Iterator

from treetop.controls import Gesture
from treetop.panel.board import Board
from treetop.panel.display import Display
from treetop.panel.gestures import Gestures
from treetop.play.table import Table
from treetop.storage.store import Store
from treetop.ui.canvas import Canvas
from treetop.ui.director import Director
from treetop.ui.frame import Frame, Screen
from treetop.ui.screens.notices import unsaved_mark

LIVELY_STEP = 0.02
IDLE_STEP = 0.2
LIVELY_SECONDS = 3.5  # outlasts every notice and question that ends by itself
SLEEP_SECONDS = 300.0
SAVE_PATIENCE = 2.0  # how long a frame waits for the disk before it is shown as not saved


class Box:
    """Nothing here sleeps or touches a bus or a disk. Whoever runs a box also calls
    `board.buttons.poll`, `store.pump` and `display.pump`: on threads, or on a virtual clock."""

    def __init__(self, table: Table, store: Store, board: Board, display: Display, now: float):
        self.table = table
        self.store = store
        self.board = board
        self.display = display
        self.canvas: Canvas | None = None  # the last picture drawn
        self.layers: tuple[Screen, ...] = ()  # and what it was drawn from
        self._names = {seat: w.name for seat, w in table.settings.seats.items() if w.name}
        self._gestures = Gestures()
        self._director = Director(table, now)
        self._secret_showing = False
        self._asleep = False
        self._active_at = self._saved_at = now

    def step(self, now: float) -> float:
        """Do all that is due. Returns how long the next step can wait, unless a button changes."""
        if not self.store.behind:
            self._saved_at = now
        for gesture in self._read_gestures(now):
            self._director.handle(gesture, now)
            self._hide_ended_secret(now)
        self._director.tick(now)
        self.table.save()
        if self._director.busy(now):
            self._active_at = now
        if now - self._active_at >= SLEEP_SECONDS:
            self._sleep()
            return 5 * IDLE_STEP
        self._present(self._director.frame(now), now)
        return LIVELY_STEP if now - self._active_at < LIVELY_SECONDS else IDLE_STEP

    def busy(self, now: float) -> bool:
        """Whether anything is still moving, or on its way to the disk or the display."""
        waiting = self.store.behind and not self.store.trouble
        drawing = not self.display.up_to_date and not self.display.fault
        return waiting or drawing or self._director.busy(now)

    def _read_gestures(self, now: float) -> Iterator[Gesture]:
        buttons = self.board.buttons
        polled_at = buttons.polled_at  # A press may have ended since; it is not known to be held.
        while buttons.edges:
            edge = buttons.edges.popleft()
            self._active_at = now
            if self._asleep:  # The waking press does nothing else.
                self._asleep = False
                self.display.restart()
            else:
                yield from self._gestures.feed(edge)
        yield from self._gestures.advance(polled_at)

    def _hide_ended_secret(self, now: float) -> None:
        if self._secret_showing and not self._director.frame(now).secret:
            self._darken()

    def _darken(self) -> None:
        self.display.black_out()
        self._secret_showing, self.layers = False, ()

    def _sleep(self) -> None:
        if not self._asleep:
            self._asleep = True
            self.board.light((), ())
            self._darken()

    def _present(self, frame: Frame, now: float) -> None:
        self._hide_ended_secret(now)
        unsaved = self.store.behind
        if unsaved and not self.store.trouble and now - self._saved_at < SAVE_PATIENCE:
            return  # The table sees nothing that a power cut could take back.
        self.board.light(frame.floors, frame.seats)
        mark = unsaved_mark() if unsaved or self.store.trouble else None
        layers = tuple(layer for layer in (frame.screen, frame.overlay, mark) if layer)
        if layers != self.layers:
            self.canvas, self.layers = Canvas(self._names), layers
            for layer in layers:
                layer.draw(self.canvas)
            self._secret_showing = frame.secret
            self.display.show(self.canvas.image)
