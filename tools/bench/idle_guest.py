"""Runs in the QEMU guest: the share of a core that each program takes when nobody presses."""

import subprocess
import sys
import time
from pathlib import Path

from tools.kernel.chip import Chip

SETTLE, WATCH = 12, 20

_NINE_BUTTONS = """
import signal, sys
from gpiozero import Button
from gpiozero.pins.lgpio import LGPIOFactory
factory = LGPIOFactory(chip=int(sys.argv[1]))
buttons = [Button(pin, pin_factory=factory) for pin in (5, 6, 13, 19, 12, 4, 25, 8, 7)]
signal.pause()
"""


def used(pid: int) -> tuple[int, int]:
    """Nanoseconds on the CPU, and times scheduled, over all threads."""
    rows = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(row[0]) for row in rows), sum(int(row[2]) for row in rows)


def measure(name: str, command: list[str]) -> None:
    with subprocess.Popen(command) as child:
        time.sleep(SETTLE)
        before = used(child.pid)
        time.sleep(WATCH)
        after = used(child.pid)
        assert child.poll() is None, f"{name} has ended"
        child.terminate()
    print("idle", name, (after[0] - before[0]) / 1e9 / WATCH, (after[1] - before[1]) / WATCH)


if __name__ == "__main__":
    chip = Chip("header")
    measure("buttons", [sys.executable, "-c", _NINE_BUTTONS, str(chip.number)])
    measure("treetop", ["treetop", "run", "--data-dir", "/tmp/saves"])
