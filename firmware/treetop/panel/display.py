"""Keeps the OLED showing the newest frame, whatever the bus does."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from treetop.panel.drivers import Driver, Transfer
from treetop.panel.wire import WIRE_ERRORS, Wire
from treetop.settings import Display as DisplaySettings

RETRY_SECONDS = 1.0
FULL_BRIGHTNESS = 0xCF

_OFF = Transfer(False, b"\xae")
_ON = Transfer(False, b"\xaf")
_CONTRAST = 0x81

log = logging.getLogger(__name__)


class _Wish(NamedTuple):
    image: Image.Image | None = None  # None: dark
    brightness: int = FULL_BRIGHTNESS
    blackouts: int = 0
    restarts: int = 0


class Display:
    """The other methods only make a wish. `pump` works towards it, on any one thread."""

    def __init__(
        self, settings: DisplaySettings, open_wire: Callable[[], Wire], *, quiet: bool = False
    ) -> None:
        self.fault: str | None = None
        self._quiet = quiet
        self._drivers = {settings: Driver(settings)}
        self._driver = self._wanted_driver = self._drivers[settings]
        self._open_wire = open_wire
        self._wire: Wire | None = None
        self._wish = _Wish()
        self._pursued: _Wish | None = None
        self._plan: Iterator[Transfer] = iter(())
        self._glass = _Wish()  # what has been achieved
        self._lit = False
        self._finished = False
        self._retry_at = 0.0

    def show(self, image: Image.Image, brightness: int = FULL_BRIGHTNESS) -> None:
        self._wish = self._wish._replace(image=image, brightness=brightness)

    def black_out(self) -> None:
        """Go dark before anything else is sent, and stay dark until the next frame is whole."""
        self._wish = self._wish._replace(image=None, blackouts=self._wish.blackouts + 1)

    def restart(self) -> None:
        """Set the panel up again: it may have lost power while nothing was being sent."""
        self._wish = self._wish._replace(restarts=self._wish.restarts + 1)

    def use(self, settings: DisplaySettings) -> None:
        """Try another driver on the same wire."""
        if settings not in self._drivers:
            self._drivers[settings] = Driver(settings)
        self._wanted_driver = self._drivers[settings]
        self.restart()

    @property
    def blacking_out(self) -> bool:
        return self._wire is not None and self._glass.blackouts != self._wish.blackouts

    @property
    def up_to_date(self) -> bool:
        return self._finished and self._pursued is self._wish

    def pump(self, now: float) -> bool:
        """Send one transfer. Returns False when there is nothing to do for now."""
        if self.up_to_date or now < self._retry_at:
            return False
        wish = self._wish
        try:
            if self._finished or not self._pursued or self._pursued.blackouts != wish.blackouts:
                self._pursued, self._plan, self._finished = wish, self._steps(wish), False
            if transfer := next(self._plan, None):
                self._send(transfer)
            else:
                self._finished, self.fault = True, None
        except WIRE_ERRORS as error:
            self._give_up(error, now)
        return True

    def close(self) -> None:
        with suppress(*WIRE_ERRORS):
            if self._wire:
                self._send(_OFF)
        self._drop_wire()

    def _steps(self, wish: _Wish) -> Iterator[Transfer]:
        """Each change is noted before its yield: a newer wish may end this generator there."""
        if wish.restarts != self._glass.restarts:
            self._drop_wire()
        if self._wire is None:
            self._wire, self._driver = self._open_wire(), self._wanted_driver
            self._glass, self._lit = wish._replace(image=None, brightness=-1), False
            yield self._driver.setup[0]
        if self._lit and (wish.blackouts != self._glass.blackouts or wish.image is None):
            self._lit = False
            yield _OFF
        self._glass = self._glass._replace(blackouts=wish.blackouts)
        if wish.brightness != self._glass.brightness:
            self._glass = self._glass._replace(brightness=wish.brightness)
            yield Transfer(False, bytes((_CONTRAST, wish.brightness)))
        if wish.image is not None:
            yield from self._driver.transfers(wish.image)
            if not self._lit:
                self._lit = True
                yield _ON

    def _send(self, transfer: Transfer) -> None:
        assert self._wire is not None
        if transfer.is_data:
            self._wire.data(list(transfer.payload))
        else:
            self._wire.command(*transfer.payload)

    def _give_up(self, error: Exception, now: float) -> None:
        if self.fault is not None:  # A first glitch is retried at once: a secret may be showing.
            self._retry_at = now + RETRY_SECONDS
        elif not self._quiet:
            log.warning("the display does not answer, and play goes on without it: %s", error)
        self.fault = str(error)
        self._pursued = None
        self._drop_wire()

    def _drop_wire(self) -> None:
        wire, self._wire = self._wire, None
        if wire:
            with suppress(*WIRE_ERRORS):
                wire.cleanup()
