"""How soon the first picture comes, and how soon a secret goes, on mock pins and a mock bus."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from treetop.bench.games import Recorder
from treetop.bench.measures import bus_seconds
from treetop.settings import Settings

SLOW_BUS = 100_000
RUNS = 60
HELLO = """
from gpiozero import LED, Button
from luma.core.interface.serial import i2c
from luma.core.render import canvas
from luma.oled.device import ssd1306
button, led = Button(5), LED(17)
with canvas(ssd1306(i2c())) as draw:
    draw.text((0, 0), "hello", fill=1)
button.wait_for_press()
"""

# Python imports this before anything else. It announces the first pixels that reach the bus.
_NULL_BUS = """
import os, smbus2

class Bus:
    def __init__(self, port): self.drawn = self.on = self.told = False
    def close(self): pass
    def write_i2c_block_data(self, address, mode, command):
        self.on |= command == [0xAF]
        self.tell()
    def i2c_rdwr(self, message):
        self.drawn |= any(bytes(message)[1:])
        self.tell()
    def tell(self):
        if self.drawn and self.on and not self.told:
            self.told = os.write(1, b"!")

smbus2.SMBus = Bus
"""


def first_pictures() -> list[float]:
    """The seconds that "hello" and Treetop take. They take turns, so a busy moment slows both."""
    with tempfile.TemporaryDirectory() as scratch:
        (settings := Path(scratch, "settings.toml")).write_text('board = "breadboard"')
        box = ["-m", "treetop", "run", "--config", str(settings), "--data-dir", f"{scratch}/saves"]
        programs = ["-c", HELLO], box
        Path(scratch, "sitecustomize.py").write_text(_NULL_BUS)
        environment = os.environ | {"PYTHONPATH": scratch, "GPIOZERO_PIN_FACTORY": "mock"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        rounds = [[_once(words, environment) for words in programs] for _ in range(RUNS)]
    return list(map(min, zip(*rounds, strict=True)))


def _once(words: list[str], environment: dict[str, str]) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *words], env=environment, stdout=subprocess.PIPE
    ) as child:
        if not child.stdout or child.stdout.read(1) != b"!":
            raise SystemExit(f"no frame came from {words}")
        seconds = time.perf_counter() - began
        child.terminate()
    return seconds


def blackout(settings: Settings) -> float:
    """The longest time from a seat's release until its secret is off the glass. The release is
    swept through the first secret frame, and the card stalls."""
    worst, sent, arrives_at = 0.0, 0, 0.0

    def time_the_transfer() -> None:
        nonlocal sent, arrives_at
        if count := box.oled.bytes_sent - sent:
            sent, arrives_at = sent + count, box.now + bus_seconds(count, SLOW_BUS)

    with Recorder(settings, seed=0, bus_hertz=SLOW_BUS, disk_seconds=0.5) as box:
        box.watch(time_the_transfer)
        box.start_treetop("red")
        for delay in range(0, 150_000, 1_300):
            box.press("red")
            box.wait(1.0 + delay / 1e6)
            box.release("red")
            released = box.now
            while box.oled.lit and box.now < released + 1:
                box.wait(0.0002)
            if not box.oled.lit:  # Otherwise the secret had not yet begun to show.
                worst = max(worst, arrives_at - released)
            box.settle()
    return worst
