"""Inside the guest: a person at the standard build, who presses buttons and watches LEDs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tools.kernel.chip import Chip

# The wiring is repeated here on purpose: a change to the firmware's defaults must fail.
BUTTONS = {"roll": 5, "up": 6, "down": 13, "back": 19, "home": 12}
BUTTONS |= {"red": 4, "yellow": 25, "green": 8, "blue": 7}
FLOOR_LEDS = {1: 17, 2: 27, 3: 22, 4: 23, 5: 24}
SEAT_LEDS = {"red": 16, "yellow": 20, "green": 21, "blue": 26}
BUZZER = 18
LEDS = {*FLOOR_LEDS.values(), *SEAT_LEDS.values()}
PINS = {*BUTTONS.values(), *LEDS, BUZZER}

_TAP = 0.15
_GLANCE = 0.04
_STILL = 2.5  # outlasts the tumbling die, and the pause that the box wants before ROLL


class Lights(NamedTuple):
    floors: frozenset[int]
    seats: frozenset[str]


def happens(condition: Callable[[], bool], within: float) -> bool:
    deadline = time.monotonic() + within
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_GLANCE)
    return True


class Hands:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip

    @contextmanager
    def holding(self, button: str) -> Iterator[None]:
        self._chip.pull(BUTTONS[button], high=False)
        yield
        self._chip.pull(BUTTONS[button], high=True)
        time.sleep(_TAP)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            with self.holding(button):
                time.sleep(_TAP)

    def lights(self) -> Lights:
        return Lights(
            frozenset(floor for floor, pin in FLOOR_LEDS.items() if self._chip.is_high(pin)),
            frozenset(seat for seat, pin in SEAT_LEDS.items() if self._chip.is_high(pin)),
        )

    def watch(self) -> set[Lights]:
        """Wait for the lights to stand still or to blink. Returns their one or two pictures."""
        seen, changed_at = [self.lights()], time.monotonic()

        def settled() -> bool:
            nonlocal changed_at
            if (lights := self.lights()) != seen[-1]:
                seen.append(lights)
                changed_at = time.monotonic()
            if time.monotonic() - changed_at > _STILL:
                del seen[:-1]
                return True
            return len(seen) >= 5 and len(set(seen[-5:])) == 2

        assert happens(settled, within=60), f"the lights never settle: {seen[-8:]}"
        return set(seen[-2:])
