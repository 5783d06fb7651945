"""What is measured. Bus and disk times are modelled, except in `on_the_bus`."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from treetop.bench.games import GAMES, Recorder, record
from treetop.bench.stock import NullWire, StockDriver, stock_device
from treetop.mock import Oled
from treetop.panel.display import Display
from treetop.panel.drivers import make_driver
from treetop.panel.wire import Wire
from treetop.settings import Display as DisplaySettings
from treetop.settings import Settings

SLOW_BUS = 100_000
SYNC_SECONDS = 0.01  # one write and sync on an SD card: an assumption

Frames = Sequence[Image.Image]


class Pair(NamedTuple):
    stock: float
    ours: float

    @property
    def gain(self) -> float:
        return self.stock / self.ours


def bus_seconds(count: float, hertz: int) -> float:
    return count * 9 / hertz


def _senders(settings: DisplaySettings, wire: Wire) -> list[Callable[[Image.Image], None]]:
    """Stock luma, then the box's whole way from a finished picture to the wire."""
    display = Display(settings, lambda: wire)

    def ours(image: Image.Image) -> None:
        display.show(image)
        display.pump(0)
        if display.fault:
            raise OSError(display.fault)

    return [stock_device(settings, wire).display, ours]


def _per_frame(
    settings: DisplaySettings, wire: Wire, frames: Frames, meter: Callable[[], float], runs: int = 1
) -> Pair:
    senders = _senders(settings, wire)
    costs: list[list[float]] = [[], []]
    for _ in range(runs):
        for send, found in zip(senders, costs, strict=True):
            send(frames[0])
            start = meter()
            for frame in frames[1:]:
                send(frame)
            found.append((meter() - start) / (len(frames) - 1))
    return Pair(*map(min, costs))


def cpu(settings: DisplaySettings, frames: Frames, runs: int) -> Pair:
    return _per_frame(settings, NullWire(), frames, time.thread_time, runs)


def traffic(settings: DisplaySettings, frames: Frames) -> Pair:
    oled = Oled(settings.driver)
    return _per_frame(settings, oled, frames, lambda: oled.bytes_sent)


def on_the_bus(settings: DisplaySettings, wire: Wire, frames: Frames) -> Pair:
    return _per_frame(settings, wire, frames, time.perf_counter)


def latency(settings: Settings) -> tuple[Pair, Pair]:
    """The median and the 99th percentile, from a button's deciding edge to the last pixel."""
    found = []
    for driver in (StockDriver, make_driver):
        options: dict[str, Any] = {"bus_hertz": SLOW_BUS, "disk_seconds": SYNC_SECONDS}
        boxes = [record(game, settings, driver=driver, **options) for game in GAMES]
        times = [seconds for box in boxes for seconds in box.latencies]
        found.append((statistics.median(times), statistics.quantiles(times, n=100)[-1]))
    return Pair(found[0][0], found[1][0]), Pair(found[0][1], found[1][1])


def blackout(settings: Settings) -> float:
    """The longest time from a seat's release until its secret is off the glass. The release is
    swept through the first secret frame, and the card stalls."""
    worst = 0.0
    with Recorder(settings, seed=0, bus_hertz=SLOW_BUS, disk_seconds=0.5) as box:
        box.start_treetop("red")
        for delay in range(0, 150_000, 1_300):
            box.press("red")
            box.wait(1.0 + delay / 1e6)
            box.release("red")
            released = box.now
            while box.oled.lit and box.now < released + 1:
                box.wait(0.0002)
            if not box.oled.lit:  # Otherwise the secret had not yet begun to show.
                worst = max(worst, box.bus_free_at - released)
            box.settle()
    return worst


def idle_traffic(settings: Settings, seconds: float) -> int:
    with Recorder(settings, seed=0) as box:
        box.start_treetop(*settings.seats, rolls=["two", "one"])
        box.roll()
        box.roll()
        before = box.oled.bytes_sent
        box.wait(seconds)
        return box.oled.bytes_sent - before
