"""luma's OLED drivers, extended so that a frame can be sent, or given up, a piece at a time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from luma.oled import device as luma
from PIL import Image

from treetop.settings import Display


class Transfer(NamedTuple):
    """One transaction on the bus."""

    is_data: bool
    payload: bytes


class _Recorder:
    def __init__(self) -> None:
        self.transfers: list[Transfer] = []

    def command(self, *command: int) -> None:
        self.transfers.append(Transfer(False, bytes(command)))

    def data(self, data: Sequence[int]) -> None:
        self.transfers.append(Transfer(True, bytes(data)))

    def cleanup(self) -> None:
        """There is nothing to release."""


class Driver:
    """One luma device for the life of the box: each one that is made stays in memory for good."""

    def __init__(self, display: Display) -> None:
        self._recorder = _Recorder()
        options: dict[str, Any] = {"rotate": 3 if display.flip else 1}
        if display.driver == "sh1106":
            options["page_address_offset"] = display.column_offset
        self._device = getattr(luma, display.driver)(self._recorder, **options)
        self._device.persist = True
        self.setup = self._recorder.transfers[:1]

    def transfers(self, image: Image.Image) -> Iterator[Transfer]:
        self._recorder.transfers = []
        self._device.display(image)
        yield from self._recorder.transfers
