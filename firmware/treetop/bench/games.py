"""Whole games, played through the pins by people who choose well and press what is asked."""

import random
import time
from collections.abc import Callable
from typing import Any

from PIL import Image

from treetop.bots import partreesi, treetop
from treetop.games.partreesi.rules import State as PartreesiState
from treetop.games.seats import Seat
from treetop.games.treetop.actions import Call, Move, Swap
from treetop.games.treetop.house import ANIMALS
from treetop.games.treetop.rules import State as TreetopState
from treetop.games.treetop.views import seat_view
from treetop.mock import MockBox
from treetop.panel.drivers import make_driver
from treetop.play.table import AnyMatch
from treetop.settings import Settings
from treetop.ui.scenes.partreesi import options

SEATS: tuple[Seat, ...] = ("red", "green", "blue")

_PRESS_SECONDS, _BETWEEN_PRESSES = 0.1, 0.4


class Recorder(MockBox):
    """Keeps each new picture, and how long each press took to reach the glass."""

    def __init__(self, settings: Settings, driver: Any = make_driver, **extras: Any) -> None:
        self._make_driver = driver
        self.frames: list[Image.Image] = []
        self.screens: list[str] = []  # what each frame was drawn by
        self.latencies: list[float] = []
        self._pressed: tuple[float, int] | None = None  # when, and how many frames there were
        self._cpu = 0.0
        super().__init__(settings, **extras)
        self._time(self._box, "step")
        self.watch(self._observe)

    @property
    def match(self) -> AnyMatch:
        assert self._box.table.match
        return self._box.table.match

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def bus_free_at(self) -> float:
        return self._clock.bus_free_at

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.press(button)
            if button in ("roll", "up", "down", "home"):
                self._decide()
                self.wait(_PRESS_SECONDS)
                self.release(button)
            else:  # Only its release shows that this is no hold.
                self.wait(_PRESS_SECONDS)
                self.release(button)
                self._decide()
            self.wait(_BETWEEN_PRESSES)

    def _decide(self) -> None:
        self._pressed, self._cpu = (self.now, len(self.frames)), 0.0

    def _time(self, owner: object, method: str) -> None:
        original = getattr(owner, method)

        def timed(now: float) -> object:
            start = time.thread_time()
            result = original(now)
            self._cpu += time.thread_time() - start
            return result

        setattr(owner, method, timed)

    def _observe(self) -> None:
        canvas = self._box.canvas
        if canvas and (not self.frames or self.frames[-1] != canvas.image):
            self.frames.append(canvas.image)
            self.screens.append(self._box.layers[0].painter.__name__)
        if self._pressed and len(self.frames) > self._pressed[1] and self._box.display.up_to_date:
            self.latencies.append(self.bus_free_at - self._pressed[0] + self._cpu)
            self._pressed = None


def _treetop(box: Recorder, tiles: str) -> None:
    """Cardboard tiles are noted when the box asks. Dealt ones are looked at after every swap."""
    rng = random.Random(0)
    cardboard = {seat: rng.sample(ANIMALS, len(ANIMALS)) for seat in SEATS}

    def look(seat: Seat) -> None:
        if tiles == "dealt":
            with box.holding(seat):
                pass
        elif box.state.hands[seat].log[0] is None:
            box.note(seat, cardboard[seat][0])

    def wish(seat: Seat) -> object:
        return treetop.choose(seat_view(box.state, seat), "strong")

    box.start_treetop(*SEATS, tiles=tiles)
    for seat in SEATS:
        look(seat)
    while not box.state.calls:
        box.roll()
        state: TreetopState = box.state
        if isinstance(move := wish(state.roller), Move):
            way = ["up" if move.floor > state.floor else "down"]
            box.tap(
                *(way * abs(move.floor - state.floor) + ["roll"] if state.face == "star" else way)
            )
            box.settle()
        for seat in SEATS:
            if isinstance(wish(seat), Swap):
                box.tap(seat)
                own, floor = cardboard[seat], box.state.floor
                own[0], own[floor] = own[floor], own[0]
                look(seat)
            if isinstance(wish(seat), Call):
                box.call(seat)
    box.roll()
    if not box.state.over:
        box.tap("up")
    box.settle()


def _partreesi(box: Recorder) -> None:
    box.start_partreesi("red", "blue")
    while not box.state.over:
        box.roll()
        state: PartreesiState = box.state
        if state.pips:
            box.tap(*["down"] * list(options(state)).index(partreesi.choose(state, "strong")))
            box.roll()


GAMES: dict[str, Callable[[Recorder], None]] = {
    "Treetop Trouble, cardboard": lambda box: _treetop(box, "real"),
    "Treetop Trouble, dealt": lambda box: _treetop(box, "dealt"),
    "Par-Trees-i": _partreesi,
}


def record(game: str, settings: Settings, seed: int = 0, **extras: Any) -> Recorder:
    with Recorder(settings, seed=seed, **extras) as box:
        GAMES[game](box)
        if not box.state.over or box.crashes:
            raise RuntimeError(f"the benchmark's game of {game} went wrong")
    return box
