"""The yardstick: luma's own drivers, and wires that count or cost nothing."""

from collections.abc import Sequence
from typing import Any

from luma.oled import device as luma
from PIL import Image

from treetop.panel.drivers import Patch, Patching
from treetop.panel.wire import Wire
from treetop.settings import Display


class NullWire:
    def command(self, *command: int) -> None:
        """Goes nowhere."""

    def data(self, data: Sequence[int]) -> None:
        """Goes nowhere."""

    def cleanup(self) -> None:
        """There is nothing to release."""


class Tape(NullWire):
    def __init__(self) -> None:
        self.patches: list[Patch] = []

    def command(self, *command: int) -> None:
        self.patches.append((command, b""))

    def data(self, data: Sequence[int]) -> None:
        self.patches[-1] = (self.patches[-1][0], self.patches[-1][1] + bytes(data))


def stock_device(settings: Display, wire: Wire) -> Any:
    options = {"rotate": 3 if settings.flip else 1, "page_address_offset": settings.column_offset}
    device = getattr(luma, settings.driver)(wire, **options)
    device.persist = True
    return device


class StockDriver(Patching):
    """Lets the whole box run on stock luma's `display`."""

    def __init__(self, settings: Display) -> None:
        self._tape = Tape()
        self._device = stock_device(settings, self._tape)
        self._setup = self._tape.patches[0][0]

    def patches(self, image: Image.Image) -> list[Patch]:
        self._tape.patches = []
        self._device.display(image)
        return self._tape.patches
