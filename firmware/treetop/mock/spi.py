"""Stands in for `spidev`, so that an SPI panel is tested through luma's own SPI code."""

from collections.abc import Sequence
from typing import Any

from treetop.mock.oled import Oled


class MockSpiDev:
    def __init__(self, oled: Oled, dc_pin: Any) -> None:
        self._oled = oled
        self._dc_pin = dc_pin

    def open(self, port: int, device: int) -> None:
        """There is only the one panel."""

    def close(self) -> None:
        """There is nothing to release."""

    def writebytes(self, data: Sequence[int]) -> None:
        if self._dc_pin.state:
            self._oled.data(data)
        else:
            self._oled.command(*data)
