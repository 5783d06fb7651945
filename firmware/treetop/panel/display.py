"""Keeps the OLED showing the newest frame, whatever the bus does."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from treetop.panel.drivers import Patch, Patching, make_driver
from treetop.panel.wire import WIRE_ERRORS, Wire
from treetop.settings import Display as DisplaySettings

RETRY_SECONDS = 1.0
FULL_BRIGHTNESS = 0xCF
SECRET_PIECE = 64  # bytes: 6 ms at 100 kHz, which is the longest that a blackout must wait

_OFF, _ON, _CONTRAST = 0xAE, 0xAF, 0x81

log = logging.getLogger(__name__)


class _Wish(NamedTuple):
    driver: Patching
    image: Image.Image | None = None  # None: dark
    secret: bool = False
    brightness: int = FULL_BRIGHTNESS
    blackouts: int = 0
    restarts: int = 0


class Display:
    """The other methods only make a wish. `pump` works towards it, on any one thread."""

    def __init__(
        self,
        settings: DisplaySettings,
        open_wire: Callable[[], Wire],
        make_driver: Callable[[DisplaySettings], Patching] = make_driver,
        *,
        quiet: bool = False,
    ) -> None:
        self.fault: str | None = None
        self._open_wire, self._make_driver, self._quiet = open_wire, make_driver, quiet
        self._drivers = {settings: make_driver(settings)}
        self._wish = _Wish(self._drivers[settings])
        self._pursued = self._wish._replace()
        self._work: Iterator[None] | None = None
        self._wire: Wire | None = None
        self._lit = False
        self._brightness = self._blackouts = self._restarts = 0  # as far as they are achieved
        self._retry_at = 0.0

    def show(
        self, image: Image.Image, *, secret: bool = False, brightness: int = FULL_BRIGHTNESS
    ) -> None:
        driver, _, _, _, blackouts, restarts = self._wish
        self._wish = _Wish(driver, image, secret, brightness, blackouts, restarts)

    def black_out(self) -> None:
        """Go dark before anything else is sent, and stay dark until the next frame is whole."""
        self._wish = self._wish._replace(image=None, blackouts=self._wish.blackouts + 1)

    def restart(self) -> None:
        """Set the panel up again: it may have lost power while nothing was being sent."""
        self._wish = self._wish._replace(restarts=self._wish.restarts + 1)

    def use(self, settings: DisplaySettings) -> None:
        """Try another driver on the same wire."""
        if settings not in self._drivers:
            self._drivers[settings] = self._make_driver(settings)
        driver, restarts = self._drivers[settings], self._wish.restarts + 1
        self._wish = self._wish._replace(driver=driver, restarts=restarts)

    @property
    def blacking_out(self) -> bool:
        return self._lit and self._blackouts != self._wish.blackouts

    @property
    def up_to_date(self) -> bool:
        return self._work is None and self._pursued is self._wish

    def pump(self, now: float) -> bool:
        """Send a public frame, or a piece of a secret one. False: nothing to do for now."""
        wish = self._wish
        if self._work is None or wish.blackouts != self._pursued.blackouts:
            if wish is self._pursued or now < self._retry_at:
                return False
            self._work, self._pursued = self._steps(wish), wish
        try:
            next(self._work)
        except StopIteration:
            self._work = self.fault = None
        except WIRE_ERRORS as error:
            self._give_up(error, now)
        return True

    def close(self) -> None:
        with suppress(*WIRE_ERRORS):
            if self._wire:
                self._wire.command(_OFF)
        self._drop_wire()

    def _steps(self, wish: _Wish) -> Iterator[None]:
        """A blackout may end this generator at any yield."""
        if wish.restarts != self._restarts:
            self._drop_wire()
        if (wire := self._wire) is None:
            wire = self._wire = self._open_wire()
            self._restarts, self._brightness = wish.restarts, -1
            wish.driver.connect(wire)
        elif self._lit and (wish.blackouts != self._blackouts or wish.image is None):
            wire.command(_OFF)
            self._lit = False
            yield
        self._blackouts = wish.blackouts
        if wish.brightness != self._brightness:
            wire.command(_CONTRAST, wish.brightness)
            self._brightness = wish.brightness
        if wish.image is None:
            return
        patches = wish.driver.patches(wish.image)
        for command, data in _in_pieces(patches) if wish.secret else patches:
            if command:
                wire.command(*command)
            wire.data(data)
            if wish.secret:
                yield
        wish.driver.arrived()
        if not self._lit:
            wire.command(_ON)
            self._lit = True

    def _give_up(self, error: Exception, now: float) -> None:
        if self.fault is not None:  # A first glitch is retried at once: a secret may be showing.
            self._retry_at = now + RETRY_SECONDS
        elif not self._quiet:
            log.warning("the display does not answer, and play goes on without it: %s", error)
        self.fault = str(error)
        self._work, self._pursued = None, self._pursued._replace()
        self._drop_wire()

    def _drop_wire(self) -> None:
        wire, self._wire, self._lit = self._wire, None, False
        if wire:
            with suppress(*WIRE_ERRORS):
                wire.cleanup()


def _in_pieces(patches: list[Patch]) -> Iterator[Patch]:
    for command, data in patches:
        for start in range(0, len(data), SECRET_PIECE):
            yield () if start else command, data[start : start + SECRET_PIECE]
