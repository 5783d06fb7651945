"""The wire to the OLED: luma's serial interface, or the mock's model of a controller."""

from collections.abc import Sequence
from typing import Protocol

from luma.core.error import Error as LumaError

from treetop.settings import Display

#: luma raises its own errors from `command`, and the system's from `data`.
WIRE_ERRORS = (OSError, LumaError)


class Wire(Protocol):
    def command(self, *command: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...

    def cleanup(self) -> None: ...


def open_wire(display: Display) -> Wire:
    from luma.core.interface.serial import i2c

    wire: Wire = i2c(port=display.bus, address=display.address)
    return wire
